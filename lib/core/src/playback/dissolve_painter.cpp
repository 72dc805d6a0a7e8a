#include "playback/dissolve.hpp"

#include "base/vectorised.hpp"

namespace sandglyph::detail {
namespace {

/// Paints a coarse grain as a disc that is lit from the upper left.
void paint_disc(Array2D<Colour>& canvas, Vec2 centre, float radius, std::uint32_t colour, Colour rim) {
    const Rect area = grown(rect_of(Point{round_to_int(centre.x), round_to_int(centre.y)}), round_positive(radius));
    for_each_point(overlap(area, canvas.bounds()), [&](Point pixel) {
        const Vec2 offset = to_vec2(pixel) - centre;
        const float shade = saturate(length_of(offset + Vec2{0.3F, 0.3F} * radius) / radius - 0.55F);
        const std::uint32_t lit = blend(colour, bits_of(rim), weight_of(shade) * rim.a / full_weight);
        const Weight cover = weight_of(saturate(radius + 0.6F - length_of(offset))) * opacity_of(colour) / full_weight;
        store_bits(&canvas[pixel], FlatTint{lit, cover}(bits_at(&canvas[pixel])));
    });
}

}  // namespace

// Squaring is near enough to sRGB's curve for the colours of debris.
void Dissolve::use_linear_light() {
    if (linear_) return;
    linear_ = true;
    const auto decode = [](Colour& colour) {
        for (std::uint8_t* const level : {&colour.r, &colour.g, &colour.b})
            *level = static_cast<std::uint8_t>(*level * *level / 255);
    };
    std::ranges::for_each(style_.front, decode);
    std::ranges::for_each(style_.flight, decode);
    decode(style_.wake);
    decode(style_.rim);
}

std::vector<Rect> Dissolve::standing() const {
    std::vector<Rect> runs;
    for (const Span& span : spans_) {
        const int step = time_ <= span.earliest ? span_length : 1;
        for (int i = 0; i < int{span_length} && time_ <= span.latest; i += step) {
            const Point cell{span.first.x + i, span.first.y};
            if (time_ > span.release[static_cast<std::size_t>(i)] || cell.x >= cells_.right) continue;
            if (runs.empty() || runs.back().top != cell.y || runs.back().right != cell.x) runs.push_back(rect_of(cell));
            runs.back().right = std::min(cell.x + step, cells_.right);
        }
    }
    return runs;
}

Rect Dissolve::paint_front(const Span& span, Array2D<Colour>& canvas) const {
    const float wake_time = 0.28F * life_;
    if (time_ > span.latest + (style_.wake.a > 0 ? wake_time : 0)) return {};
    const Rect row = overlap(moved_by({0, 0, span_length, 1}, span.first), canvas.bounds());
    if (row.empty()) return {};
    vectorised([&, wake_time, wake = bits_of(style_.wake)] {
        PerCell<std::uint32_t> tints;
        for (std::size_t i = 0; i < span_length; ++i) {
            const float age = time_ - span.release[i];
            // The tint is mottled, or a broad front would look airbrushed.
            const float mottle = mix(1, 1.5F, unit(random_.bits(span.first.x + static_cast<int>(i), span.first.y)));
            const std::uint32_t ahead = colour_along(style_.front, 1 + mottle * age / lead_);
            const std::uint32_t tint = blend(ahead, wake, age > 0 ? full_weight : 0);
            const float left = saturate(1 - age / wake_time);
            tints[i] = scaled(tint | alpha_bits,
                              weight_of(left * left) * opacity_of(tint) * opacity_of(span.colour[i]) >> 16U);
        }
        for (int x = row.left; x < row.right; ++x)
            store_bits(&canvas[{x, row.top}], tints[static_cast<std::size_t>(x - span.first.x)]);
    });
    return row;
}

Rect Dissolve::paint_grains(const Span& span, Array2D<Colour>& canvas) const {
    // A screen's grains are tall, so that they look smeared by their fall, and only every other row needs them.
    const int height = launch_.role == Role::screen ? 3 : 1;
    if (height > 1 && span.first.y % 2 != 0) return {};
    const Grains grains = grains_of(span, time_);
    const Rect view = canvas.bounds();
    Colour* const pixels = canvas.values().data();
    Rect touched{view.right, view.bottom, view.left, view.top};
    for (std::size_t i = 0; i < span_length; ++i) {
        const std::uint32_t colour = grains.colour[i];
        const Point cell{round_to_int(grains.x[i]), round_to_int(grains.y[i])};
        if (alpha_of(colour) == 0 || !contains(view, cell)) continue;
        touched = {std::min(touched.left, cell.x), std::min(touched.top, cell.y), std::max(touched.right, cell.x),
                   std::max(touched.bottom, cell.y)};
        const FlatTint grain{colour, opacity_of(colour)};
        for (int y = cell.y; y < std::min(cell.y + height, view.bottom); ++y) {
            Colour* const pixel = pixels + offset_in(view, {cell.x, y});
            store_bits(pixel, grain(bits_at(pixel)));
        }
        if (grains.radius[i] > 0) paint_disc(canvas, {grains.x[i], grains.y[i]}, grains.radius[i], colour, style_.rim);
    }
    return touched.left > touched.right ? Rect{} : overlap(grown(touched, 5), view);
}

Rect Dissolve::paint(Array2D<Colour>& canvas) const {
    Rect touched;
    for (const Span& span : spans_) {
        if (is_active(span)) touched = joined(touched, paint_front(span, canvas));
    }
    for (const Span& span : spans_) {
        if (is_active(span) && time_ > span.earliest) touched = joined(touched, paint_grains(span, canvas));
    }
    return touched;
}

}  // namespace sandglyph::detail
