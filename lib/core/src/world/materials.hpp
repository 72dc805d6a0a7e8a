#pragma once

#include "world/cell.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <array>
#include <string_view>

// Every material, as one row. Saved scenes replay by the numbers of motion, ageing and reactions: they must never
// change.
namespace sandglyph::detail {

enum class Finish { none, rock, grains, liquid, vapour, flame, leaves, timber, glassy };

/// How a material is drawn. No rule reads it, so a change of look never changes how a scene steps.
struct Look {
    Finish finish;
    Colour lit;   ///< the colour at the surface
    Colour deep;  ///< the colour far below the surface
    /// The light that the material sheds or scatters, with its strength as alpha. Glass glows only while it is hot.
    Colour glow = transparent;
    std::uint8_t opacity = 255;  ///< how much of what is behind it the material hides, in a box
};

/// How a material moves under the elements rules. A move swaps a heavier cell with a lighter, at the lesser of the
/// heavier's chance to make it and the lighter's to yield. Chances are in 64ths.
struct Mobility {
    std::uint8_t weight = 0;  ///< 0 for what never moves. Gases are lighter than empty, and so rise.
    std::uint8_t falls = 0;
    std::uint8_t slides = 0;
    std::uint8_t spreads = 0;  ///< a powder's grains spread only while they roll
    std::uint8_t yields = 0;
    bool rolls = false;  ///< whether it is a powder, whose grains roll a little way and then rest in a heap
};

/// The properties of a neighbour that can set off a reaction.
enum class Cause { heat, water, acid, lava, dissolvable, embers, cold };
inline constexpr unsigned cause_count = 7;

/// A count for each Cause in four bits, so that neighbours add up as numbers.
using Causes = std::uint32_t;

template <typename... Each>
[[nodiscard]] constexpr Causes causes(Each... each) {
    return ((Causes{1} << (4 * static_cast<unsigned>(each))) + ... + 0);
}

[[nodiscard]] constexpr unsigned count_of(Causes sum, Cause cause) {
    return sum >> (4 * static_cast<unsigned>(cause)) & 0xfU;
}

/// How a cell changes when it is next to a Cause.
struct Reaction {
    Cause cause = Cause::heat;
    unsigned chance = 0;  ///< in 1024ths, for each step and each neighbour that has the cause
    Cell becomes{};
    /// Whether the new cell gets no more life than its neighbour has, so that the reaction spreads only so far.
    bool passes_on = false;
};

/// The Causes that a cell has for its neighbours, and its chance in 1024ths to lose a life in each step.
struct Reactivity {
    Causes is = 0;
    unsigned ages = 0;
};

struct MaterialRow {
    Material material;
    std::string_view name;
    char letter;  ///< in a scene's rows
    Look look;
    Mobility motion{};
    Reactivity free{};
    /// The reactivity of a cell that is held in place. When its life is over, it becomes free.
    Reactivity held{};
    /// The chance in 1024ths that a free cell whose life is over becomes `leaves`. Otherwise it becomes empty.
    unsigned leaves_chance = 0;
    Material leaves = Material::empty;
    std::array<Reaction, 3> reactions{};
    Material attacker = Material::empty;  ///< what attacks a word that is made of this material

    [[nodiscard]] constexpr bool fixed() const { return motion.weight == 0; }
    [[nodiscard]] constexpr bool rolls() const { return motion.rolls; }
};

inline constexpr auto materials = [] {
    using M = Material;
    using enum Cause;
    using enum Finish;
    constexpr auto fresh = [](M material) { return Cell{material, Cell::full_life}; };
    constexpr auto hot = [](M material, unsigned life) { return Cell{material, Cell::held_state + life}; };
    constexpr Reactivity soluble{causes(dissolvable)};
    constexpr unsigned comes_free = 64;
    constexpr Mobility powder{.weight = 8, .falls = 64, .slides = 56, .spreads = 64, .rolls = true};
    // clang-format off
    return std::to_array<MaterialRow>({
        {.material = M::empty, .name = "empty", .letter = '.', .look = {none, {13, 14, 26}, {36, 26, 30}, transparent, 0},
         .motion = {.weight = 4, .falls = 64, .slides = 20, .spreads = 20, .yields = 64},
         .reactions = {{{embers, 330, fresh(M::fire)}}}},
        {.material = M::wall, .name = "wall", .letter = '#', .look = {rock, {112, 108, 124}, {58, 55, 70}},
         .free = soluble, .held = soluble, .reactions = {{{acid, 60}}}, .attacker = M::acid},
        {.material = M::sand, .name = "sand", .letter = 's', .look = {grains, {246, 204, 134}, {168, 98, 50}},
         .motion = powder, .free = soluble, .held = soluble,
         .reactions = {{{lava, 70, hot(M::glass, 7), true}, {acid, 70}}}, .attacker = M::lava},
        {.material = M::water, .name = "water", .letter = 'w', .look = {liquid, {62, 176, 216}, {14, 52, 116}, transparent, 150},
         .motion = {.weight = 6, .falls = 64, .slides = 64, .spreads = 63, .yields = 40},
         .free = {causes(water)}, .held = {.is = causes(water), .ages = comes_free},
         .reactions = {{{lava, 400, fresh(M::steam)}, {heat, 40, fresh(M::steam)}, {cold, 14, Cell{M::ice}}}}},
        {.material = M::steam, .name = "steam", .letter = 'v', .look = {vapour, {222, 232, 244}, {150, 168, 200}, {205, 215, 235, 255}, 56},
         .motion = {.weight = 2, .falls = 32, .slides = 16, .spreads = 16, .yields = 48},
         .free = {.ages = 36}, .held = {.ages = comes_free}, .leaves_chance = 160, .leaves = M::water},
        {.material = M::fire, .name = "fire", .letter = 'f', .look = {flame, {255, 150, 40}, {190, 34, 16}, {255, 150, 70, 255}, 235},
         .motion = {.weight = 1, .falls = 0, .slides = 0, .spreads = 0, .yields = 52},
         .free = {.is = causes(heat), .ages = 260}, .held = {.is = causes(heat, embers), .ages = 56},
         .leaves_chance = 200, .leaves = M::smoke, .reactions = {{{water, 700, fresh(M::smoke)}}}},
        {.material = M::plant, .name = "plant", .letter = 'p', .look = {leaves, {118, 204, 84}, {24, 96, 62}},
         .free = soluble, .held = soluble, .reactions = {{{heat, 90, hot(M::fire, 1)}, {acid, 110}}}, .attacker = M::fire},
        {.material = M::smoke, .name = "smoke", .letter = 'k', .look = {vapour, {120, 110, 116}, {70, 64, 78}, {190, 180, 186, 255}, 110},
         .motion = {.weight = 3, .falls = 32, .slides = 16, .spreads = 16, .yields = 44},
         .free = {.ages = 56}, .held = {.ages = comes_free}},
        {.material = M::lava, .name = "lava", .letter = 'l', .look = {liquid, {255, 168, 44}, {206, 40, 12}, {255, 120, 50, 150}},
         .motion = {.weight = 8, .falls = 64, .slides = 48, .spreads = 36, .yields = 0},
         .free = {causes(heat, lava)}, .held = {.is = causes(heat, lava), .ages = comes_free},
         .reactions = {{{water, 250, Cell{M::wall}}}}, .attacker = M::water},
        {.material = M::acid, .name = "acid", .letter = 'a', .look = {liquid, {170, 240, 56}, {36, 132, 48}, {150, 255, 90, 60}, 190},
         .motion = {.weight = 7, .falls = 64, .slides = 64, .spreads = 63, .yields = 36},
         .free = {causes(acid)}, .held = {.is = causes(acid), .ages = comes_free},
         .reactions = {{{dissolvable, 14, Cell{M::smoke, 3}}}}},
        {.material = M::wood, .name = "wood", .letter = 'd', .look = {timber, {186, 124, 70}, {104, 58, 34}},
         .free = soluble, .held = soluble, .reactions = {{{heat, 20, hot(M::fire, 7)}, {acid, 50}}}, .attacker = M::fire},
        {.material = M::oil, .name = "oil", .letter = 'o', .look = {liquid, {132, 98, 52}, {52, 30, 40}},
         .motion = {.weight = 5, .falls = 64, .slides = 52, .spreads = 56, .yields = 32},
         .held = {.ages = comes_free}, .reactions = {{{heat, 160, hot(M::fire, 0)}}}, .attacker = M::fire},
        {.material = M::glass, .name = "glass", .letter = 'g', .look = {glassy, {190, 236, 236}, {84, 150, 170}, {255, 140, 60, 130}, 56},
         .held = {.is = causes(heat, lava), .ages = 44}, .attacker = M::acid},
        {.material = M::gunpowder, .name = "gunpowder", .letter = 'x', .look = {grains, {196, 96, 88}, {98, 42, 52}},
         .motion = powder, .free = soluble, .held = soluble,
         .reactions = {{{heat, 1024, hot(M::fire, 0)}, {acid, 70}}}, .attacker = M::fire},
        {.material = M::ice, .name = "ice", .letter = 'i', .look = {glassy, {222, 244, 255}, {112, 180, 240}, transparent, 215},
         .free = {causes(cold)}, .held = {causes(cold)},
         .reactions = {{{heat, 220, Cell{M::water}}, {acid, 60, Cell{M::water}}}}, .attacker = M::lava},
        {.material = M::seed, .name = "seed", .letter = 'e', .look = {grains, {178, 190, 92}, {110, 104, 48}},
         .motion = powder, .free = soluble, .held = {.is = causes(dissolvable), .ages = 300},
         .reactions = {{{water, 40, hot(M::seed, 7)}, {heat, 90, hot(M::fire, 0)}, {acid, 110}}}, .attacker = M::water},
    });
    // clang-format on
}();

[[nodiscard]] constexpr const MaterialRow& row_of(Material material) {
    return materials[static_cast<std::size_t>(material)];
}

/// Whether a material falls and then levels out.
[[nodiscard]] constexpr bool is_liquid(Material material) {
    return row_of(material).motion.weight > row_of(Material::empty).motion.weight && !row_of(material).rolls();
}

[[nodiscard]] constexpr bool is_flammable(Material material) {
    return std::ranges::any_of(row_of(material).reactions,
                               [](const Reaction& reaction) { return reaction.becomes.is(Material::fire); }) &&
           material != Material::empty;
}

[[nodiscard]] constexpr const Reactivity& reactivity_of(Cell cell) {
    return cell.held() ? row_of(cell.material()).held : row_of(cell.material()).free;
}

/// Throws Error, naming the rules and the material, if the rules lack it.
void check_material(Rules rules, Material material);

}  // namespace sandglyph::detail
