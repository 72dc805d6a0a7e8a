#pragma once

#include "cli/arguments.hpp"

#include <sandglyph/scene.hpp>

#include <cstdint>
#include <optional>

namespace player {

/// Loads the command's one SCENE. Throws Error if there is not exactly one, or it cannot be loaded.
[[nodiscard]] sandglyph::Scene read_scene_argument(const Arguments& arguments);

[[nodiscard]] std::optional<std::uint64_t> read_steps(const Arguments& arguments);

}  // namespace player
