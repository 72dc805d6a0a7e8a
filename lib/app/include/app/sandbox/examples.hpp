#pragma once

#include "scene/run.hpp"

#include <span>

namespace sandglyph::player {

/// A scene of demos/scenes/, compiled in.
struct Example {
    const char* name;
    std::span<const unsigned char> (*json)();

    [[nodiscard]] detail::Run run() const;
    [[nodiscard]] Scene scene() const { return run().start; }
};

/// Written by the build, from demos/scenes/Examples.cmake.
[[nodiscard]] std::span<const Example> examples();

}  // namespace sandglyph::player
