#pragma once

#include "base/lanes.hpp"
#include "world/material_row.hpp"

#include <cassert>
#include <memory>
#include <span>

namespace sandglyph::detail {

/// A byte for each material, which a vector looks up with a shuffle for each sixteen materials.
class MaterialLookup {
public:
    MaterialLookup() = default;
    template <typename ByteOf>
    MaterialLookup(std::span<const MaterialRow> rows, ByteOf&& byte_of) : page_count_{(rows.size() + 15) / 16} {
        // A shuffle gives 0 for a material of an earlier page, so each page holds its difference from the one before.
        for (std::size_t i = 0; i < rows.size(); ++i)
            pages_[i / 16][i % 16] = static_cast<std::uint8_t>(byte_of(rows[i]) ^ (i < 16 ? 0 : byte_of(rows[i - 16])));
    }

    template <typename Lanes>
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE Lanes operator()(const Lanes& materials) const {
        Lanes found = materials.lookup(pages_[0]);
        Lanes in_page = materials;
        for (std::size_t page = 1; page < page_count_; ++page) {
            in_page = in_page - Lanes{16};
            found = found ^ in_page.lookup(pages_[page]);
        }
        return found;
    }

private:
    std::array<ByteTable, max_materials / 16> pages_{};
    std::size_t page_count_ = 0;
};

/// The Mobility of each kind of cell. Looking up a cell that is held gives 0.
struct MotionTables {
    ByteTable falls{};
    ByteTable slides{};
    ByteTable slides_into_air{};
    ByteTable spreads{};
    ByteTable yields{};
    ByteTable rolling_bits{};
    ByteTable stirs{};
    ByteTable cools{};
};

/// Tells a vector which cells may react. Each set of neighbours that a material heeds has one of seven bits. Sets may
/// share a bit, so a cell that is found may still have nothing to do.
struct TriggerTables {
    static constexpr std::uint8_t always = 0x80;  ///< is offered by a cell that acts with no neighbour

    MaterialLookup heeds;
    MaterialLookup offers;
    ByteTable held_offers{};  ///< what else a kind of cell offers while it is held
    /// A cell is too hot if its `level_of` is above the first, and too cold if it is below the second.
    MaterialLookup max_level;
    MaterialLookup min_level;

    /// A heat in steps of 16 degrees, which fits a byte.
    [[nodiscard]] static constexpr std::int8_t level_of(Heat heat) {
        return static_cast<std::int8_t>(std::min<Heat>(static_cast<Heat>((heat >> 7) + 20), 126));
    }
};

/// The materials of a scene, and the tables that the kernels make of them. It never changes, so scenes share it.
class Pack {
public:
    /// `own` are the definitions of the last rows, which a scene has added to those of its rules.
    Pack(Rules rules, std::vector<MaterialRow> rows, std::vector<MaterialDefinition> own = {});
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] int steps_per_second() const { return rules_ == Rules::lab ? 30 : 60; }
    [[nodiscard]] bool has_blocks() const { return rules_ >= Rules::elements; }
    [[nodiscard]] bool has_heat() const { return rules_ == Rules::nature; }
    /// Whether there are more materials than kinds of cell, so that a World keeps them in a plane of their own.
    [[nodiscard]] bool is_wide() const { return rows_.size() > Cell::kinds; }

    [[nodiscard]] std::span<const MaterialRow> rows() const { return rows_; }
    [[nodiscard]] const MaterialRow& operator[](Material material) const {
        assert(table().has(material));
        return rows_[static_cast<std::size_t>(material)];
    }
    [[nodiscard]] MaterialTable table() const { return MaterialTable{infos_}; }
    [[nodiscard]] const std::vector<MaterialDefinition>& own() const { return own_; }
    /// Throws Error, naming the rules, if they lack the material.
    void check(Material material) const;

    /// A particle in a state, at the temperature that it starts with.
    [[nodiscard]] Particle particle(Material material, unsigned state) const {
        return {Cell{(*this)[material].kind, state}, material, (*this)[material].start_heat};
    }
    /// The same with all its life, if it has any.
    [[nodiscard]] Particle fresh(Material material) const {
        return particle(material, has_life_.has(material) ? Cell::full_life : 0);
    }
    /// A particle of another pack as one of this pack's materials. It keeps all that still has a meaning.
    [[nodiscard]] Particle adopted(Particle old, Material material, const Pack& from) const;
    /// What explosions are made of: the first flame, and what that leaves.
    [[nodiscard]] Material flame() const { return flame_; }
    [[nodiscard]] Material smoke() const { return (*this)[flame_].leaves; }
    /// Whether a material keeps a colour of its own. The classic rules carry colours only with sand.
    [[nodiscard]] bool takes_dye(Material material) const { return takes_dye_.has(material); }
    [[nodiscard]] Matter matter_of(Cell cell) const { return matters_[std::bit_cast<std::uint8_t>(cell)]; }
    /// A bit for each of a material's reactions that a neighbour can set off, by twice the neighbour's material, plus
    /// one if it is held.
    using ReactionBits = std::array<std::uint32_t, 2 * max_materials>;
    [[nodiscard]] const ReactionBits& reaction_bits(Material material) const {
        return reaction_bits_[static_cast<std::size_t>(material)];
    }
    /// The sum of all the chances that a cell can have to react or age.
    [[nodiscard]] Chance max_chance(Material material) const {
        return max_chances_[static_cast<std::size_t>(material)];
    }

    /// With physics, only pressure spreads a liquid, or takes it down a slope. It still slides under a bubble.
    [[nodiscard]] const MotionTables& motion(bool with_physics) const { return motion_[with_physics ? 1 : 0]; }
    [[nodiscard]] const MaterialLookup& weights() const { return weights_; }
    [[nodiscard]] const MaterialLookup& conductances() const { return conductances_; }
    [[nodiscard]] const TriggerTables& triggers() const { return triggers_; }
    /// Whether any of the materials that have a count can react with another of them, or age.
    [[nodiscard]] bool can_react(std::span<const std::size_t> counts, bool any_held) const;

private:
    void tabulate_motion();
    void tabulate_triggers();

    Rules rules_;
    std::vector<MaterialRow> rows_;
    std::vector<MaterialDefinition> own_;
    std::vector<MaterialInfo> infos_;
    Material flame_ = Material::empty;
    MaterialSet has_life_;
    MaterialSet takes_dye_;
    std::array<Matter, 256> matters_{};
    std::array<Chance, max_materials> max_chances_{};
    std::vector<ReactionBits> reaction_bits_;
    std::vector<MaterialSet> heeded_;  ///< by each material, at the room's temperature
    std::array<MotionTables, 2> motion_;
    MaterialLookup weights_;
    MaterialLookup conductances_;
    TriggerTables triggers_;
};

using SharedPack = std::shared_ptr<const Pack>;

/// Wall, sand and water. A word's pile needs no more, so a program that has no Scene links no other pack.
[[nodiscard]] const SharedPack& classic_pack();
/// The name of one of the sixteen materials that `Material` lists, or else "such material".
[[nodiscard]] std::string name_in_elements(Material material);

}  // namespace sandglyph::detail
