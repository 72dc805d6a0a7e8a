#include "world/block_rule.hpp"
#include "world/steps.hpp"

#include <optional>

// The reactions of the elements rules. Every cell sees its neighbours as they were before any reacted.
namespace sandglyph::detail {
namespace {

constexpr std::uint8_t ageing_bit = 1U << cause_count;

/// The chance in 1024ths that a reaction which is passed on loses a life. With a box's six neighbours the chance must
/// be higher, or the spreading would never stop.
constexpr unsigned weakening_chance(bool box) {
    return box ? 700 : 300;
}

/// Packs a Reactivity into a byte: a bit for each cause, and one for ageing.
constexpr unsigned bits_of_reactivity(Reactivity reactivity) {
    unsigned bits = reactivity.ages > 0 ? ageing_bit : 0;
    for (unsigned cause = 0; cause < cause_count; ++cause)
        bits |= std::min(1U, count_of(reactivity.is, static_cast<Cause>(cause))) << cause;
    return bits;
}

constexpr MaterialLookup free_reactivities =
    table_of([](const MaterialRow& row) { return bits_of_reactivity(row.free); });
constexpr MaterialLookup held_reactivities =
    table_of([](const MaterialRow& row) { return bits_of_reactivity(row.held); });
/// For each material, a bit for each cause that it reacts to.
constexpr MaterialLookup trigger_bits = table_of([](const MaterialRow& row) {
    unsigned bits = 0;
    for (const Reaction& reaction : row.reactions)
        bits |= reaction.chance > 0 ? 1U << static_cast<unsigned>(reaction.cause) : 0;
    return bits;
});

struct Influence {
    Causes is = 0;
    unsigned life_to_pass_on = 0;
};

/// The Influence of a cell on its neighbours, for each byte that the cell can be.
constexpr auto influences = for_each_cell_byte([](Cell cell) {
    const Reactivity& reactivity = reactivity_of(cell);
    const unsigned life = reactivity.ages > 0 ? cell.life() : Cell::full_life;
    return Influence{reactivity.is, life * count_of(reactivity.is, Cause::lava)};
});

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes reactivities_at(const Cell* cells) {
    const Lanes lanes{cells};
    return lanes.lookup(free_reactivities) | (lanes ^ Lanes{0x80}).lookup(held_reactivities);
}

/// Finds those of some cells of a row that age, or that have a neighbour that they react to.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Mask candidates(const Cell* cells, std::span<const std::ptrdiff_t> neighbours) {
    Lanes around{0};
    for (const std::ptrdiff_t offset : neighbours) around = around | reactivities_at<Lanes>(cells + offset);
    const Lanes triggers = (Lanes{cells} & Lanes{0x0f}).lookup(trigger_bits);
    return ((around & triggers) | (reactivities_at<Lanes>(cells) & Lanes{ageing_bit})).nonzero_mask();
}

Cell aged(Cell cell, unsigned second_sample) {
    const MaterialRow& row = row_of(cell.material());
    if (cell.life() > 0) return Cell{row.material, cell.state() - 1};
    if (cell.held()) return with_full_life(row.material);
    return with_full_life(second_sample < row.leaves_chance ? row.leaves : Material::empty);
}

}  // namespace

inline std::optional<Cell> Reactions::outcome_of(const World& world, Voxel position, const BlockRandom& random) {
    const Cell cell = world.at(position);
    Causes around = 0;
    unsigned hottest = 0;
    const auto add_neighbour = [&](bool on_grid, Voxel face) {
        const Influence influence =
            on_grid ? influences[std::bit_cast<std::uint8_t>(world.at(position + face))] : Influence{};
        around += influence.is;
        hottest = std::max(hottest, influence.life_to_pass_on);
    };
    add_neighbour(position.x > 0, {-1, 0, 0});
    add_neighbour(position.x + 1 < world.size_.width, {1, 0, 0});
    add_neighbour(position.y > 0, {0, -1, 0});
    add_neighbour(position.y + 1 < world.size_.height, {0, 1, 0});
    add_neighbour(position.z > 0, {0, 0, -1});
    add_neighbour(position.z + 1 < world.depth_, {0, 0, 1});
    const auto [sample, second_sample] = random.reaction_samples(position);
    unsigned chances = 0;
    for (const Reaction& reaction : row_of(cell.material()).reactions) {
        if (reaction.passes_on && hottest == 0) continue;
        chances += reaction.chance * count_of(around, reaction.cause);
        if (sample >= chances) continue;
        if (!reaction.passes_on) return reaction.becomes;
        return Cell{reaction.becomes.material(),
                    Cell::held_state + hottest - (second_sample < weakening_chance(world.depth_ > 0) ? 1 : 0)};
    }
    chances += reactivity_of(cell).ages;
    if (chances == 0) return std::nullopt;
    return sample < chances ? aged(cell, second_sample) : cell;
}

bool Reactions::anything_can_react(const World& world) {
    unsigned present = 0;
    unsigned triggers = ageing_bit;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        if (world.counts_[i] == 0) continue;
        present |= free_reactivities[i] | (world.held_ > 0 ? held_reactivities[i] : 0U);
        triggers |= trigger_bits[i];
    }
    return (present & triggers) != 0;
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void Reactions::find_changes(World& world, Voxel tile, const BlockRandom& random,
                                                     std::optional<Material> only) {
    const std::ptrdiff_t down = world.cells_.bounds().width();
    const std::ptrdiff_t back = down * world.position_of({0, 0, 1}).y;
    const std::array<std::ptrdiff_t, 6> offsets{-1, 1, -down, down, -back, back};
    const auto neighbours = std::span{offsets}.first(world.depth_ > 0 ? 6 : 4);
    const int right = std::min(tile.x + ActiveTiles::width, world.size_.width);
    bool may_change = false;
    for (int z = tile.z; z < std::min(tile.z + 2, world.bounds().back); ++z) {
        for (int y = tile.y; y < std::min(tile.y + 2, world.size_.height); ++y) {
            Mask found = 0;
            for (int x = tile.x; x < right; x += Lanes::count)
                found |= candidates<Lanes>(&world.cells_[world.position_of({x, y, z})], neighbours) << (x - tile.x);
            for_each_bit(found, [&](int lane) {
                const Voxel position{tile.x + lane, y, z};
                const bool is_due = position.x < right && (!only || world.at(position).is(*only));
                const auto outcome = is_due ? outcome_of(world, position, random) : std::nullopt;
                may_change |= outcome.has_value();
                if (!outcome || *outcome == world.at(position)) return;
                if (outcome->is(Material::seed))
                    return grow(world, position, random.growth(position), world.pending_changes_);
                world.pending_changes_.push_back({position, *outcome});
            });
        }
    }
    if (may_change) world.active_tiles_.wake(tile);
}

void Reactions::run(World& world, const BlockRandom& random) {
    if (anything_can_react(world)) react(world, random, {});
}

void Reactions::light_gunpowder(World& world, const BlockRandom& random) {
    if (world.count(Material::gunpowder) > 0 && world.count(Material::fire) > 0)
        react(world, random, Material::gunpowder);
}

void Reactions::react(World& world, const BlockRandom& random, std::optional<Material> only) {
    with_best_instructions([&](auto set) {
        using Lanes = ByteLanes<decltype(set)>;
        world.active_tiles_.for_each_awake([&](Voxel tile) { find_changes<Lanes>(world, tile, random, only); });
    });
    world.apply_pending_changes();
}

}  // namespace sandglyph::detail
