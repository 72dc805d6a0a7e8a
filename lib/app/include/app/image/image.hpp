#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/picture.hpp>

#include <optional>
#include <span>

namespace sandglyph::app {

/// An array of pixels with straight alpha, whose top left corner is the origin.
class Image : public detail::Array2D<Colour> {
public:
    Image() = default;
    explicit Image(Size size, Colour colour = {}) : Array2D{detail::rect_of(size), colour} {}

    [[nodiscard]] Size size() const { return detail::size_of(bounds()); }
    [[nodiscard]] std::span<Colour> pixels() { return values(); }
    [[nodiscard]] std::span<const Colour> pixels() const { return values(); }
};

/// Brings `image` up to date with a picture. The image must have been given every earlier picture, or none.
void update_image(Image& image, const Picture& picture);

/// Returns the largest size with the proportions of `shape` that fits in `space`, and at least one pixel a side.
[[nodiscard]] Size fitted(Size shape, Size space);

/// Makes an image smaller by the smallest whole factor that leaves no side longer than `longest_side`.
[[nodiscard]] Image shrunk(const Image& image, int longest_side);

/// Sets two or more tiles of one size in a grid, in reading order. With no number of columns, wide tiles get two
/// columns and tall ones two rows.
[[nodiscard]] Image side_by_side(std::span<const Image> tiles, std::optional<int> wanted_columns = {});
/// The longest side of a tile in a contact sheet of two columns.
inline constexpr int sheet_tile_side = 960;

/// Gives the clear pixels in each block of two by two the colour of those that show, and leaves them clear. In 4:2:0
/// such a block has one chroma, and black would darken it. Other clear pixels stay black, for players that drop the
/// alpha.
void bleed_colours(Image& image);

/// Finds the part of a vector drawing's page that is worth drawing as a logo. The result is empty for a blank page,
/// and may reach a little outside the page.
[[nodiscard]] Rect artwork_bounds(const Image& page);

inline constexpr std::size_t max_main_colours = 8;
/// Finds the few distinct colours that cover most of a picture. Those of flat artwork are exact.
[[nodiscard]] std::vector<Colour> main_colours(std::span<const Colour> pixels, std::size_t width);

}  // namespace sandglyph::app
