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

/// Paths in or below the file's folder are written relative to it, so that the folder can be moved.
void save_settings(const std::filesystem::path& file, Settings settings);

// What sandglyph.scr shows is kept in the data folder, as a settings file and as a list of the saver's flags.
/// The file does not exist until something has been chosen.
[[nodiscard]] std::filesystem::path saver_settings_file();
void save_saver_settings(const Settings& settings);

[[nodiscard]] std::vector<std::string> load_saver_flags();
void save_saver_flags(const std::vector<std::string>& flags);

}  // namespace sandglyph::player
