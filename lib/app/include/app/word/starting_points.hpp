#pragma once

#include "app/image/image.hpp"
#include "settings/named_values.hpp"

namespace sandglyph::app {

/// A kind of film that a designer is often asked for.
struct StartingPoint {
    std::string name;
    std::string summary;
    Seconds telling_moment;                  ///< at which its picture is taken
    std::vector<detail::NamedValue> values;  ///< as flags would give them
};

[[nodiscard]] const std::vector<StartingPoint>& starting_points();

/// Makes a starting point's film of the user's own slides, fonts, colours and files. Nothing else of `own` is kept.
[[nodiscard]] Settings started_from(const StartingPoint& point, const Settings& own);

/// Draws a word at a telling moment of the starting point or the preset that has this name.
[[nodiscard]] Image tile_picture(const std::string& name, Size size);

}  // namespace sandglyph::app
