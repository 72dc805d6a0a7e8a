#include "storage/settings_file.hpp"

#include "app/base/json_comments.hpp"
#include "app/options/settings.hpp"
#include "base/limits.hpp"
#include "import/text_file.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"

#include <array>
#include <ctime>
#include <map>
#include <random>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& file) {
    const fs::path folder = absolute_path(file).parent_path();
    return is_network_path(folder) ? folder : fs::weakly_canonical(folder);
}

/// A file that is missing, or is no JSON, has none.
app::JsonComments comments_of_settings(const fs::path& file) {
    try {
        if (std::error_code ignored; !is_regular_file(file, ignored)) return {};
        const std::string json = read_file(file, detail::max_json_mebibytes);
        return app::holds_settings(json) ? app::JsonComments{json} : app::JsonComments{};
    } catch (const Error&) {
        return {};
    }
}

fs::path drafts_folder() {
    return data_folder() / "unsaved tuning";
}

fs::path saver_flags_file() {
    return data_folder() / "screensaver-flags.txt";
}

}  // namespace

bool is_settings_file(const fs::path& file) {
    return with_file_in_errors(file, [&] { return app::holds_settings(read_file(file, detail::max_json_mebibytes)); });
}

Settings starting_settings() {
    Settings settings = default_settings();
    settings.options.threads = default_threads();
    return settings;
}

Settings load_settings(const fs::path& file) {
    Settings settings =
        with_file_in_errors(file, [&] { return settings_from_json(read_file(file, detail::max_json_mebibytes)); });
    if (settings.options.threads == 1 && !settings.pinned.contains("threads"))
        settings.options.threads = default_threads();
    change_paths(settings, [](const std::string& path) { return typed_path(path).string(); });
    resolve_paths(settings, file.parent_path().string());
    return settings;
}

void save_settings(const fs::path& file, Settings settings, const fs::path& original) {
    if (!settings.feed) std::erase_if(settings.slides, is_blank);
    // The file may be opened on another machine, so it names only a number of threads that the user chose.
    int& threads = settings.options.threads;
    if (threads != 1) settings.pinned.erase("threads");
    if (threads == 1 && default_threads() > 1) settings.pinned.insert("threads");
    if (threads == default_threads()) threads = 1;
    const fs::path folder = folder_of(file);
    change_paths(settings, [&](const fs::path& path) {
        const fs::path whole = folder_of(path) / path.filename();
        const fs::path relative = whole.lexically_relative(folder);
        return (relative.empty() || *relative.begin() == ".." ? whole : relative).string();
    });
    const app::JsonComments comments = comments_of_settings(exists(file) ? file : original);
    write_file(file, comments.added_to(with_file_in_errors(file, [&] { return settings_to_json(settings); })));
}

fs::path new_draft_file() {
    make_folder(drafts_folder());
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d %H.%M", std::localtime(&now));
    return drafts_folder() / (date.data() + (" (" + std::to_string(std::random_device{}() % 1'000'000) + ").json"));
}

fs::path newest_draft_file() {
    try {
        std::map<fs::file_time_type, fs::path> drafts;
        for (const fs::directory_entry& entry : fs::directory_iterator{drafts_folder()}) {
            if (entry.path().extension() == ".json") drafts[entry.last_write_time()] = entry.path();
        }
        return drafts.empty() ? fs::path{} : drafts.rbegin()->second;
    } catch (const std::exception&) {
        return {};
    }
}

bool take_news_of_draft(const fs::path& draft) {
    try {
        const fs::path mark = draft.parent_path() / ".told";
        if (exists(mark) && last_write_time(mark) >= last_write_time(draft)) return false;
        write_file(mark, "");
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

fs::path saver_settings_file() {
    return data_folder() / "screensaver.json";
}

void save_saver_settings(const Settings& settings) {
    make_folder(data_folder());
    save_settings(saver_settings_file(), settings);
}

std::vector<std::string> load_saver_flags() {
    const fs::path file = saver_flags_file();
    return exists(file) && !is_empty(file) ? load_lines(file) : std::vector<std::string>{};
}

void save_saver_flags(const std::vector<std::string>& flags) {
    std::string lines;
    for (const std::string& flag : flags) lines += flag + "\n";
    make_folder(data_folder());
    write_file(saver_flags_file(), lines);
}

}  // namespace sandglyph::player
