#include "packs/material_keys.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "packs/packs.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::detail {
namespace {

constexpr Range any_temperature{min_temperature, max_temperature};
constexpr std::size_t longest_name = 32;
constexpr std::size_t longest_description = 200;

/// A name is also a key of the counts that `step` prints, and the label of a control.
void check_name(const MaterialDefinition& material, std::string_view key, const std::string& name) {
    const auto is_allowed = [](char letter) {
        const char lower = static_cast<char>(letter | 0x20);
        return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || (letter & 0x80) != 0 ||
               letter == '_' || letter == '-' || letter == ' ';
    };
    if (folded(name).empty() || shown_name(name) != name || !std::ranges::all_of(name, is_allowed))
        throw_bad_key(material, key, "must be 1 to 32 letters, digits, spaces, dashes or underscores");
}

void check_values(const MaterialDefinition& material) {
    check_name(material, "name", material.name);
    for (const MaterialKey& key : material_keys()) {
        const auto* const number = std::get_if<MaterialKey::Member<double>>(&key.member);
        if (number != nullptr && material.**number)
            check_range(*(material.**number), key.range, label_of(material).append(key.name));
    }
    if (material.description && material.description->size() > longest_description)
        throw_bad_key(material, "description", "is longer than " + std::to_string(longest_description) + " bytes");
    if (material.tags.size() > max_tags)
        throw_bad_key(material, "tags", "has more than " + std::to_string(max_tags) + ", with those that it inherits");
    if (material.reactions.size() > max_reactions) {
        throw_bad_key(material, "reactions",
                      "has more than " + std::to_string(max_reactions) + ", with those that it inherits");
    }
    for (const std::string& tag : material.tags) check_name(material, "tags", tag);
    for (std::size_t i = 0; const Reaction& reaction : material.reactions) {
        const std::string label = label_of(material) + "reactions[" + std::to_string(i++) + "].";
        check_range(reaction.chance, {0, 1}, label + "chance");
        check_range(reaction.heat, {-max_temperature, max_temperature}, label + "heat");
        check_range(reaction.above.value_or(min_temperature), any_temperature, label + "above");
        check_range(reaction.below.value_or(max_temperature),
                    {reaction.above.value_or(min_temperature), max_temperature}, label + "below");
    }
}

/// Checks each definition by itself, and returns their names as they are compared.
std::vector<std::string> checked_names(std::span<const MaterialDefinition> definitions) {
    std::vector<std::string> names;
    for (const MaterialDefinition& material : definitions) {
        if (names.size() == max_materials)
            throw_bad_key(material, "name",
                          "is one too many: a scene has at most " +
                              std::to_string(max_materials - nature_definitions().size()) + " of its own");
        check_values(material);
        const std::string name = material_name_key(material.name);
        if (std::ranges::count(names, name) > 0 || name == "step") throw_bad_key(material, "name", "is already taken");
        names.push_back(name);
    }
    return names;
}

/// Throws Error if a material itself sets a key that does nothing without another. `whole` has all that it inherits.
void check_effects(const MaterialDefinition& own, const MaterialDefinition& whole, const MaterialDefinition& defaults) {
    using D = MaterialDefinition;
    const auto check = [&](std::string_view key, auto member, bool has_effect, const char* condition) {
        if (!has_effect && own.*member && own.*member != defaults.*member)
            throw_bad_key(own, key, std::string{"has no effect "} + condition);
    };
    const bool explodes = whole.blast > 0.0;
    const bool burns = whole.burn_time > 0.0 && !explodes;
    const bool ends = burns || whole.lifetime > 0.0 || whole.moves == Movement::swims;
    check("hot_at", &D::hot_at, whole.hot_becomes != "", "without hot_becomes");
    check("hot_latent", &D::hot_latent, whole.hot_becomes != "", "without hot_becomes");
    check("cold_at", &D::cold_at, whole.cold_becomes != "", "without cold_becomes");
    check("cold_latent", &D::cold_latent, whole.cold_becomes != "", "without cold_becomes");
    check("burn_time", &D::burn_time, !explodes, "with a blast");
    check("burns_at", &D::burns_at, burns || explodes, "without a burn_time or a blast");
    check("flame_temperature", &D::flame_temperature, burns, "without a burn_time, or with a blast");
    check("sparks", &D::sparks, burns, "without a burn_time, or with a blast");
    check("leaves", &D::leaves, ends, "unless it burns without a blast, or has a lifetime");
    check("leaves_chance", &D::leaves_chance, ends && whole.leaves != "", "without leaves");
    check("grows_leaves", &D::grows_leaves, whole.grows_stem != "", "without grows_stem");
    check("lives_in", &D::lives_in, whole.moves >= Movement::walks, "unless it walks or swims");
    check("strength", &D::strength, whole.moves == Movement::solid, "unless it is a solid");
}

}  // namespace

std::span<const MaterialKey> material_keys() {
    using D = MaterialDefinition;
    constexpr Range fraction{0, 1};
    constexpr Range latent{0, 1000};
    // clang-format off
    static constexpr auto keys = std::to_array<MaterialKey>({
        {"description", "Look", &D::description, "A line that says what it does"},
        {"colour", "Look", &D::colour, "Its colour at the surface"},
        {"deep_colour", "Look", &D::deep_colour, "Its colour far below the surface. A new colour makes its own"},
        {"finish", "Look", &D::finish, "Its texture"},
        {"opacity", "Look", &D::opacity, "How much a glassy finish hides. A vapour with 1 billows, as cloud does", fraction},
        {"glow", "Look", &D::glow, "How much light it sheds or scatters", fraction},
        {"moves", "Motion", &D::moves, "Its way of moving"},
        {"density", "Motion", &D::density, "In kg/m³. It sinks in a lighter liquid or gas. Air has 1.2, and water 1000", {0.01, 25'000}},
        {"strength", "Motion", &D::strength, "The strongest blast that a solid withstands", {0, 10}},
        {"temperature", "Heat", &D::temperature, "That of a new cell, in °C", any_temperature},
        {"keeps_temperature", "Heat", &D::keeps_temperature, "Whether it stays at that, as a heater does"},
        {"conducts", "Heat", &D::conducts, "How fast heat passes through it", fraction},
        {"hot_becomes", "Heat", &D::hot_becomes, "What it melts or boils to"},
        {"hot_at", "Heat", &D::hot_at, "The temperature above which it does", any_temperature},
        {"hot_latent", "Heat", &D::hot_latent, "The degrees of heat that the change takes", latent},
        {"cold_becomes", "Heat", &D::cold_becomes, "What it freezes or condenses to"},
        {"cold_at", "Heat", &D::cold_at, "The temperature below which it does", any_temperature},
        {"cold_latent", "Heat", &D::cold_latent, "The degrees of heat that the change gives off", latent},
        {"burn_time", "Fire", &D::burn_time, "The seconds for which a cell with one side in the air burns. With 0, it does not burn", {0, 120}},
        {"burns_at", "Fire", &D::burns_at, "The temperature at which it catches fire or explodes", {30, 2500}},
        {"flame_temperature", "Fire", &D::flame_temperature, "How hot it burns", {100, max_temperature}},
        {"sparks", "Fire", &D::sparks, "How many sparks a burning cell throws in a second", {0, 10}},
        {"blast", "Fire", &D::blast, "Above 0, it explodes with this strength", {0, 10}},
        {"lifetime", "Life", &D::lifetime, "The seconds that it lasts, on average. With 0, it lasts for ever", {0, 600}},
        {"leaves", "Life", &D::leaves, "What is left when it has burnt, or its life is over"},
        {"leaves_chance", "Life", &D::leaves_chance, "The chance that anything is left", fraction},
        {"lives_in", "Life", &D::lives_in, "The material or tag in which a creature swims or digs"},
        {"grows_stem", "Life", &D::grows_stem, "Makes it a seed, which grows a stem of this when it is damp"},
        {"grows_leaves", "Life", &D::grows_leaves, "What a seed grows as leaves"},
        {"porous", "Machine", &D::porous, "Whether liquids seep down through a solid"},
        {"copies", "Machine", &D::copies, "Whether a solid pours out copies of what lies on it"},
        {"conveys", "Machine", &D::conveys, "The cells a second at which a solid carries things to the right", {-60, 60}},
        {"against", "Machine", &D::against, "What the player sets on a word that is made of it"},
    });
    // clang-format on
    return keys;
}

MaterialDefinition default_definition() {
    MaterialDefinition defaults{.name = {},
                                .moves = Movement::solid,
                                .density = 1500,
                                .finish = Finish::rock,
                                .colour = Colour{170, 160, 150},
                                .deep_colour = Colour{92, 84, 88},
                                .opacity = 1,
                                .temperature = room_temperature,
                                .conducts = 0.08,
                                .hot_at = 500,
                                .burns_at = 300,
                                .flame_temperature = 800,
                                .leaves_chance = 1};
    for (const MaterialKey& key : material_keys()) {
        std::visit([&](auto member) { defaults.*member ? *(defaults.*member) : (defaults.*member).emplace(); },
                   key.member);
    }
    return defaults;
}

std::string shown_name(std::string_view name) {
    std::string shown;
    for (std::size_t letters = 0; const char byte : name) {
        const bool starts_letter = (byte & 0xc0) != 0x80;
        if (starts_letter && letters++ == longest_name) break;
        shown += (byte & 0xe0) == 0 ? '?' : byte;
    }
    return shown;
}

std::string label_of(const MaterialDefinition& material) {
    return "material '" + shown_name(material.name) + "': ";
}

void throw_bad_key(const MaterialDefinition& material, std::string_view key, const std::string& cause) {
    throw Error{label_of(material).append(key) + ": " + cause};
}

void inherit(MaterialDefinition& child, const MaterialDefinition& parent) {
    if (child.colour && !child.deep_colour) child.deep_colour = blend(opaque(*child.colour), {16, 10, 28}, 130);
    if (!child.description && !child.like.empty()) child.description = "Like " + parent.name + ".";
    for (const MaterialKey& key : material_keys()) {
        std::visit([&](auto member) { child.*member = child.*member ? child.*member : parent.*member; }, key.member);
    }
    for (const std::string& tag : parent.tags) {
        if (std::ranges::count(child.tags, tag) == 0) child.tags.push_back(tag);
    }
    for (Reaction reaction : parent.reactions) {
        // What spreads must spread itself, and not its parent.
        if (reaction.other_becomes == parent.name) reaction.other_becomes = child.name;
        child.reactions.push_back(reaction);
    }
}

std::vector<MaterialDefinition> resolved(std::vector<MaterialDefinition> definitions) {
    const std::vector<std::string> names = checked_names(definitions);
    // A material may be like one that comes later, so each pass finishes those whose parents are finished.
    const MaterialDefinition defaults = default_definition();
    std::vector<bool> finished(definitions.size());
    for (bool progressed = true; progressed;) {
        progressed = false;
        for (std::size_t i = 0; i < definitions.size(); ++i) {
            MaterialDefinition& child = definitions[i];
            if (finished[i]) continue;
            const auto parent =
                static_cast<std::size_t>(std::ranges::find(names, material_name_key(child.like)) - names.begin());
            if (!child.like.empty() && (parent == names.size() || parent == 0))
                throw_bad_key(child, "like", "'" + shown_name(child.like) + "' is no material");
            if (!child.like.empty() && !finished[parent]) continue;
            const MaterialDefinition own = child;
            inherit(child, child.like.empty() ? defaults : definitions[parent]);
            check_values(child);
            check_effects(own, child, defaults);
            finished[i] = progressed = true;
        }
    }
    for (std::size_t i = 0; i < definitions.size(); ++i) {
        if (!finished[i]) throw_bad_key(definitions[i], "like", "leads round in a circle");
    }
    return definitions;
}

}  // namespace sandglyph::detail
