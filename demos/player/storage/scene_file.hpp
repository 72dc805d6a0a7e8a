#pragma once

#include "app/sandbox/recording.hpp"

#include <filesystem>
#include <optional>

// Each function throws Error, naming the file and the cause.
namespace sandglyph::player {

/// From a baked run, loads the scene that it starts with.
[[nodiscard]] Scene load_scene(const std::filesystem::path& file);
void save_scene(const std::filesystem::path& file, const Scene& scene);

/// Loads a baked run, or a plain scene as a recording of no steps. If a seed is given, it replaces the file's.
[[nodiscard]] app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed = {});
void save_recording(const std::filesystem::path& file, const app::Recording& recording);

}  // namespace sandglyph::player
