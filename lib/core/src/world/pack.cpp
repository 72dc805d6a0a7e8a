#include "world/pack.hpp"

#include "base/names.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The sets of neighbours that can set a material off at the room's temperature. Its heat finds it for the others.
std::vector<MaterialSet> sets_heeded_by(const MaterialRow& row) {
    std::vector<MaterialSet> sets;
    for (const ReactionRow& reaction : row.reactions) {
        if (reaction.acts_at(0)) sets.push_back(reaction.with);
    }
    if (!row.is_creature() && !row.acts_on.empty()) sets.push_back(row.acts_on);
    return sets;
}

bool acts_alone(const MaterialRow& row) {
    return row.ages > 0 || row.is_creature() || row.behaviour == Behaviour::keeps_heat;
}

/// The materials that heed one of the trigger bits, and those that offer it.
struct TriggerBit {
    MaterialSet heeded_by;
    MaterialSet offered_by;

    /// Counts the pairs that the bit finds. A material that finds itself does so in every cell, which is far worse.
    [[nodiscard]] std::size_t cost() const {
        return heeded_by.size() * offered_by.size() + 400 * (heeded_by & offered_by).size();
    }
    [[nodiscard]] TriggerBit with(const TriggerBit& other) const {
        return {heeded_by | other.heeded_by, offered_by | other.offered_by};
    }
};

/// Gives each set that is heeded the bit with which it finds the fewest further pairs.
std::array<TriggerBit, 7> assign_trigger_bits(std::span<const MaterialRow> rows) {
    std::vector<TriggerBit> needs;
    for (const MaterialRow& row : rows) {
        for (const MaterialSet& set : sets_heeded_by(row)) {
            auto need = std::ranges::find(needs, set, &TriggerBit::offered_by);
            if (need == needs.end()) need = needs.insert(need, {{}, set});
            need->heeded_by.add(row.material);
        }
    }
    std::array<TriggerBit, 7> bits;
    for (const TriggerBit& need : needs) {
        TriggerBit& best = *std::ranges::min_element(
            bits, {}, [&](const TriggerBit& bit) { return bit.with(need).cost() - bit.cost(); });
        best = best.with(need);
    }
    return bits;
}

int max_level_of(const MaterialRow& row) {
    int level = row.hot ? TriggerTables::level_of(row.hot->at) - 1 : 127;
    for (const ReactionRow& reaction : row.reactions) {
        if (reaction.above > 0) level = std::min(level, TriggerTables::level_of(reaction.above) - 1);
    }
    return level;
}

int min_level_of(const MaterialRow& row) {
    int level = row.cold ? TriggerTables::level_of(row.cold->at) + 1 : 0;
    for (const ReactionRow& reaction : row.reactions) {
        if (reaction.below < 0) level = std::max(level, TriggerTables::level_of(reaction.below) + 1);
    }
    return level;
}

}  // namespace

Pack::Pack(Rules rules, std::vector<MaterialRow> rows, std::vector<MaterialDefinition> own)
    : rules_{rules}, rows_{std::move(rows)}, own_{std::move(own)} {
    assert(rows_.size() <= max_materials);
    for (const MaterialRow& row : rows_) {
        const bool is_matter = row.material != Material::empty;
        infos_.push_back(
            {row.material, row.name, row.letter, row.look.lit, is_matter && !row.fixed(), row.description});
        if (row.is_flame && flame_ == Material::empty) flame_ = row.material;
        if (row.ages > 0 || std::ranges::any_of(row.reactions, &ReactionRow::weakens)) has_life_.add(row.material);
        if (has_heat() ? row.motion.matter > Matter::gas : row.material == Material::sand || row.fixed())
            takes_dye_.add(row.material);
        Chance& max_chance = max_chances_.at(static_cast<std::size_t>(row.material));
        max_chance = std::max(row.ages, row.ages_held);
        for (const ReactionRow& reaction : row.reactions) max_chance += (is_wide() ? 4 : 6) * reaction.chance;
    }
    tabulate_motion();
    if (has_blocks()) tabulate_triggers();
}

void Pack::tabulate_motion() {
    matters_.fill(Matter::solid);
    for (const MaterialRow& row : rows_) {
        const auto kind = static_cast<std::size_t>(row.kind);
        const Mobility& motion = row.motion;
        for (unsigned state = 0; state < Cell::held_state; ++state)
            matters_.at(std::bit_cast<std::uint8_t>(Cell{row.kind, state})) = motion.matter;
        for (MotionTables& tables : motion_) {
            const bool goes_sideways = !row.is_liquid() || &tables == &this->motion(false);
            tables.falls.at(kind) = motion.falls;
            tables.slides.at(kind) = motion.slides;
            tables.slides_into_air.at(kind) = goes_sideways ? motion.slides : 0;
            tables.spreads.at(kind) = goes_sideways ? motion.spreads : 0;
            tables.yields.at(kind) = motion.yields;
            tables.rolling_bits.at(kind) = motion.rolls ? Cell::rolling_state << 4U : 0;
            tables.stirs.at(kind) = motion.stirs;
            tables.cools.at(kind) = motion.cools;
        }
    }
    weights_ = {rows_, [](const MaterialRow& row) { return int{row.weight}; }};
    conductances_ = {rows_, [](const MaterialRow& row) { return int{row.conducts}; }};
}

void Pack::tabulate_triggers() {
    const auto bits = assign_trigger_bits(rows_);
    const auto bits_where = [&](MaterialSet TriggerBit::*side, const MaterialRow& row, bool held) {
        int found = 0;
        for (std::size_t i = 0; i < bits.size(); ++i) found |= (bits[i].*side).has(row.material, held) ? 1 << i : 0;
        return found;
    };
    const auto offers = [&](const MaterialRow& row, bool held) {
        const bool always = held ? row.ages_held > 0 : acts_alone(row);
        return bits_where(&TriggerBit::offered_by, row, held) | (always ? TriggerTables::always : 0);
    };
    triggers_.heeds = {rows_, [&](const MaterialRow& row) { return bits_where(&TriggerBit::heeded_by, row, false); }};
    triggers_.offers = {rows_, [&](const MaterialRow& row) { return offers(row, false); }};
    triggers_.max_level = {rows_, max_level_of};
    triggers_.min_level = {rows_, min_level_of};
    for (const MaterialRow& row : rows_) {
        triggers_.held_offers.at(static_cast<std::size_t>(row.kind)) |=
            static_cast<std::uint8_t>(offers(row, true) & ~offers(row, false));
        assert(row.reactions.size() <= 32);
        ReactionBits& by_neighbour = reaction_bits_.emplace_back();
        for (std::size_t other = 0; other < 2 * rows_.size(); ++other) {
            for (std::size_t i = 0; i < row.reactions.size(); ++i)
                by_neighbour[other] |=
                    row.reactions[i].with.has(static_cast<Material>(other / 2), other % 2 != 0) ? 1U << i : 0;
        }
        heeded_.emplace_back();
        for (const MaterialSet& set : sets_heeded_by(row)) heeded_.back() = heeded_.back() | set;
    }
}

bool Pack::can_react(std::span<const std::size_t> counts, bool any_held) const {
    MaterialSet present;
    MaterialSet heeded;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (counts[i] == 0) continue;
        if (acts_alone(rows_[i]) || (any_held && rows_[i].ages_held > 0)) return true;
        present.add(rows_[i].material);
        heeded = heeded | heeded_[i];
    }
    return !(present & heeded).empty();
}

Particle Pack::adopted(Particle old, Material material, const Pack& from) const {
    Particle particle = fresh(material);
    if (particle.cell.is(old.cell.kind()) && has_life_.has(material) == from.has_life_.has(old.material))
        particle.cell = old.cell;
    if (has_heat() && from.has_heat()) particle.heat = old.heat != 0 ? old.heat : (*this)[material].heat_in_room();
    if (old.colour.a == 255) particle.colour = old.colour;
    if (old.colour.a != 0 && old.colour.a != 255 && takes_dye(material)) particle.colour = dye(old.colour, material);
    return particle;
}

void Pack::check(Material material) const {
    if (!table().has(material))
        throw Error{"the " + std::string{name_of(rules_)} + " rules have no " + name_in_elements(material)};
}

}  // namespace sandglyph::detail
