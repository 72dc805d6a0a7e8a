#pragma once

#include <sandglyph/settings.hpp>

#include <filesystem>
#include <string>
#include <vector>

// Each function throws Error, naming the file and the cause.
namespace sandglyph::player {

/// The settings when no file is named.
[[nodiscard]] Settings starting_settings();

/// Whether a file of JSON holds settings, and so is no scene.
[[nodiscard]] bool is_settings_file(const std::filesystem::path& file);

/// Paths in the file count from the file's folder, and paths in the result from the current folder. The result has at
/// least one slide.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file);

/// Paths in or below the file's folder are written relative to it, so that the folder can be moved. The file
/// keeps its comments. A new one gets those of `original`, if that is given.
void save_settings(const std::filesystem::path& file, Settings settings, const std::filesystem::path& original = {});

// Tuning that the user has not saved is kept in the data folder, as a draft for each window.
/// Makes the folder of drafts, and returns a name that is new there.
[[nodiscard]] std::filesystem::path new_draft_file();
/// Returns an empty path if there is no draft. It throws nothing.
[[nodiscard]] std::filesystem::path newest_draft_file();
/// Returns whether a draft has been written since the last call in any player. It throws nothing.
[[nodiscard]] bool take_news_of_draft(const std::filesystem::path& draft);

// What sandglyph.scr shows is kept in the data folder, as a settings file and as a list of the saver's flags.
/// The file does not exist until something has been chosen.
[[nodiscard]] std::filesystem::path saver_settings_file();
void save_saver_settings(const Settings& settings);

[[nodiscard]] std::vector<std::string> load_saver_flags();
void save_saver_flags(const std::vector<std::string>& flags);

}  // namespace sandglyph::player
