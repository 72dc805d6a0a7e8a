#pragma once

#include "logo/background.hpp"

#include <sandglyph/options.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sandglyph::detail {

enum class Zone : std::uint8_t {
    logo,
    outside,  ///< The background that reaches the border, with the shadows and glows that fade into it.
    hole,     ///< An area of the background's colour that the logo encloses.
    gap,      ///< A blend that is more background than logo, as between the strokes of small letters.
};

/// How far each pixel is from the background, in levels.
using Strengths = Array2D<std::uint8_t>;

/// 1 for each pixel of a set, and 0 for the others.
using PixelMask = Array2D<std::uint8_t>;

template <typename Value, typename Test>
[[nodiscard]] PixelMask mask_of(const Array2D<Value>& values, const Test& belongs) {
    PixelMask mask{values.bounds()};
    std::ranges::transform(values.values(), mask.values().begin(), [&](Value value) { return belongs(value) ? 1 : 0; });
    return mask;
}

/// A picture divided into logo and background.
struct Zones {
    Array2D<Zone> zones;
    Strengths strengths;
    PixelMask even{};  ///< where a pixel of the logo is like those round it, and so is paint and not part of an edge
    int faintest = 0;  ///< the greatest strength that counts as background
};

/// About how many pixels wide a sharp edge is in a picture of this size.
[[nodiscard]] inline int edge_width(Rect bounds) {
    return std::min(2 + std::max(bounds.width(), bounds.height()) / 900, 4);
}

[[nodiscard]] Strengths strengths_of(const Array2D<Colour>& pixels, const Background& background);

/// The strongest colour nearby of which a pixel is a faded form, give or take some levels.
[[nodiscard]] Colour strongest_near(const Array2D<Colour>& pixels, Point pixel, Colour background, float max_off_line);

/// Up to six flat colours that some of a picture's pixels have, from the commonest, with the fraction of them that each
/// has.
[[nodiscard]] std::vector<std::pair<Colour, float>> inks_of(const Array2D<Colour>& pixels, const PixelMask& among);

/// The pixels that are within `radius` of one that is not logo.
[[nodiscard]] PixelMask near_the_background(const Zones& picture, int radius);

/// The greatest strength that counts as background, by the noise and the logo's contrast.
[[nodiscard]] int default_threshold(const Strengths& strengths, int noise);

// The stages of cutting a logo out, in their order.

/// Whether a picture was cut from a white page with hard edges, as a GIF or an editor's magic wand leaves it.
[[nodiscard]] bool has_fringe(const Array2D<Colour>& picture);
/// Turns the pale pixels along the outline of such a picture into partial opacity. With `outer`, holes keep theirs.
void remove_fringe(Array2D<Colour>& picture, LogoBackground mode);

/// The picture without the smears and specks that lossy compression has left where the logo meets the background.
[[nodiscard]] Array2D<Colour> without_artefacts(const Array2D<Colour>& pixels, const Background& background);

/// Colours within `threshold` of the background's count as background. If it is unset, it is the default, and
/// shadows and gaps too narrow to show the background's colour are told from the logo too.
[[nodiscard]] Zones zones_of(const Array2D<Colour>& pixels, const Background& background, std::optional<int> threshold);

/// Whether what seemed to be a logo on a background may well be a photograph with an even border, such as a sky or a
/// texture. The less like a blank page the background is, the more like artwork the rest has to be.
[[nodiscard]] bool may_be_photograph(const Array2D<Colour>& pixels, const Background& background, const Zones& picture);

/// Gives back to the logo the holes that are probably paint: highlights, which fade into what is round them, and the
/// lettering on a badge. The holes of letters and the insides of rings and frames stay open. Returns whether enough
/// was filled to be noticed.
bool fill_painted_holes(Zones& picture, const Background& background);

/// The picture with its outside and its holes made transparent. A pixel on the outline is part background and part
/// logo; it gets the logo's colour, with the logo's fraction as alpha, so that no fringe is left. A shadow or a glow
/// becomes translucent.
[[nodiscard]] Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background,
                                                 const Zones& picture);

}  // namespace sandglyph::detail
