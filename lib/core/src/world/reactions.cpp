#include "world/block_rule.hpp"
#include "world/steps.hpp"

#include <cstdlib>

// The reactions of the block rules. Every cell sees its neighbours as they were before any reacted.
namespace sandglyph::detail {
namespace {

/// The chance that a reaction which is passed on loses a life. With a box's six neighbours the chance must be higher,
/// or the spreading would never stop.
constexpr Chance weakening_chance(bool box) {
    return (box ? 700 : 300) * (certain / 1024);
}

/// The most life that a neighbour in a set has to pass on.
unsigned life_to_pass_on(const World& world, Voxel position, const MaterialSet& set) {
    unsigned most = 0;
    for (const Voxel face : faces) {
        const Voxel other = position + face;
        if (!contains(world.bounds(), other) || !set.has(world.material_at(other), world.at(other).held())) continue;
        most =
            std::max(most, world.row_at(other).ages_in(world.at(other)) > 0 ? world.at(other).life() : Cell::full_life);
    }
    return most;
}

}  // namespace

Reactions::Reactions(World& world, const BlockRandom& random, bool only_explosives)
    : world_{world},
      pack_{world.pack()},
      random_{random},
      only_explosives_{only_explosives},
      cells_{&world.cells_[{0, 0}]},
      materials_{world.material_bytes()},
      material_bits_{world.material_bits()},
      heat_{pack_.has_heat() ? &world.heat_[{0, 0}] : nullptr},
      down_{world.cells_.bounds().width()},
      back_{down_ * world.position_of({0, 0, 1}).y} {}

Particle Reactions::turned(Particle old, Material material, Keeps keeps, std::uint32_t bits) const {
    Particle particle = world_.particle(material, pack_[old.material].is_powder() ? old.cell.shade() : bits >> 29U);
    if (keeps == Keeps::heat_and_colour || particle.heat == 0) particle.heat = old.heat;
    if (keeps == Keeps::heat_and_colour && old.colour.a != 0 && pack_.takes_dye(material))
        particle.colour = dye(old.colour, material);
    return particle;
}

Particle Reactions::product_of(Voxel position, const ReactionRow& reaction, std::uint32_t bits) const {
    Particle particle = world_.particle_at(position);
    if (reaction.becomes && reaction.becomes != particle.material)
        particle = turned(particle, *reaction.becomes, Keeps::nothing, bits);
    if (reaction.state) particle = particle.in_state(*reaction.state);
    if (reaction.passes_on) {
        const bool weakens = BlockRandom::samples_of(bits).second < weakening_chance(world_.depth_ > 0);
        particle =
            particle.in_state(Cell::held_state + life_to_pass_on(world_, position, reaction.with) - (weakens ? 1 : 0));
    }
    particle.heat = clamped_heat(particle.heat + reaction.heat);
    return particle;
}

void Reactions::note_change(Voxel position, Particle particle, std::uint32_t bits) {
    if (particle == world_.particle_at(position)) return;
    const bool is_seed = particle.material == world_.material_at(position) && pack_[particle.material].grows;
    if (is_seed && particle.cell != world_.at(position)) return grow(world_, position, bits, world_.pending_changes_);
    world_.pending_changes_.push_back({position, particle});
}

void Reactions::note_reaction(Voxel position, Voxel other, const ReactionRow& reaction, std::uint32_t bits) {
    if (!reaction.other_becomes) return note_change(position, product_of(position, reaction, bits), bits);
    world_.pending_pairs_.push_back(
        {position, other, world_.material_at(position), world_.material_at(other), &reaction, bits});
}

void Reactions::apply_pair(const PendingPair& pair) {
    if (world_.material_at(pair.position) != pair.material || world_.material_at(pair.other) != pair.other_material)
        return;
    const ReactionRow& reaction = *pair.reaction;
    Particle other = turned(world_.particle_at(pair.other), *reaction.other_becomes, Keeps::nothing, hash32(pair.bits));
    if (reaction.weakens && other.cell.life() == Cell::full_life)
        other = other.in_state(std::max(1U, world_.at(pair.position).life()) - 1);
    if (reaction.becomes || reaction.heat != 0)
        world_.put(pair.position, product_of(pair.position, reaction, pair.bits));
    world_.put(pair.other, other);
    if (reaction.throws && world_.has_physics_) world_.outbreaks_.sparks.emplace_back(pair.other.x, pair.other.y);
}

void Reactions::age(Voxel position, std::uint32_t bits) {
    const Particle old = world_.particle_at(position);
    const MaterialRow& row = pack_[old.material];
    const bool has_lives = !row.is_powder() || (row.grows && old.cell.held());
    if (has_lives && old.cell.life() > 0) return note_change(position, old.in_state(old.cell.state() - 1), bits);
    if (old.cell.held() && has_lives && (!row.fixed() || row.ages == 0))
        return note_change(position, old.in_state(pack_.fresh(old.material).cell.state()), bits);
    const bool leaves_any = BlockRandom::samples_of(bits).second < row.leaves_chance;
    note_change(position, turned(old, leaves_any ? row.leaves : Material::empty, Keeps::nothing, bits), bits);
}

// A cell that is past the temperature gives up its excess, and has that share of the latent heat as its chance to
// change. So boiling water stays at its boiling point, and no cell needs to remember how far it has got.
bool Reactions::pass_heat(Voxel position, const ChangeOfState& change, std::uint32_t bits) {
    Heat& heat = world_.heat_[{position.x, position.y}];
    const int excess = heat - change.at;
    const bool changes = RandomSequence{bits}.below(change.latent + 1) < std::abs(excess);
    const int left = changes ? excess - std::clamp(excess, -change.latent, change.latent) : 0;
    heat = static_cast<Heat>(change.at + left);
    if (!changes) return false;
    world_.pending_changes_.push_back(
        {position, turned(world_.particle_at(position), change.becomes, Keeps::heat_and_colour, bits)});
    // Lava that sets as it sinks must sink on, or it would roof a lake over.
    const MaterialRow& own = world_.row_at(position);
    const MaterialRow& below = world_.row_at(position + Voxel{0, 1, 0});
    const bool gives_way = below.weight < own.weight || (below.weight == own.weight && change.is_denser);
    const bool sinks = own.is_liquid() && below.motion.matter <= Matter::liquid && gives_way;
    if (sinks && world_.has_physics_ && pack_[change.becomes].fixed())
        world_.outbreaks_.rubble.emplace_back(position.x, position.y);
    return true;
}

SANDGLYPH_ALWAYS_INLINE Reactions::Meetings Reactions::meetings_of(const Site& site) const {
    const Pack::ReactionBits& bits = pack_.reaction_bits(site.row.material);
    const auto across = [&](bool on_grid, std::ptrdiff_t offset) {
        if (!on_grid) return std::uint32_t{0};
        const std::ptrdiff_t other = site.index + offset;
        return bits[2U * (materials_[other] & material_bits_) + (cells_[other].held() ? 1U : 0U)];
    };
    const Voxel at = site.position;
    return {across(at.x > 0, -1),     across(at.x + 1 < world_.size_.width, 1),
            across(at.y > 0, -down_), across(at.y + 1 < world_.size_.height, down_),
            across(at.z > 0, -back_), across(at.z + 1 < world_.depth_, back_)};
}

SANDGLYPH_ALWAYS_INLINE bool Reactions::meet_neighbours(const Site& site, std::uint32_t bits) {
    const Cell cell = cells_[site.index];
    const Heat heat = heat_ != nullptr ? heat_[site.index] : Heat{0};
    const Chance sample = BlockRandom::samples_of(bits).first;
    const Meetings meetings = site.row.reactions.empty() ? Meetings{} : meetings_of(site);
    std::uint32_t possible = 0;
    for (const std::uint32_t meeting : meetings) possible |= meeting;
    // Under the nature rules ageing comes first, so that a frequent reaction cannot keep a cell young.
    const Chance ages = site.row.ages_in(cell);
    Chance chances = heat_ != nullptr ? ages : 0;
    if (sample < chances) possible = 0;
    for (; possible != 0; possible &= possible - 1) {
        const int number = std::countr_zero(possible);
        const ReactionRow& reaction = site.row.reactions[static_cast<std::size_t>(number)];
        if (!reaction.acts_at(heat) || (reaction.weakens && cell.life() == 0)) continue;
        if (reaction.passes_on && life_to_pass_on(world_, site.position, reaction.with) == 0) continue;
        for (const std::uint32_t meeting : meetings) chances += (meeting >> number & 1U) * reaction.chance;
        if (sample >= chances) continue;
        // The search for the neighbour starts at a random side.
        auto face = static_cast<std::size_t>(RandomSequence{~bits}.below(4));
        while ((meetings[face] >> number & 1U) == 0) face = (face + 1) % (world_.depth_ > 0 ? 6 : 4);
        note_reaction(site.position, site.position + faces[face], reaction, bits);
        return true;
    }
    if (heat_ == nullptr) chances += ages;
    if (sample < chances) age(site.position, bits);
    return chances > 0;
}

SANDGLYPH_ALWAYS_INLINE bool Reactions::react(Voxel position, std::ptrdiff_t index, bool known_to_change) {
    const MaterialRow& row = pack_[static_cast<Material>(materials_[index] & material_bits_)];
    if (only_explosives_ && row.blast == 0) return false;
    const std::uint32_t bits = random_.reaction(position);
    bool may_change = false;
    if (heat_ != nullptr) {
        const Point flat{position.x, position.y};
        const Heat heat = heat_[index];
        if (row.hot && heat > row.hot->at && pass_heat(position, *row.hot, bits)) return true;
        if (row.cold && heat < row.cold->at && pass_heat(position, *row.cold, bits)) return true;
        may_change = row.behaviour != Behaviour::none && wants_to_act(world_, flat, row);
        if (may_change && !only_explosives_) world_.pending_actors_.emplace_back(flat, row.material);
    }
    // Most cells draw too high a sample for anything, and then their neighbours matter only for keeping the tile awake.
    if (known_to_change && BlockRandom::samples_of(bits).first >= pack_.max_chance(row.material)) return true;
    return meet_neighbours({position, index, row}, bits) || may_change;
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Mask Reactions::candidates(std::ptrdiff_t first, bool warm) const {
    const TriggerTables& triggers = pack_.triggers();
    const Cell* const cells = cells_ + first;
    const std::uint8_t* const materials = materials_ + first;
    const Lanes material_bits{static_cast<int>(material_bits_)};
    const Lanes held{0x80};
    const Lanes own = Lanes{materials} & material_bits;
    Lanes found = (triggers.offers(own) | (Lanes{cells} ^ held).lookup(triggers.held_offers)) & held;

    if (const Lanes heeded = triggers.heeds(own); heeded.nonzero_mask() != 0) {
        const std::array<std::ptrdiff_t, 6> offsets{-1, 1, -down_, down_, -back_, back_};
        for (const std::ptrdiff_t offset : std::span{offsets}.first(world_.depth_ > 0 ? 6 : 4)) {
            found = found | (heeded & (triggers.offers(Lanes{materials + offset} & material_bits) |
                                       (Lanes{cells + offset} ^ held).lookup(triggers.held_offers)));
        }
    }
    if (warm) {
        std::array<std::int8_t, static_cast<std::size_t>(Lanes::count)> levels;
        const Heat* const heat = heat_ + first;
        for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = TriggerTables::level_of(heat[i]);
        const Lanes level{levels.data()};
        found = found | (level > triggers.max_level(own)) | (triggers.min_level(own) > level);
    }
    return found.nonzero_mask();
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void Reactions::search_tile(Voxel tile) {
    const int columns = std::min(ActiveTiles::width, world_.size_.width - tile.x);
    if (columns <= 0) return;
    const bool warm = world_.warm_tiles_.has(tile);
    bool may_change = false;
    for (int z = tile.z; z < std::min(tile.z + 2, world_.bounds().back); ++z) {
        for (int y = tile.y; y < std::min(tile.y + 2, world_.size_.height); ++y) {
            const std::ptrdiff_t first = z * back_ + y * down_ + tile.x;
            Mask found = 0;
            for (int x = 0; x < columns; x += Lanes::count) found |= candidates<Lanes>(first + x, warm) << x;
            for (found &= ~Mask{0} >> (ActiveTiles::width - columns); found != 0; found &= found - 1) {
                const int x = std::countr_zero(found);
                may_change |= react({tile.x + x, y, z}, first + x, may_change);
            }
        }
    }
    if (may_change) world_.active_tiles_.wake(tile);
}

void Reactions::react_all() {
    with_best_instructions([&](auto set) {
        world_.active_tiles_.for_each_awake(world_.warm_tiles_,
                                            [&](Voxel tile) { search_tile<ByteLanes<decltype(set)>>(tile); });
    });
    world_.apply_pending_changes();
    for (const PendingPair& pair : world_.pending_pairs_) apply_pair(pair);
    world_.pending_pairs_.clear();
    // The front of a conveyor's load must move first, so those that go right act from the right.
    auto& actors = world_.pending_actors_;
    const auto rightward = std::stable_partition(actors.begin(), actors.end(),
                                                 [&](const auto& actor) { return pack_[actor.second].pace <= 0; });
    std::reverse(rightward, actors.end());
    for (const auto& [cell, material] : actors) {
        if (world_.material_at(cell) == material) act(world_, cell, ~random_.reaction(to_voxel(cell)));
    }
    actors.clear();
}

void Reactions::run(World& world, const BlockRandom& random) {
    if (world.warm_tiles_.any() || world.pack().can_react(world.counts_, world.any_held()))
        Reactions{world, random, false}.react_all();
}

void Reactions::light_explosives(World& world, const BlockRandom& random) {
    bool any_explosive = false;
    bool any_flame = false;
    for (const MaterialRow& row : world.pack().rows()) {
        if (world.count(row.material) == 0) continue;
        any_explosive |= row.blast > 0;
        any_flame |= row.is_flame;
    }
    if (any_explosive && any_flame) Reactions{world, random, true}.react_all();
}

}  // namespace sandglyph::detail
