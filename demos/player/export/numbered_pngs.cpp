#include "export/film_writers.hpp"

#include "export/png.hpp"

#include <algorithm>
#include <charconv>
#include <deque>

namespace sandglyph::player {

namespace fs = std::filesystem;

std::optional<fs::path> numbered(const fs::path& pattern, std::int64_t number) {
    std::string name = pattern.filename().string();
    for (std::size_t at = 0; (at = name.find('%', at)) != std::string::npos; ++at) {
        for (std::size_t width = 0; width <= 9; ++width) {
            const std::string mark = width == 0 ? "%d" : "%0" + std::to_string(width) + "d";
            if (name.compare(at, mark.size(), mark) != 0) continue;
            std::string digits = std::to_string(number);
            digits.insert(0, width - std::min(width, digits.size()), '0');
            return pattern.parent_path() / name.replace(at, mark.size(), digits);
        }
    }
    return std::nullopt;
}

std::vector<fs::path> files_numbered_as(const fs::path& pattern) {
    const std::string spelt = pattern.filename().string();
    const std::string first = numbered(pattern, 0)->filename().string();
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(spelt, first).in1 - spelt.begin());
    const std::size_t ending = spelt.size() - spelt.find('d', start) - 1;
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{absolute_path(pattern).parent_path(), ignored}) {
        const std::string name = entry.path().filename().string();
        if (name.size() < first.size()) continue;
        std::uint32_t number = 0;
        std::from_chars(&name[start], name.data() + name.size() - ending, number);
        // The system is asked, since it may ignore the case of letters.
        const fs::path file = *numbered(pattern, number);
        if (fs::equivalent(file, entry, ignored)) files.push_back(file);
    }
    return files;
}

void write_numbered_pngs(const fs::path& pattern, app::FrameSource& frame_source, const Progress& progress,
                         const Warn& warn) {
    const std::int64_t frames = frame_source.info().frames;
    std::error_code ignored;  // If a folder cannot be made, writing the first frame will give the cause.
    std::vector<fs::path> new_folders;
    for (fs::path folder = pattern.parent_path(); folder.has_relative_path() && !fs::exists(folder, ignored);
         folder = folder.parent_path())
        new_folders.push_back(folder);
    std::for_each(new_folders.rbegin(), new_folders.rend(),
                  [&](const fs::path& folder) { fs::create_directory(folder, ignored); });
    try {
        std::deque<AtomicFile> pending_files;
        for (std::int64_t index = 0; index < frames; ++index) {
            AtomicFile& pending = pending_files.emplace_back(*numbered(pattern, index));
            pending.write(encode_png(frame_source.info().size, frame_source.frame(index)));
            pending.close();
            progress(static_cast<double>(index + 1) / static_cast<double>(frames));
        }
        for (AtomicFile& pending : pending_files) pending.commit();
    } catch (...) {
        for (const fs::path& folder : new_folders) fs::remove(folder, ignored);
        throw;
    }
    if (const fs::path next = *numbered(pattern, frames); fs::exists(next, ignored))
        warn("the frames from '" + next.string() + "' on are left from a longer film");
}

}  // namespace sandglyph::player
