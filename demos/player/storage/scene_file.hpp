#pragma once

#include "scene/run.hpp"

#include <filesystem>

// Each throws Error, naming the file and the cause.
namespace sandglyph::player {

[[nodiscard]] Scene load_scene(const std::filesystem::path& file);
void save_scene(const std::filesystem::path& file, const Scene& scene);

/// A plain scene is a run of no steps.
[[nodiscard]] detail::Run load_run(const std::filesystem::path& file);
void save_run(const std::filesystem::path& file, const detail::Run& run);

}  // namespace sandglyph::player
