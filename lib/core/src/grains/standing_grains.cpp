#include "grains/standing_grains.hpp"

#include "base/pixels.hpp"

#include <algorithm>

namespace sandglyph::detail {

void StandingGrains::make_whole(const ShapePlan& plan) {
    mark_changed(joined(bounds(), plan.colours.bounds()));
    colours_ = plan.colours;
    widths_ = plan.widths;
    stroke_ = plan.stroke;
    count_ = plan.grains;
    // The cracks get their memory now, so that playing allocates nothing.
    if (plan.fracture.has_cracks()) cracks_.reset(bounds(), 0);
    cracks_.reset({}, 0);
}

void StandingGrains::clear(const ShapePlan& plan) {
    make_whole(plan);
    for (Colour& colour : colours_.values()) colour = gap_for(colour);
    count_ = 0;
}

void StandingGrains::cover(Rect cells, float stroke) {
    stroke_ = stroke;
    const Rect both = joined(bounds(), cells);
    if (both == bounds()) return;
    colours_ = cropped(colours_, both);
    if (cracked()) cracks_ = cropped(cracks_, both, std::uint8_t{0});
    if (!widths_.bounds().empty()) widths_ = cropped(widths_, both, std::uint8_t{0});
    mark_changed(both);
}

void StandingGrains::set_widths(const StrokeWidths& widths) {
    if (widths.bounds().empty() && widths_.bounds().empty()) return;
    mark_changed(bounds());
    widths_ = widths.bounds().empty() ? StrokeWidths{} : cropped(widths, bounds(), std::uint8_t{0});
}

void StandingGrains::expect(const ShapePlan& plan) {
    cover(plan.colours.bounds(), count_ == 0 ? plan.stroke : stroke_);
    if (widths_.bounds().empty() && !plan.widths.bounds().empty()) widths_.reset(bounds(), 0);
    for_each_point(plan.colours.bounds(), [&](Point cell) {
        if (holds(cell)) return;
        expect(cell, plan.colours[cell]);
        if (plan.colours[cell].a != 0 && !widths_.bounds().empty()) widths_[cell] = plan.widths.value_or(cell, 0);
    });
    mark_changed(bounds());
}

void StandingGrains::recolour(const ShapePlan& plan) {
    stroke_ = plan.stroke;
    for_each_point(
        bounds(), [&](Point cell) { colours_[cell] = holds(cell) ? plan.colours[cell] : gap_for(plan.colours[cell]); });
    mark_changed(bounds());
}

void StandingGrains::await_grains() {
    for (Colour& colour : colours_.values())
        store_bits(&colour, bits_at(&colour) | (is_gap(bits_at(&colour)) ? awaiting_bit : 0));
    mark_changed(bounds());
}

void StandingGrains::forget_gaps() {
    for (Colour& colour : colours_.values()) colour = colour.a == 0 ? transparent : colour;
    mark_changed(bounds());
}

void StandingGrains::crack(Point cell, std::uint8_t depth) {
    if (!holds(cell)) return;
    if (!cracked()) cracks_.reset(bounds(), 0);
    cracks_[cell] = std::max(cracks_[cell], depth);
    mark_changed(rect_of(cell));
}

void StandingGrains::heal_cracks() {
    if (!cracked()) return;
    constexpr std::uint8_t closed_in_a_tick = 12;
    std::uint8_t deepest = 0;
    for (std::uint8_t& depth : cracks_.values()) {
        depth = static_cast<std::uint8_t>(depth - std::min(depth, closed_in_a_tick));
        deepest = std::max(deepest, depth);
    }
    if (deepest == 0 || count_ == 0) cracks_.reset({}, 0);
    mark_changed(bounds());
}

}  // namespace sandglyph::detail
