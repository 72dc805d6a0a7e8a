#include "app/word/shape_drag.hpp"

#include "app/options/settings.hpp"
#include "options/option_table.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sandglyph::app {
namespace {

Vec2 half_size_of(Rect shape) {
    return to_vec2(shape.width(), shape.height()) / 2.0F;
}

Vec2 centre_of(Rect shape) {
    return to_vec2(shape.left, shape.top) + half_size_of(shape);
}

/// Keeps a shape's centre where the shape is all on the canvas, and snaps it to the middle.
float placed_along(float centre, float half_size, float side) {
    const float space = std::abs(side / 2 - half_size);
    const float offset = std::clamp(centre - side / 2, -space, space);
    return side / 2 + (std::abs(offset) < 0.01F * side ? 0 : offset);
}

std::vector<std::string_view> options_that_size(bool logo) {
    if (logo) return {"logo_width", "logo_height", "caption_size"};
    return {"text_size",       "max_text_size", "max_text_size_of_width", "max_text_size_of_height", "text_box_width",
            "text_box_height", "caption_size"};
}

}  // namespace

ShapeDrag::Grip ShapeDrag::grip_at(Vec2 pointer, Rect shape, float reach) {
    const Vec2 from_centre = pointer - centre_of(shape);
    const Vec2 outside = Vec2{std::abs(from_centre.x), std::abs(from_centre.y)} - half_size_of(shape);
    if (std::max(outside.x, outside.y) > reach) return Grip::none;
    // A small shape keeps a middle to be held by.
    const bool at_corner = outside.x > -std::min(reach, half_size_of(shape).x / 2) &&
                           outside.y > -std::min(reach, half_size_of(shape).y / 2);
    return at_corner ? Grip::corner : Grip::body;
}

ShapeDrag::ShapeDrag(Settings settings, std::size_t slide, Size canvas, Rect shape, Vec2 pointer, Grip grip)
    : start_{options_to_show(settings)},
      is_logo_{slide < settings.slides.size() && !settings.slides[slide].logo.empty()},
      grip_{grip},
      canvas_{to_vec2(canvas.width, canvas.height)},
      half_size_{half_size_of(shape)},
      centre_{centre_of(shape)},
      held_at_{pointer - centre_} {
    settings.options.anchor = Anchor::none;
    unanchored_ = options_to_show(settings);
}

void ShapeDrag::move_to(Vec2 pointer, Options& options) {
    if (grip_ == Grip::body) {
        // An anchor also gives a size and an alignment, which the shape keeps.
        options = detail::with_changes(options, unanchored_, start_);
        options.anchor = Anchor::none;
        centre_ = {placed_along(pointer.x - held_at_.x, half_size_.x, canvas_.x),
                   placed_along(pointer.y - held_at_.y, half_size_.y, canvas_.y)};
        set_near(options, "position_x", centre_.x / canvas_.x);
        set_near(options, "position_y", centre_.y / canvas_.y);
        return;
    }
    const Vec2 now = pointer - centre_;
    const float along = (now.x * held_at_.x + now.y * held_at_.y) / (held_at_.x * held_at_.x + held_at_.y * held_at_.y);
    // A logo may grow until it covers the frame, and text until it meets an edge.
    const auto [fits, covers] = std::minmax({canvas_.x / half_size_.x / 2, canvas_.y / half_size_.y / 2});
    scale_ = std::clamp(along, 0.1F, std::max(1.0F, is_logo_ ? covers : 0.96F * fits));
    for (const std::string_view name : options_that_size(is_logo_)) {
        if (const auto value = option_named(name).number(start_)) set_near(options, name, *value * scale_);
    }
}

}  // namespace sandglyph::app
