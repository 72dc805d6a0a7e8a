#pragma once

#include "grains/airborne_grains.hpp"
#include "world/world.hpp"

#include <concepts>

namespace sandglyph::detail {

/// What a falling grain has met.
enum class Contact {
    none,
    firm,  ///< It may bounce.
    soft,  ///< It is swallowed, as by water.
};

/// Where and how a grain bounces.
struct Rebound {
    float y;
    float downhill;  ///< from -1 where the ground falls to the left, to 1 where it falls to the right
    float downhill_in_depth = 0;
};

/// What falling grains land on: a Pile, a Dune or a Terrain. `Fall` does the landing, and asks the ground these
/// questions.
template <typename Type>
concept Ground = requires(Type ground, const Grain grain, AirborneGrains air) {
    { ground.contact(grain) } -> std::same_as<Contact>;
    { ground.rebound(grain) } -> std::same_as<Rebound>;
    // Rolls the grain to where it rests. Returns false if it must stay in the air until there is room.
    { ground.deposit(grain) } -> std::same_as<bool>;
    // Cuts each grain's last move short where it met something.
    ground.collide(air);
};

class Dune;

/// A pile, as a painter sees it.
struct PileView {
    const World& world;
    bool changed;                ///< since the pile was last drawn
    const Dune* dune = nullptr;  ///< If there is one, it has the sand.
};

}  // namespace sandglyph::detail
