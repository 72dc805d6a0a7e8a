#include "playback/style_painter.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::detail {
namespace {

/// The shape whose options the sand is painted by.
std::size_t styled_shape(const Playhead& playhead) {
    return playhead.shapes().has_styles() ? playhead.machine().shape() : 0;
}

/// How far the picture has changed to the present shape's look. The change is over before the shape is whole.
Weight weight_of_style(const Playhead& playhead) {
    const PhaseMachine& machine = playhead.machine();
    if (!playhead.shapes().has_styles() || !machine.is_arriving()) return full_weight;
    constexpr Tick longest = 40;
    const Tick ticks = std::clamp(to_ticks(playhead.shapes().options(machine.shape()).flight_time) / 2, 1, longest);
    return weight_of(smoothstep(0, static_cast<float>(ticks), static_cast<float>(machine.sand().ticks_in_phase())));
}

}  // namespace

StylePainter::StylePainter(const ShapeSet& shapes, DepthPainterMaker make_deep)
    : make_deep_{make_deep}, painter_{shapes.first(), shapes.options(0), shapes.pool(), make_deep} {}

void StylePainter::restyle(const Playhead& playhead, bool reshaped) {
    const ShapeSet& shapes = playhead.shapes();
    if (!shapes.has_styles()) shape_ = 0;
    if (reshaped && shape_ != 0) stencil_ = shapes.stencil(shape_);
    painter_.set_options(shape_ == 0 ? shapes.first() : *stencil_, shapes.options(shape_));
}

bool StylePainter::shows(const Playhead& playhead) const {
    return painter_.shows(playhead.view()) && styled_shape(playhead) == shape_ && weight_of_style(playhead) == weight_;
}

Picture StylePainter::paint(const Playhead& playhead) {
    const ShapeSet& shapes = playhead.shapes();
    SandView sand = playhead.view();
    const std::size_t shape = styled_shape(playhead);
    const std::size_t before = (shape + shapes.size() - 1) % shapes.size();
    if (shape != shape_) {
        stencil_ = shapes.stencil(shape);
        earlier_ = std::exchange(painter_, {*stencil_, shapes.options(shape), shapes.pool(), make_deep_});
        if (shape_ != before) earlier_.reset();
        shape_ = shape;
        sand.all_changed = true;
    }

    const bool was_fading = weight_ < full_weight;
    weight_ = weight_of_style(playhead);
    if (weight_ == full_weight) {
        if (was_fading) painter_.report_whole_picture();
        earlier_.reset();
        mixed_ = std::vector<Colour>{};
        return painter_.paint(sand);
    }

    if (!earlier_) {
        earlier_.emplace(shapes.stencil(before), shapes.options(before), shapes.pool(), make_deep_);
        sand.all_changed = true;
    }
    const Picture picture = painter_.paint(sand);
    mixed_.resize(picture.pixels.size());
    std::ranges::transform(earlier_->paint(sand).pixels, picture.pixels, mixed_.begin(),
                           [&](Colour from, Colour to) { return blend(from, to, weight_); });
    whole_ = rect_of(picture.size);
    return {picture.size, mixed_, {&whole_, 1}};
}

}  // namespace sandglyph::detail
