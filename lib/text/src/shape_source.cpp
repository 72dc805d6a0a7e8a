#include "shape_source.hpp"

#include "base/limits.hpp"
#include "base/maths.hpp"
#include "logo/pixels.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The largest area of a picture's proportions in the middle of a canvas.
Rect fitted_into(Size canvas, Size picture) {
    const Vec2 space = to_vec2(canvas.width, canvas.height);
    const Vec2 own = to_vec2(picture.width, picture.height);
    const float scale = std::min(space.x / own.x, space.y / own.y);
    const Rect area{0, 0, std::max(1, round_to_int(own.x * scale)), std::max(1, round_to_int(own.y * scale))};
    return moved_by(area, {(canvas.width - area.right) / 2, (canvas.height - area.bottom) / 2});
}

}  // namespace

ShapeSource ShapeSource::of_copy(Array2D<Colour> pixels) {
    ShapeSource source{std::vector<Slide>{}};
    source.is_blank_ = std::ranges::none_of(pixels.values(), &Colour::a);
    source.copy_ = std::make_shared<const Array2D<Colour>>(std::move(pixels));
    return source;
}

Options ShapeSource::options_for(Options asked) const {
    if (!is_copy()) return asked;
    asked.grain = is_blank_ ? 1 : asked.grain.value_or(1);
    asked.threshold = 0;
    asked.texture = asked.specks = asked.relief = 0;
    // A shape must have a grain, so a blank one gets one that is too faint to see, and that never lands.
    asked.smooth_edges |= is_blank_;
    asked.vanish |= is_blank_;
    return asked;
}

FittedShapes ShapeSource::fit(Size canvas, const Options& asked) const {
    FittedShapes fitted;
    if (!is_copy()) {
        fitted.sequence = sequence_from_slides(slides_, canvas, asked,
                                               [&](const std::string& line) { fitted.warnings.push_back(line); });
        return fitted;
    }
    check_canvas(canvas);
    const Array2D<Colour> pixels = is_blank_ ? Array2D<Colour>{rect_of(Point{}), {0, 0, 0, 1}}
                                   : rect_of(canvas) == copy_->bounds()
                                       ? *copy_
                                       : resampled(*copy_, fitted_into(canvas, size_of(copy_->bounds())));
    const auto stencil = std::make_shared<Stencil>(canvas, pixels.bounds(), pixels.values(), options_for(asked));
    fitted.sequence = {1, [stencil](std::size_t /*index*/) { return *stencil; }};
    return fitted;
}

}  // namespace sandglyph::detail
