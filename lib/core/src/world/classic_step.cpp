#include "world/classic_rules.hpp"
#include "world/steps.hpp"

// The step of the classic rules: it reads each span that is awake as masks, asks the rules, and moves the cells by
// masks.
namespace sandglyph::detail {
namespace {

constexpr int span_margin = (64 - ActiveSpans::span_width) / 2;
constexpr Mask span_cells = (~Mask{0} >> (2 * span_margin)) << span_margin;
/// A change in the cells near either end can free a particle of the neighbouring span.
constexpr Mask near_left_end = (Mask{2} << span_margin) - 1;
constexpr Mask near_right_end = ~(~Mask{0} >> (span_margin + 1));

/// The cells from column `left` on that lie beside the grid.
Mask beside_grid(int left, int width) {
    return (left < 0 ? (Mask{1} << -left) - 1 : 0) | (width - left < 64 ? ~Mask{0} << (width - left) : 0);
}

}  // namespace

template <bool Rightward, typename Set>
SANDGLYPH_ALWAYS_INLINE Mask ClassicStep::step_span(World& world, Set set, Point corner, Cell* row,
                                                    const StepRandom& random) {
    using Scan = ScanOrder<Rightward>;
    constexpr int ahead = Rightward ? 1 : -1;
    RowPair rows{.row = bits_of(set, row)};
    const Mask due = rows.row.high & ~rows.row.moved & span_cells;
    if (due == 0) return 0;
    const std::ptrdiff_t stride = world.cells_.bounds().width();
    Cell* const below = row + stride;
    rows = {rows.row, bits_of(set, below), due & ~rows.row.low, due & rows.row.low};
    if (world.has_physics_) rows.water &= rows.below.empty();
    const auto coins = [&] { return Rightward ? ~random.preferring_left(corner) : random.preferring_left(corner); };

    const Drops drops = drops_of<Rightward>(rows, coins);
    const Mask filled = drops.straight | Scan::ahead(drops.ahead) | Scan::back(drops.back);
    const Mask water_below = rows.below.water();
    const Mask swapped = (drops.straight & water_below) | (drops.ahead & Scan::back(water_below)) |
                         (drops.back & Scan::ahead(water_below));
    const Mask outside = world.open_ ? beside_grid(corner.x, world.size_.width) : 0;
    const Mask stuck = world.has_physics_ ? 0 : rows.water & ~drops.all();
    const Flows flows =
        stuck != 0 ? flows_of<Rightward>(rows, stuck, drops.all() & ~swapped, filled & ~outside, outside, coins)
                   : Flows{};
    const Mask left_behind = drops.all() | flows.from;
    if (left_behind == 0) return 0;

    const Mask rightward = (Rightward ? drops.ahead : drops.back) << 1U;
    const Mask leftward = (Rightward ? drops.back : drops.ahead) >> 1U;
    make_moves(set, row, below, {drops.straight, rightward, leftward, left_behind, swapped | (flows.to & ~outside)});
    if (world.carries_colours()) {
        Colour* const colours = &world.colours_[corner];
        const auto carry = [&](Mask from, int across) {
            for_each_bit(from & rows.sand, [&](int x) { colours[stride + x + across] = colours[x]; });
        };
        carry(drops.straight, 0);
        carry(drops.ahead, ahead);
        carry(drops.back, -ahead);
    }
    if (world.open_) {
        const Mask lost = filled & (corner.y + 1 == world.size_.height ? ~Mask{0} : outside);
        for_each_bit(lost, [&](int x) { world.lose({corner.x + x, corner.y + 1}); });
        world.count_as_lost(Material::water,
                            static_cast<std::size_t>(std::popcount(flows.from) - std::popcount(flows.to & ~outside)));
    }
    return left_behind | filled | flows.to;
}

template <bool Rightward, typename Set>
SANDGLYPH_ALWAYS_INLINE Rect ClassicStep::step_row(World& world, Set set, int y, const StepRandom& random) {
    const int spans = world.active_spans_.spans_in_a_row();
    std::uint8_t* const visits = world.active_spans_.spans_of_row(y);
    Cell* const row = &world.cells_[{0, y}];
    Cell* const below = &world.cells_[{0, y + 1}];
    // The short cut for free fall neither carries colours nor lets a particle leave the grid.
    const bool only_cells = !world.carries_colours() && y + 1 < world.size_.height;
    Rect changed{world.size_.width, y, 0, y + 2};
    for (int span = Rightward ? 0 : spans - 1; span >= 0 && span < spans; span += Rightward ? 1 : -1) {
        if (!ActiveSpans::take_visit(visits[span])) continue;
        const int left = span * ActiveSpans::span_width - span_margin;
        const auto fallen = only_cells ? fall_freely(set, row + left, below + left) : std::nullopt;
        const Mask cells = fallen ? *fallen : step_span<Rightward>(world, set, {left, y}, row + left, random);
        if (cells == 0) continue;
        world.active_spans_.note_moves({span, y}, (cells & near_left_end) != 0, (cells & near_right_end) != 0);
        changed.left = std::min(changed.left, left + std::countr_zero(cells));
        changed.right = std::max(changed.right, left + 64 - std::countl_zero(cells));
    }
    if (!changed.empty()) world.active_spans_.note_moves_in_row(y);
    return changed;
}

bool ClassicStep::run(World& world) {
    const StepRandom random = world.random();
    const bool rightward = world.step_number_++ % 2 == 0;
    if (!world.active_spans_.visit_grid()) return false;

    Rect changed;
    with_best_instructions([&](auto set) {
        Rect changed_by_row_below;
        for (int y = world.size_.height - 1; y >= 0; --y) {
            Rect changed_by_row;
            if (world.active_spans_.visit_row(y))
                changed_by_row =
                    rightward ? step_row<true>(world, set, y, random) : step_row<false>(world, set, y, random);
            // No rule looks at the row below any more.
            world.forget_moves(y + 1, joined(changed_by_row, changed_by_row_below));
            changed_by_row_below = changed_by_row;
            changed = joined(changed, changed_by_row);
        }
        world.forget_moves(0, changed_by_row_below);
    });
    if (changed.empty()) return false;
    world.used_ = joined(world.used_, overlap(changed, rect_of(world.size_)));
    return true;
}

}  // namespace sandglyph::detail
