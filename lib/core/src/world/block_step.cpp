#include "world/block_rule.hpp"
#include "world/steps.hpp"

// The moves of the elements and nature rules: the block rule, over the tiles that are awake.
namespace sandglyph::detail {
namespace {

/// Has a plane of wider values than bytes follow the swaps of some blocks. `Bits` is a signed number as wide as a
/// value.
template <typename Bits, typename Lanes, typename Value>
SANDGLYPH_ALWAYS_INLINE void carry(Value* top, std::ptrdiff_t down, const Swaps<Lanes>& swaps) {
    static_assert(sizeof(Bits) == sizeof(Value));
    constexpr auto count = static_cast<std::size_t>(Lanes::count);
    Swaps<std::array<std::int8_t, count>> where;
    swaps.left.store(&where.left);
    swaps.right.store(&where.right);
    swaps.down_right.store(&where.down_right);
    swaps.down_left.store(&where.down_left);
    swaps.top.store(&where.top);
    swaps.bottom.store(&where.bottom);
    std::array<Bits, 2 * count> above;
    std::array<Bits, 2 * count> below;
    std::memcpy(&above, top, sizeof above);
    std::memcpy(&below, top + down, sizeof below);
    for (std::size_t i = 0; i < count; ++i) {
        Block<Bits> block{above[2 * i], above[2 * i + 1], below[2 * i], below[2 * i + 1]};
        make_swaps(block, Swaps<Bits>{where.left[i], where.right[i], where.down_right[i], where.down_left[i],
                                      where.top[i], where.bottom[i], 0});
        above[2 * i] = block.top_left;
        above[2 * i + 1] = block.top_right;
        below[2 * i] = block.bottom_left;
        below[2 * i + 1] = block.bottom_right;
    }
    std::memcpy(static_cast<void*>(top), &above, sizeof above);
    std::memcpy(static_cast<void*>(top + down), &below, sizeof below);
}

}  // namespace

/// Moves the cells of one run of blocks, and returns whether any could have changed. `first` is the top left cell of
/// the first block.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE bool BlockStep::solve_run(World& world, Voxel first, const BlockRandom& random, bool warm) {
    const bool along_x = random.across.x != 0;
    const auto samples = random.samples(
        {along_x ? (first.x + 1) / ActiveTiles::width : first.x / BlockRandom::run_length, first.y, first.z});
    const std::ptrdiff_t down = world.cells_.bounds().width();
    const std::ptrdiff_t across =
        &world.cells_[world.position_of(first + random.across)] - &world.cells_[world.position_of(first)];
    const Pack& pack = world.pack();
    bool may_change = false;
    for (int lane = 0; lane < BlockRandom::run_length; lane += Lanes::count) {
        const Point position = world.position_of(first + Voxel{along_x ? 2 * lane : lane, 0, 0});
        auto cells = Block<Lanes>::load(&world.cells_[position], down, across);
        auto materials = world.is_wide_ ? Block<Lanes>::load(&world.materials_[position], down) : cells.kinds();
        const Swaps<Lanes> swaps =
            solve(cells, materials.looked_up(pack.weights()), samples, lane, pack.motion(world.has_physics_));
        if (swaps.may_change.nonzero_mask() == 0) continue;
        may_change = true;
        cells.store(&world.cells_[position], down, across);
        if ((swaps.left | swaps.right | swaps.down_right | swaps.down_left | swaps.top | swaps.bottom).bits() == 0)
            continue;
        if (world.is_wide_) {
            make_swaps(materials, swaps);
            materials.store(&world.materials_[position], down);
        }
        if (warm) carry<std::int16_t>(&world.heat_[position], down, swaps);
        if (world.carries_colours()) carry<std::int32_t>(&world.colours_[position], down, swaps);
    }
    return may_change;
}

void BlockStep::drain(World& world, Cuboid cells) {
    const Cuboid grid = world.bounds();
    for (int z = cells.front; z < std::min(cells.back, grid.back + 1); ++z) {
        for (int y = std::max(cells.face.top, 0); y < std::min(cells.face.bottom, world.size_.height + 1); ++y) {
            const bool outside = !contains(grid, {0, y, z});
            for (int x = cells.face.left; x < std::min(cells.face.right, world.size_.width + 1); ++x) {
                if (!outside && x >= 0) x = std::max(x, world.size_.width);
                const Point cell = world.position_of({x, y, z});
                if (!world.cells_[cell].is(Material::empty)) world.lose(cell);
            }
        }
    }
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void BlockStep::solve_tile(World& world, Voxel tile, const BlockRandom& random) {
    const Voxel first = tile - Voxel{random.across.x * random.offset, random.offset, random.across.z * random.offset};
    // The tile's second run is in the next slice, or further along the same two.
    const Voxel second = first + (random.across.x != 0 ? Voxel{0, 0, 1} : Voxel{BlockRandom::run_length, 0, 0});
    const Cuboid grid = world.bounds();
    bool may_change = false;
    for (const Voxel run : {first, second}) {
        if (run.x < world.size_.width && run.y < world.size_.height && run.z < grid.back)
            may_change |= solve_run<Lanes>(world, run, random, world.warm_tiles_.has(tile));
    }
    if (!may_change) return;
    world.active_tiles_.wake(tile);
    if (world.open_)
        drain(world, {{first.x, first.y, first.x + ActiveTiles::width, first.y + 2},
                      first.z,
                      first.z + (world.depth_ > 0 ? 2 : 1)});
}

bool BlockStep::run(World& world) {
    const BlockRandom random{world.seed_, world.step_number_++, world.depth_ > 0};
    if (!world.active_tiles_.any() && !world.warm_tiles_.any()) return false;
    world.used_ = rect_of(world.size_);
    if (world.reacts_) Reactions::light_explosives(world, random);
    with_best_instructions([&](auto set) {
        using Lanes = ByteLanes<decltype(set)>;
        world.active_tiles_.for_each_awake([&](Voxel tile) { solve_tile<Lanes>(world, tile, random); });
    });
    if (world.warm_tiles_.any()) Conduction::run(world, random.offset);
    if (world.reacts_) Reactions::run(world, random);
    world.active_tiles_.end_step();
    world.warm_tiles_.end_step();
    return true;
}

}  // namespace sandglyph::detail
