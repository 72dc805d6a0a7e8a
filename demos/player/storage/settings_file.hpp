#pragma once

#include <sandglyph/settings.hpp>

#include <filesystem>

namespace player {

/// A preset as the player shows it: with its background.
[[nodiscard]] sandglyph::Options player_preset(sandglyph::Preset preset);
[[nodiscard]] sandglyph::Settings default_settings();
/// Keeps every option that had been changed from the old preset.
void change_preset(sandglyph::Settings& settings, sandglyph::Preset preset);

/// The paths in the file count from its folder; those in the result do not. There is at least one slide.
/// Both throw Error, naming the file and the cause.
[[nodiscard]] sandglyph::Settings load_settings(const std::filesystem::path& file);
void save_settings(const std::filesystem::path& file, sandglyph::Settings settings);

}  // namespace player
