#include "world/block_rule.hpp"
#include "world/steps.hpp"

// The moves of the elements rules: the block rule, over the tiles that are awake.
namespace sandglyph::detail {

/// Moves the cells of one run of blocks, and returns whether any could have changed. `first` is the top left cell of
/// the first block. Blocks that lie along x are two cells apart, and those along z are one.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE bool ElementsStep::solve_run(World& world, Voxel first, const BlockRandom& random) {
    const bool along_x = random.across.x != 0;
    const auto samples = random.samples(
        {along_x ? (first.x + 1) / ActiveTiles::width : first.x / BlockRandom::run_length, first.y, first.z});
    const std::ptrdiff_t down = world.cells_.bounds().width();
    const std::ptrdiff_t across =
        &world.cells_[world.position_of(first + random.across)] - &world.cells_[world.position_of(first)];
    const SidewaysMoves& sideways = world.has_physics_ ? sideways_moves_with_physics : default_sideways_moves;
    Mask may_change = 0;
    for (int lane = 0; lane < BlockRandom::run_length; lane += Lanes::count) {
        const Point position = world.position_of(first + Voxel{along_x ? 2 * lane : lane, 0, 0});
        Cell* const top = &world.cells_[position];
        const auto above = along_x ? Lanes::load_pairs(top) : std::array{Lanes{top}, Lanes{top + across}};
        const auto below =
            along_x ? Lanes::load_pairs(top + down) : std::array{Lanes{top + down}, Lanes{top + down + across}};
        Block<Lanes> block{above[0], above[1], below[0], below[1]};
        const Swaps<Lanes> swaps = solve(block, samples, lane, sideways);
        if (swaps.may_change.nonzero_mask() == 0) continue;
        may_change = 1;
        if (along_x) {
            Lanes::store_pairs(top, block.top_left, block.top_right);
            Lanes::store_pairs(top + down, block.bottom_left, block.bottom_right);
        } else {
            block.top_left.store(top);
            block.top_right.store(top + across);
            block.bottom_left.store(top + down);
            block.bottom_right.store(top + down + across);
        }
        if (world.carries_colours()) {
            carry_colours(world, position,
                          {swaps.left.nonzero_mask(), swaps.right.nonzero_mask(), swaps.down_right.nonzero_mask(),
                           swaps.down_left.nonzero_mask(), swaps.top.nonzero_mask(), swaps.bottom.nonzero_mask()});
        }
    }
    return may_change != 0;
}

void ElementsStep::carry_colours(World& world, Point first, const std::array<Mask, 6>& swaps) {
    constexpr std::array<std::array<Point, 2>, 6> pairs{{{{{0, 0}, {0, 1}}},
                                                         {{{1, 0}, {1, 1}}},
                                                         {{{0, 0}, {1, 1}}},
                                                         {{{1, 0}, {0, 1}}},
                                                         {{{0, 0}, {1, 0}}},
                                                         {{{0, 1}, {1, 1}}}}};
    for (std::size_t kind = 0; kind < pairs.size(); ++kind) {
        for_each_bit(swaps[kind], [&](int lane) {
            const auto colour = [&](Point at) { return &world.colours_[{first.x + 2 * lane + at.x, first.y + at.y}]; };
            std::iter_swap(colour(pairs[kind][0]), colour(pairs[kind][1]));
        });
    }
}

void ElementsStep::drain(World& world, Cuboid cells) {
    const Cuboid grid = world.bounds();
    for (int z = cells.front; z < std::min(cells.back, grid.back + 1); ++z) {
        for (int y = std::max(cells.face.top, 0); y < std::min(cells.face.bottom, world.size_.height + 1); ++y) {
            const bool outside = !contains(grid, {0, y, z});
            for (int x = cells.face.left; x < std::min(cells.face.right, world.size_.width + 1); ++x) {
                if (!outside && x >= 0) x = std::max(x, world.size_.width);
                Cell& cell = world.cells_[world.position_of({x, y, z})];
                if (!cell.is(Material::empty)) world.lose(cell);
            }
        }
    }
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void ElementsStep::solve_tile(World& world, Voxel tile, const BlockRandom& random) {
    const Voxel first = tile - Voxel{random.across.x * random.offset, random.offset, random.across.z * random.offset};
    // The tile's second run is in the next slice, or further along the same two.
    const Voxel second = first + (random.across.x != 0 ? Voxel{0, 0, 1} : Voxel{BlockRandom::run_length, 0, 0});
    const Cuboid grid = world.bounds();
    bool may_change = false;
    for (const Voxel run : {first, second}) {
        if (run.x < world.size_.width && run.y < world.size_.height && run.z < grid.back)
            may_change |= solve_run<Lanes>(world, run, random);
    }
    if (!may_change) return;
    world.active_tiles_.wake(tile);
    if (world.open_)
        drain(world, {{first.x, first.y, first.x + ActiveTiles::width, first.y + 2},
                      first.z,
                      first.z + (world.depth_ > 0 ? 2 : 1)});
}

bool ElementsStep::run(World& world) {
    const BlockRandom random{world.seed_, world.step_number_++, world.depth_ > 0};
    if (!world.active_tiles_.any()) return false;
    world.used_ = rect_of(world.size_);
    if (world.reacts_) Reactions::light_gunpowder(world, random);
    with_best_instructions([&](auto set) {
        using Lanes = ByteLanes<decltype(set)>;
        world.active_tiles_.for_each_awake([&](Voxel tile) { solve_tile<Lanes>(world, tile, random); });
    });
    if (world.reacts_) Reactions::run(world, random);
    world.active_tiles_.end_step();
    return true;
}

}  // namespace sandglyph::detail
