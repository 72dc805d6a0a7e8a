#include "world/block_rule.hpp"
#include "world/steps.hpp"

// Heat passes between the cells of each block, first across and then up and down. What one cell loses another gains,
// and no block depends on another, so heat is conserved and has no order. Then each cell loses a little to the room.
//
// A conductance of a half evens a pair out. A higher one overshoots, and since the next block lies on the far side, the
// heat runs on as a liquid does. That is what makes metal quick, and lets warm air rise.
namespace sandglyph::detail {
namespace {

constexpr std::size_t blocks_in_run = BlockRandom::run_length;
using PerBlock = std::array<std::uint8_t, blocks_in_run>;

/// The conductances, in 128ths, between the cells of a run of blocks.
struct Conductances {
    PerBlock top;
    PerBlock bottom;
    PerBlock left;
    PerBlock right;
    PerBlock left_rising;  ///< while the lower cell is the warmer
    PerBlock right_rising;
    Block<PerBlock> cools;

    /// The edges of the grid are insulated.
    void insulate(Point first, Size grid) {
        const auto cut = [](int from, int to, auto&... pairs) {
            (std::fill(pairs.begin() + from, pairs.begin() + to, 0), ...);
        };
        if (first.y < 0 || first.y + 1 == grid.height)
            cut(0, BlockRandom::run_length, left, right, left_rising, right_rising);
        if (first.x < 0) cut(0, 1, top, bottom);
        if (const int columns = grid.width - first.x; columns < ActiveTiles::width)
            cut(columns / 2, BlockRandom::run_length, top, bottom);
    }
};

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes greater_of(const Lanes& one, const Lanes& other) {
    return one.replaced(other > one, other);
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void find_conductances(Conductances& found, std::size_t lane, const Block<Lanes>& kinds,
                                               const Block<Lanes>& own, const MotionTables& motion) {
    const auto& [a, b, c, d] = kinds;
    // A fluid also stirs heat through itself: a quarter as fast sideways as upward.
    const Lanes stirs_top = (a == b) & a.lookup(motion.stirs).average(Lanes{0}).average(Lanes{0});
    const Lanes stirs_bottom = (c == d) & c.lookup(motion.stirs).average(Lanes{0}).average(Lanes{0});
    greater_of(own.top_left.minimum(own.top_right), stirs_top).store(&found.top[lane]);
    greater_of(own.bottom_left.minimum(own.bottom_right), stirs_bottom).store(&found.bottom[lane]);
    const Lanes left = own.top_left.minimum(own.bottom_left);
    const Lanes right = own.top_right.minimum(own.bottom_right);
    left.store(&found.left[lane]);
    right.store(&found.right[lane]);
    // A liquid that is colder than the room lies still, as water does, so that it freezes from the top.
    greater_of(left, (a == c) & a.lookup(motion.stirs)).store(&found.left_rising[lane]);
    greater_of(right, (b == d) & b.lookup(motion.stirs)).store(&found.right_rising[lane]);
    a.lookup(motion.cools).store(&found.cools.top_left[lane]);
    b.lookup(motion.cools).store(&found.cools.top_right[lane]);
    c.lookup(motion.cools).store(&found.cools.bottom_left[lane]);
    d.lookup(motion.cools).store(&found.cools.bottom_right[lane]);
}

/// A part of some heat, by a weight in 32768ths. A compiler makes one instruction of it.
SANDGLYPH_ALWAYS_INLINE Heat part_of_heat(Heat heat, Heat weight) {
    return static_cast<Heat>((((heat * weight) >> 14) + 1) >> 1);
}

SANDGLYPH_ALWAYS_INLINE void exchange_heat(Heat& one, Heat& other, std::uint8_t conductance) {
    const Heat flow = part_of_heat(static_cast<Heat>(other - one), static_cast<Heat>(conductance << 8));
    one = static_cast<Heat>(one + flow);
    other = static_cast<Heat>(other - flow);
}

SANDGLYPH_ALWAYS_INLINE void exchange_upright(Heat& upper, Heat& lower, std::uint8_t still, std::uint8_t rising,
                                              std::uint8_t cools) {
    const bool rises =
        (static_cast<int>(lower > upper) & (static_cast<int>(lower > 0) | static_cast<int>(cools > 0))) != 0;
    exchange_heat(upper, lower, rises ? rising : still);
}

/// Air and gases lose a part of their heat, and one unit. Other cells lose one unit if they have more than `threshold`.
SANDGLYPH_ALWAYS_INLINE Heat faded(Heat heat, std::uint8_t cools, Heat threshold) {
    const Heat limit = cools > 0 ? Heat{0} : threshold;
    const auto unit = static_cast<Heat>((heat > limit ? 1 : 0) - (heat < static_cast<Heat>(-limit) ? 1 : 0));
    return static_cast<Heat>(heat - part_of_heat(heat, static_cast<Heat>(cools << 7)) - unit);
}

}  // namespace

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE bool Conduction::conduct_run(World& world, Point first, Heat fades_above) {
    const std::ptrdiff_t down = world.cells_.bounds().width();
    Heat* const top = &world.heat_[first];
    std::array<Heat, 2 * blocks_in_run> above;
    std::array<Heat, 2 * blocks_in_run> below;
    std::memcpy(&above, top, sizeof above);
    std::memcpy(&below, top + down, sizeof below);
    Heat any = 0;
    for (std::size_t i = 0; i < above.size(); ++i) any = static_cast<Heat>(any | above[i] | below[i]);
    if (any == 0) return false;

    Conductances k;
    for (int lane = 0; lane < BlockRandom::run_length; lane += Lanes::count) {
        const Point position{first.x + 2 * lane, first.y};
        find_conductances(k, static_cast<std::size_t>(lane), Block<Lanes>::load(&world.cells_[position], down).kinds(),
                          Block<Lanes>::load(&world.materials_[position], down).looked_up(world.pack().conductances()),
                          world.pack().motion(false));
    }
    k.insulate(first, world.size_);
    for (std::size_t i = 0; i < blocks_in_run; ++i) {
        auto [a, b, c, d] = Block<Heat>{above[2 * i], above[2 * i + 1], below[2 * i], below[2 * i + 1]};
        exchange_heat(a, b, k.top[i]);
        exchange_heat(c, d, k.bottom[i]);
        exchange_upright(a, c, k.left[i], k.left_rising[i], k.cools.top_left[i]);
        exchange_upright(b, d, k.right[i], k.right_rising[i], k.cools.top_right[i]);
        above[2 * i] = faded(a, k.cools.top_left[i], fades_above);
        above[2 * i + 1] = faded(b, k.cools.top_right[i], fades_above);
        below[2 * i] = faded(c, k.cools.bottom_left[i], fades_above);
        below[2 * i + 1] = faded(d, k.cools.bottom_right[i], fades_above);
    }
    std::memcpy(top, &above, sizeof above);
    std::memcpy(top + down, &below, sizeof below);
    return true;
}

void Conduction::run(World& world, int offset) {
    // The threshold visits all of 0 to 2047 evenly. So a cell loses a 2048th of its heat in a step, but never more than
    // an eighth of a degree, which keeps a pool of lava molten for minutes. The last few degrees go a little faster.
    const auto phase = static_cast<int>(world.step_number_ * 1265 % 2048);
    const auto fades_above = static_cast<Heat>(std::max(0, phase - 64));
    with_best_instructions([&](auto set) {
        using Lanes = ByteLanes<decltype(set)>;
        world.warm_tiles_.for_each_awake([&](Voxel tile) {
            const Point first{tile.x - offset, tile.y - offset};
            if (first.x < world.size_.width && first.y < world.size_.height &&
                conduct_run<Lanes>(world, first, fades_above))
                world.warm_tiles_.wake(tile);
        });
    });
}

}  // namespace sandglyph::detail
