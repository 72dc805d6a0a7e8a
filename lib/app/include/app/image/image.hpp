#pragma once

#include <sandglyph/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace sandglyph::app {

/// Rows of pixels from the top, with straight alpha and no padding.
class Image {
public:
    Image() = default;
    explicit Image(Size size, Colour colour = {}) : size_{size}, pixels_(index_of({0, size.height}), colour) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.width, size_.height}; }

    [[nodiscard]] Colour& operator[](Point pixel) { return pixels_[index_of(pixel)]; }
    [[nodiscard]] Colour operator[](Point pixel) const { return pixels_[index_of(pixel)]; }
    [[nodiscard]] std::span<Colour> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Colour> pixels() const { return pixels_; }

private:
    [[nodiscard]] std::size_t index_of(Point pixel) const {
        return static_cast<std::size_t>(std::ptrdiff_t{pixel.y} * size_.width + pixel.x);
    }

    Size size_;
    std::vector<Colour> pixels_;
};

/// Brings `image` up to date with a picture. The image must have been given every earlier picture, or none.
void update_image(Image& image, const Picture& picture);

/// Divides out the alpha of an image that was filled with premultiplied pixels.
void straighten_alpha(Image& image);

/// Returns the largest size with the proportions of `shape` that fits in `space`, and at least one pixel a side.
[[nodiscard]] Size fitted(Size shape, Size space);

/// Makes an image smaller by the smallest whole factor that leaves no side longer than `longest_side`.
[[nodiscard]] Image shrunk(const Image& image, int longest_side);

/// Finds the part of a vector drawing's page that is worth drawing as a logo. The result is empty for a blank page,
/// and may reach a little outside the page.
[[nodiscard]] Rect artwork_bounds(const Image& page);

}  // namespace sandglyph::app
