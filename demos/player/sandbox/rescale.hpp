#pragma once

#include <sandglyph/scene.hpp>

#include <string>

namespace player {

/// The scene on a grid of another size: scaled about the middle of the floor, by no more than lets all of it fit.
/// Thin walls survive shrinking.
[[nodiscard]] sandglyph::Scene rescaled(const sandglyph::Scene& original, sandglyph::Size size);

/// The scene under other rules, without what they lack. One that holds nothing takes their usual size.
struct Converted {
    sandglyph::Scene scene;
    std::string left_out;  ///< the names of those materials
};
[[nodiscard]] Converted under_rules(sandglyph::Scene scene, sandglyph::Rules rules);

}  // namespace player
