#pragma once

#include "scene/run.hpp"

#include <span>

namespace player {

/// A scene of demos/scenes/, compiled in.
struct Example {
    const char* name;
    std::span<const unsigned char> (*json)();

    [[nodiscard]] sandglyph::detail::Run run() const;
    [[nodiscard]] sandglyph::Scene scene() const { return run().start; }
};

/// The first is the one that a new user sees.
[[nodiscard]] std::span<const Example> examples();

}  // namespace player
