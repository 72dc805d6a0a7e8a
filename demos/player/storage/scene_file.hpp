#pragma once

#include <sandglyph/scene.hpp>

#include <filesystem>

// Each throws Error, naming the file and the cause.
namespace player {

[[nodiscard]] sandglyph::Scene load_scene(const std::filesystem::path& file);
void save_scene(const std::filesystem::path& file, const sandglyph::Scene& scene);

}  // namespace player
