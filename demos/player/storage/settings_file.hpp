#pragma once

#include <sandglyph/settings.hpp>

#include <filesystem>

namespace sandglyph::player {

/// A preset as the player shows it: with its background.
[[nodiscard]] Options player_preset(Preset preset);
[[nodiscard]] Settings default_settings();
/// Keeps every option that had been changed from the old preset.
void change_preset(Settings& settings, Preset preset);

/// The paths in the file count from its folder; those in the result do not. There is at least one slide.
/// Both throw Error, naming the file and the cause.
[[nodiscard]] Settings load_settings(const std::filesystem::path& file);
void save_settings(const std::filesystem::path& file, Settings settings);

}  // namespace sandglyph::player
