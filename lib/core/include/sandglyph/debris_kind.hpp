#pragma once

namespace sandglyph {

/// What a sprite or a screen turns into, or forms from.
enum class DebrisKind {
    sand,    ///< Pours down in its own colours.
    embers,  ///< Burns at the front, and rises as sparks that cool.
    dust,    ///< Pales, and blows away in fine wisps.
    snow,    ///< Frosts over, and flutters down slowly.
};

}  // namespace sandglyph
