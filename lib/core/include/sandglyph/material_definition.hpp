#pragma once

#include <sandglyph/types.hpp>

#include <optional>
#include <string>
#include <vector>

namespace sandglyph {

/// A material's way of moving.
enum class Movement {
    solid,   ///< Stays where it is.
    powder,  ///< Falls, and heaps up.
    clump,   ///< Falls, but never slides, so it stands in walls.
    flakes,  ///< Flutters down, and heaps up steeply.
    liquid,
    thick,  ///< A liquid that creeps.
    gas,
    cloud,  ///< A gas that drifts slowly, and stays together.
    flame,  ///< A gas that rises straight up, and flies as a spark.
    walks,  ///< A creature that climbs over the ground, and digs.
    swims,  ///< A creature that lives in a liquid.
};

/// The texture in which a material is drawn.
enum class Finish {
    plain,
    rock,
    grains,
    liquid,
    molten,
    vapour,
    flame,
    leaves,
    timber,
    glassy,
    metal,
    bricks,
    machine
};

/// What may happen to a cell and to one that shares a side with it. An empty name changes nothing.
struct Reaction {
    std::string with{};  ///< the neighbour's material, or one of its tags
    std::string becomes{};
    std::string other_becomes{};
    double chance = 1;              ///< in each step, for each such neighbour
    std::optional<double> above{};  ///< the least temperature of the cell, in degrees Celsius
    std::optional<double> below{};  ///< and the greatest
    double heat = 0;                ///< the degrees that the cell gains
    bool weakens = false;  ///< whether what the neighbour becomes spreads less far than the cell, as a shoot does

    friend bool operator==(const Reaction&, const Reaction&) = default;
};

/// A material of the nature rules, as data. A field that is unset is that of the material which it is `like`, or else
/// has its default. Temperatures are in degrees Celsius. The manual's page on materials gives the defaults and ranges.
struct MaterialDefinition {
    std::string name;
    std::string like{};
    std::optional<std::string> description{};

    std::optional<Movement> moves{};
    std::optional<double> density{};   ///< in kg/m³. Air has 1.2.
    std::optional<double> strength{};  ///< the strongest `blast` that a solid withstands. A Force has 2.

    std::optional<Finish> finish{};
    std::optional<Colour> colour{};
    std::optional<Colour> deep_colour{};  ///< far below the surface. It follows a new `colour`, unless it is set too.
    std::optional<double> opacity{};      ///< of a glassy finish, from 0 to 1
    std::optional<double> glow{};         ///< how much light it sheds or scatters, from 0 to 1

    std::optional<double> temperature{};  ///< of a new cell
    std::optional<bool> keeps_temperature{};
    std::optional<double> conducts{};  ///< from 0 to 1
    std::optional<double> hot_at{};
    std::optional<std::string> hot_becomes{};
    std::optional<double> hot_latent{};  ///< the heat that the change takes, as the degrees that it would have added
    std::optional<double> cold_at{};
    std::optional<std::string> cold_becomes{};
    std::optional<double> cold_latent{};

    std::optional<double> burns_at{};
    std::optional<double> burn_time{};  ///< the seconds for which a cell in the air burns. With 0, it does not burn.
    std::optional<double> flame_temperature{};
    std::optional<double> sparks{};  ///< how many a burning cell throws in a second
    std::optional<double> blast{};   ///< Above 0, it explodes at `burns_at`, with this strength.

    std::optional<double> lifetime{};       ///< in seconds, on average. With 0, it lasts.
    std::optional<std::string> leaves{};    ///< what is left when it has burnt, or its life is over
    std::optional<double> leaves_chance{};  ///< Otherwise nothing is left.

    std::optional<bool> porous{};             ///< whether liquids seep down through it
    std::optional<bool> copies{};             ///< whether it pours out copies of what lies on it
    std::optional<double> conveys{};          ///< the cells a second at which it carries things to the right
    std::optional<std::string> lives_in{};    ///< the material or tag in which a creature swims or digs
    std::optional<std::string> grows_stem{};  ///< With this, it is a seed.
    std::optional<std::string> grows_leaves{};
    std::optional<std::string> against{};  ///< what the player sets on a word that is made of it

    std::vector<std::string> tags{};    ///< are added to those that it inherits
    std::vector<Reaction> reactions{};  ///< come before those that it inherits

    friend bool operator==(const MaterialDefinition&, const MaterialDefinition&) = default;
};

}  // namespace sandglyph
