#include "playback/text_changer.hpp"

#include "base/pixels.hpp"
#include "grains/shape_plan.hpp"
#include "grains/stencil_internals.hpp"
#include "grains/stroke_widths.hpp"
#include "simulation/direction.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The part of the time between two morphs that the first may take. For the rest, the text can be read.
constexpr double busy_fraction = 0.4;

constexpr Seconds longest_part_flight{0.4};

bool morphs(const Options& options) {
    return options.transition == ShapeTransition::morph;
}

std::shared_ptr<const Artwork> artwork_of(const std::optional<Stencil>& shape) {
    return shape ? StencilInternals::artwork(*shape) : nullptr;
}

/// Holds every cell that differs. The arrays must have the same bounds.
Rect differences_between(const Array2D<Colour>& a, const Array2D<Colour>& b) {
    const Rect bounds = a.bounds();
    Rect differing;
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        Rect run{bounds.left, y, bounds.right, y + 1};
        while (!run.empty() && bits_of(a[{run.left, y}]) == bits_of(b[{run.left, y}])) ++run.left;
        while (!run.empty() && bits_of(a[{run.right - 1, y}]) == bits_of(b[{run.right - 1, y}])) --run.right;
        differing = joined(differing, run);
    }
    return differing;
}

}  // namespace

Options for_changing_text(Options options) {
    options = undirected(std::move(options));
    // A text that changes is no intro, so the mode must not give it an entrance.
    options.enter = Entrance::nearby;
    options.duration.reset();
    if (!morphs(options)) {
        // A cell holds one grain, so the old grains must all have left before the first new one can arrive.
        options.release_time = std::min(options.release_time, to_seconds(shortest_flight(options)));
        return options;
    }
    // A morph is too short for these to be over by its end.
    options.dust = options.shine = options.swirl = 0;
    // Grains in flight that are as bright as the rest are read with them.
    options.self_shadow *= 0.4F;
    return for_flights(std::move(options), false);
}

TextChanger::TextChanger(const Stencil& sample, const Options& options)
    : options_{options},
      grid_{sample.grid()},
      stroke_{morphs(options) ? measure_depth(sample).stroke : 0},
      morph_time_{longest_morph} {}

void TextChanger::change(SandSimulation& sand, TextChange change, Seconds now) {
    if (change.part) return blow(sand, change.next, *change.part);
    if (morphs(options_)) {
        morph(sand, change, now);
    } else {
        replace(sand, change);
    }
    drains_ = !change.next;
    shown_ = std::move(change.next);
    parts_ = {};
}

void TextChanger::blow(SandSimulation& sand, const std::optional<Stencil>& next, TextPart part) {
    if (part.ends_flights) sand.end_flights();
    const Rect cells = next ? overlap(part.cells, next->bounds()) : part.cells;
    if (cells.empty()) return;
    sand.blow_part(next ? colours_of(*next, cells) : Array2D<Colour>{cells, transparent}, part.away,
                   to_ticks(std::min(longest_part_flight, options_.flight_time)));
    parts_ = joined(parts_, cells);
}

void TextChanger::replace(SandSimulation& sand, const TextChange& change) {
    const StandingGrains& standing = sand.standing();
    const auto plan_of = [&](Rect bounds, Rect lettering, const auto& colour_of) {
        Array2D<Colour> cells{bounds};
        for_each_point(bounds, [&](Point cell) {
            const bool stays = standing.holds(cell) && change.kept && change.kept->at(cell).a != 0;
            cells[cell] = stays ? transparent : colour_of(cell);
        });
        return plan_cells(cells, grid_, options_, changes_, lettering);
    };
    const SharedPlan leaving = plan_of(standing.bounds(), {}, [&](Point cell) { return standing.colours()[cell]; });
    SharedPlan arriving;
    if (const auto& next = change.next)
        arriving =
            plan_of(next->bounds(), StencilInternals::lettering(*next), [&](Point cell) { return next->at(cell); });
    sand.replace_part(leaving, arriving, artwork_of(change.next));
    ++changes_;
}

void TextChanger::morph(SandSimulation& sand, const TextChange& change, Seconds now) {
    // Two changes within one frame say nothing of the pace.
    if (last_morph_ && now > *last_morph_) morph_time_ = std::min(busy_fraction * (now - *last_morph_), longest_morph);
    const Tick ticks =
        change.at_once ? 0 : to_ticks(change.morph_time.value_or(std::min(morph_time_, options_.flight_time)));
    const StrokeWidths widths = change.next ? measure_stroke_widths(*change.next) : StrokeWidths{};
    sand.morph_part(changed_colours(sand, change.next), stroke_, widths, ticks, artwork_of(change.next));
    if (!change.at_once) last_morph_ = now;
}

// Every text is lit as if it had the same stroke, so that a change to one letter leaves the others as they were.
Array2D<Colour> TextChanger::colours_of(Stencil shape, Rect area) const {
    StencilInternals::bounds(shape) = grown(area, depth_reach(stroke_));
    return cropped(grain_colours(shape, measure_depth(shape, stroke_), options_), area);
}

Array2D<Colour> TextChanger::changed_colours(const SandSimulation& sand, const std::optional<Stencil>& next) const {
    const auto cells_of = [&](const std::optional<Stencil>& shape, Rect area) {
        return shape ? StencilInternals::cells(*shape, area) : Array2D<Colour>{area, transparent};
    };
    const Rect both = joined(shown_ ? shown_->bounds() : Rect{}, next ? next->bounds() : Rect{});
    // A text has a plan only if it has been touched since its last change, and then any grain may be missing.
    const Rect differing =
        joined(parts_, sand.plan() ? both : differences_between(cells_of(shown_, both), cells_of(next, both)));
    if (!next || differing.empty()) return Array2D<Colour>{differing, transparent};
    return colours_of(*next, overlap(grown(differing, depth_reach(stroke_)), rect_of(grid_)));
}

}  // namespace sandglyph::detail
