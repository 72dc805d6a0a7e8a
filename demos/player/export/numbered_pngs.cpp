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

bool is_numbered_as(const fs::path& pattern, const fs::path& file) {
    std::error_code ignored;
    const std::string name = fs::canonical(file, ignored).filename().string();
    // The number could be any stretch of the name's digits, since the pattern may have digits of its own.
    for (std::size_t start = 0; start < name.size(); ++start) {
        for (std::size_t end = start + 1; end <= name.size(); ++end) {
            std::uint32_t number = 0;
            if (std::from_chars(&name[start], name.data() + end, number).ptr != name.data() + end) break;
            if (fs::equivalent(*numbered(pattern, number), file, ignored)) return true;
        }
    }
    return false;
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
