#pragma once

#include "scene/run.hpp"

#include <filesystem>

// Each throws Error, naming the file and the cause.
namespace player {

[[nodiscard]] sandglyph::Scene load_scene(const std::filesystem::path& file);
void save_scene(const std::filesystem::path& file, const sandglyph::Scene& scene);

/// A plain scene is a run of no steps.
[[nodiscard]] sandglyph::detail::Run load_run(const std::filesystem::path& file);
void save_run(const std::filesystem::path& file, const sandglyph::detail::Run& run);

}  // namespace player
