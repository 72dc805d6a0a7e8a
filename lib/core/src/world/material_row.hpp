#pragma once

#include "world/cell.hpp"

#include <sandglyph/material_definition.hpp>

#include <algorithm>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

// A material as the engine reads it: one row of numbers, with no names to look up.
namespace sandglyph::detail {

/// A material's number is below 128, so that a table can be looked up by shuffles.
inline constexpr std::size_t max_materials = 128;

/// The form in which the names of materials are compared. "wall" and "stone" are the same.
[[nodiscard]] std::string material_name_key(std::string_view name);

/// A chance in each step, in 2^20ths.
using Chance = std::uint32_t;
inline constexpr Chance certain = 1U << 20U;

/// How a material is drawn. No rule reads it, so a change of look never changes how a scene steps.
struct Look {
    Finish finish = Finish::plain;
    Colour lit;   ///< the colour at the surface
    Colour deep;  ///< the colour far below the surface
    /// The light that the material sheds or scatters, with its strength as alpha. A glassy one glows only while held.
    Colour glow = transparent;
    std::uint8_t opacity = 255;  ///< how much of what is behind it the material hides
};

/// What a cell is to the physics. What is held in place is solid.
enum class Matter : std::uint8_t { none, gas, liquid, powder, solid };

/// How a kind of cell moves under the block rules. A move swaps a heavier cell with a lighter, at the lesser of the
/// heavier's chance to make it and the lighter's to yield. Chances are in 64ths.
struct Mobility {
    Matter matter = Matter::solid;
    std::uint8_t falls = 0;
    std::uint8_t slides = 0;
    std::uint8_t spreads = 0;  ///< a powder's grains spread only while they roll
    std::uint8_t yields = 0;
    bool rolls = false;      ///< whether its grains roll a little way, and then rest in a heap
    bool flutters = false;   ///< whether the air holds it back, so that physics never lets it gather speed
    std::uint8_t stirs = 0;  ///< the 128ths of a difference in heat that rise through it in a step
    std::uint8_t cools = 0;  ///< the 256ths of its heat that it loses to the room in a step
};

/// A set of materials, each of which may be in it while it is free, while it is held, or both.
class MaterialSet {
public:
    MaterialSet() = default;
    explicit MaterialSet(Material only) { add(only); }

    void add(Material material) { bits_.set(index_of(material, false)).set(index_of(material, true)); }
    void add_held(Material material) { bits_.set(index_of(material, true)); }
    [[nodiscard]] bool has(Material material, bool held = false) const { return bits_[index_of(material, held)]; }
    [[nodiscard]] bool empty() const { return bits_.none(); }
    [[nodiscard]] std::size_t size() const { return bits_.count(); }

    friend MaterialSet operator|(MaterialSet a, const MaterialSet& b) {
        a.bits_ |= b.bits_;
        return a;
    }
    friend MaterialSet operator&(MaterialSet a, const MaterialSet& b) {
        a.bits_ &= b.bits_;
        return a;
    }
    friend bool operator==(const MaterialSet&, const MaterialSet&) = default;

private:
    static std::size_t index_of(Material material, bool held) {
        return 2 * static_cast<std::size_t>(material) + (held ? 1 : 0);
    }

    std::bitset<2 * max_materials> bits_;
};

/// How a cell, and perhaps its neighbour, change when they share a side.
struct ReactionRow {
    MaterialSet with{};
    Chance chance = 0;  ///< for each neighbour that is in `with`
    std::optional<Material> becomes{};
    std::optional<unsigned> state{};  ///< of what it becomes. Unset, that is as any new cell of it.
    /// Whether the new cell is held, with no more life than its neighbour has, so that it spreads only so far.
    bool passes_on = false;
    std::optional<Material> other_becomes{};
    bool weakens = false;  ///< whether it needs life, and gives the neighbour less of it
    bool throws = false;   ///< whether physics throws what the neighbour becomes, as a spark
    Heat above = min_heat;
    Heat below = max_heat;
    int heat = 0;  ///< what the cell gains

    [[nodiscard]] bool acts_at(Heat own) const { return own >= above && own <= below; }
};

/// What a material becomes past a temperature.
struct ChangeOfState {
    Heat at = 0;
    Material becomes = Material::empty;
    int latent = 0;          ///< the heat that the change takes or gives, on average
    bool is_denser = false;  ///< whether what it becomes would sink in it
};

/// What a seed makes as it grows.
struct Growing {
    Material stem;
    Material leaves;
    MaterialSet ground;      ///< in which it takes root
    MaterialSet gives_way;   ///< to its stem and leaves, whose place they take
    bool needs_air = false;  ///< whether it makes only a herb in deep water
};

/// What a cell does by itself in each step, beside its reactions.
enum class Behaviour : std::uint8_t { none, keeps_heat, seeps, copies, conveys, walks, swims };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in the order in which a pack lists them.
struct MaterialRow {
    Material material = Material::empty;
    std::string name{};
    char letter = '?';  ///< in a scene's rows, unless it needs a legend
    Look look{};
    Mobility motion{};
    std::uint8_t weight = 0;  ///< its rank by density, and 0 for what never moves. Gases are lighter than empty.
    std::uint8_t debris_weight = 255;  ///< the weight of a solid that has been shattered, which may float
    Material kind = material;          ///< that of its cells
    /// The chances to lose a life, while free and while held. A held cell whose life is over becomes free.
    Chance ages = 0;
    Chance ages_held = 0;
    /// The chance that a free cell whose life is over becomes `leaves`. Otherwise it becomes empty.
    Chance leaves_chance = 0;
    Material leaves = Material::empty;
    std::vector<ReactionRow> reactions{};
    bool is_flame = false;  ///< whether it flies as a spark, and lights explosives in flight
    bool burns = false;
    int blast = 0;     ///< the strength with which it explodes when it has caught fire
    int strength = 0;  ///< the strongest blast that it withstands
    std::optional<Growing> grows{};
    Material attacker = Material::empty;  ///< what attacks a word that is made of it
    std::string description{};

    Heat start_heat = 0;
    std::uint8_t conducts = 0;  ///< the 128ths of a difference in heat that pass to a neighbour in a step, below 128
    std::optional<ChangeOfState> hot{};
    std::optional<ChangeOfState> cold{};

    Behaviour behaviour = Behaviour::none;
    MaterialSet acts_on{};  ///< what a machine or a porous cell passes on, or what a creature lives in
    int pace = 0;           ///< a conveyor's speed as a Chance to move, which is negative toward the left

    [[nodiscard]] bool fixed() const { return weight == 0; }
    [[nodiscard]] bool is_liquid() const { return motion.matter == Matter::liquid; }
    [[nodiscard]] bool is_powder() const { return motion.matter == Matter::powder; }
    [[nodiscard]] bool is_creature() const { return behaviour >= Behaviour::walks; }
    /// The heat of a cell that has been left in the room. Only warm tiles are searched for changes of state, so one
    /// that is due there is put at its brink.
    [[nodiscard]] Heat heat_in_room() const {
        return std::clamp(Heat{0}, cold ? cold->at : min_heat, hot ? hot->at : max_heat);
    }
    [[nodiscard]] Chance ages_in(Cell cell) const { return cell.held() ? ages_held : ages; }
};

}  // namespace sandglyph::detail
