#include <sandglyph/stencil.hpp>

#include "base/grid.hpp"
#include "base/limits.hpp"
#include "base/rects.hpp"
#include "options/option_table.hpp"

#include <sandglyph/error.hpp>

#include <cstdint>
#include <string>

namespace sandglyph {
namespace {

/// The mean of a cell's pixels, each weighted by its alpha so that clear pixels do not darken the outline.
Colour mean_colour(Rect cell, Rect visible, Rect area, std::span<const Colour> pixels) {
    std::uint64_t red = 0;
    std::uint64_t green = 0;
    std::uint64_t blue = 0;
    std::uint64_t alpha = 0;
    detail::for_each_point(detail::overlap(cell, visible), [&](Point point) {
        const Colour pixel = pixels[detail::offset_in(area, point)];
        red += std::uint64_t{pixel.r} * pixel.a;
        green += std::uint64_t{pixel.g} * pixel.a;
        blue += std::uint64_t{pixel.b} * pixel.a;
        alpha += pixel.a;
    });
    if (alpha == 0) return transparent;
    const auto mean = [](std::uint64_t sum, std::uint64_t count) {
        return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    return {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, detail::area_of(cell))};
}

}  // namespace

Stencil::Stencil(Size canvas, Rect area, std::span<const Colour> pixels, const Options& options) : canvas_{canvas} {
    detail::check_canvas(canvas);
    detail::check_options(options);
    if (pixels.size() != detail::area_of(area)) throw Error{"the number of pixels does not match their area"};
    const Rect visible = detail::overlap(area, detail::rect_of(canvas));
    if (visible.empty()) throw Error{"the shape lies outside the canvas"};

    grain_ = detail::grain_for(canvas, options);
    const detail::Grid grid{canvas, grain_};
    sampled_ = grid.cells_of(visible);
    cells_.assign(detail::area_of(sampled_), transparent);
    detail::for_each_point(sampled_, [&](Point cell) {
        Colour colour = mean_colour(grid.pixels_of(detail::rect_of(cell)), visible, area, pixels);
        if (colour.a <= options.threshold) return;
        if (!options.smooth_edges) colour.a = 255;
        cells_[detail::offset_in(sampled_, cell)] = colour;
        bounds_ = detail::joined(bounds_, detail::rect_of(cell));
        ++grain_count_;
    });
    if (grain_count_ == 0) {
        throw Error{"the shape is too small or faint to fill one grain of " + std::to_string(grain_) +
                    " px: use a larger size or a smaller grain"};
    }
}

Size Stencil::grid() const {
    return detail::Grid{canvas_, grain_}.cells();
}

Stencil Stencil::moved_by(Point cells) const {
    const Rect allowed_offsets{-bounds_.left, -bounds_.top, grid().width - bounds_.right + 1,
                               grid().height - bounds_.bottom + 1};
    if (!detail::contains(allowed_offsets, cells)) throw Error{"the shape would leave the canvas"};
    Stencil moved = *this;
    for (Rect* area : {&moved.sampled_, &moved.bounds_, &moved.lettering_})
        *area = {area->left + cells.x, area->top + cells.y, area->right + cells.x, area->bottom + cells.y};
    return moved;
}

Colour Stencil::at(Point cell) const {
    return detail::contains(sampled_, cell) ? cells_[detail::offset_in(sampled_, cell)] : transparent;
}

}  // namespace sandglyph
