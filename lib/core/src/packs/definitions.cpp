#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "packs/material_keys.hpp"
#include "packs/packs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

// Turns definitions, which have names and units, into the rows of numbers that the engine reads.
namespace sandglyph::detail {
namespace {

constexpr double nature_steps_per_second = 60;

// Matter, the chances to fall, slide, spread and yield, whether it rolls and flutters, and how it stirs and cools.
constexpr Mobility air_motion{Matter::none, 64, 26, 26, 64, false, false, 112, 8};
/// Liquids sink through a powder that is lighter than water.
constexpr Mobility buoyant_powder{Matter::powder, 64, 56, 64, 24, true};
constexpr auto motions = std::to_array<Mobility>({
    {},                                                  // solid
    {Matter::powder, 64, 56, 64, 0, true},               // powder
    {Matter::powder, 64, 0, 0, 0},                       // clump
    {Matter::powder, 22, 10, 0, 16, false, true},        // flakes
    {Matter::liquid, 64, 64, 63, 40, false, false, 96},  // liquid
    {Matter::liquid, 64, 48, 30, 10, false, false, 32},  // thick
    {Matter::gas, 40, 40, 40, 48, false, false, 48, 1},  // gas
    {Matter::gas, 16, 40, 40, 34, false, false, 48, 1},  // cloud
    {Matter::gas, 0, 0, 0, 52, false, false, 48, 1},     // flame
    {Matter::powder, 64, 0, 0, 0},                       // walks
    {Matter::powder, 64, 24, 0, 0},                      // swims
});
constexpr auto movement_tags = std::to_array<std::string_view>(
    {"solid", "powder", "powder", "powder", "liquid", "liquid", "vapour", "vapour", "flame", "creature", "creature"});
constexpr std::size_t classic_kinds = 4;
static_assert(classic_kinds + motions.size() + 1 == Cell::kinds);

int rounded(double number) {
    return static_cast<int>(std::lround(number));
}

Heat heat_of(double temperature) {
    return clamped_heat(rounded((temperature - room_temperature) * heat_per_degree));
}

/// A chance that is not 0 never rounds to 0.
Chance chance_of(double fraction) {
    return static_cast<Chance>(std::ceil(std::min(fraction, 1.0) * certain));
}

/// What each name and tag stands for.
struct MaterialNames {
    explicit MaterialNames(std::span<const MaterialDefinition> all) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto material = static_cast<Material>(i);
            materials[material_name_key(all[i].name)] = material;
            for (const std::string& tag : all[i].tags) tags[material_name_key(tag)].add(material);
            if (material == Material::empty) continue;
            const Movement moves = all[i].moves.value_or(Movement::solid);
            tags[std::string{movement_tags.at(static_cast<std::size_t>(moves))}].add(material);
            if (moves != Movement::solid) tags["loose"].add(material);
        }
    }

    std::map<std::string, Material> materials;
    std::map<std::string, MaterialSet> tags;
};

/// Makes the row of one material. Every field of the definitions is set.
class RowMaker {
public:
    RowMaker(std::span<const MaterialDefinition> all, const MaterialNames& names, std::size_t index)
        : all_{all}, names_{names}, own_{all[index]} {
        row_.material = static_cast<Material>(index);
        row_.name = own_.name;
        row_.description = *own_.description;
        add_motion(index);
        add_look();
        add_heat();
        add_life();
        add_burning();
        for (std::size_t i = 0; const Reaction& reaction : own_.reactions) add_reaction(reaction, i++);
        add_behaviour();
    }

    [[nodiscard]] MaterialRow take() { return std::move(row_); }

private:
    [[noreturn]] void throw_unknown(std::string_view key, const std::string& name, const std::string& wanted) const {
        std::vector<std::string> known;
        known.reserve(all_.size());
        for (const MaterialDefinition& material : all_) known.push_back(material.name);
        const std::string shown = shown_name(name);
        throw_bad_key(own_, key, "'" + shown + "' is no " + wanted + suggest_name(shown, known));
    }

    [[nodiscard]] std::optional<Material> named(std::string_view key, const std::string& name) const {
        if (name.empty()) return std::nullopt;
        const auto found = names_.materials.find(material_name_key(name));
        if (found == names_.materials.end()) throw_unknown(key, name, "material");
        return found->second;
    }

    [[nodiscard]] MaterialSet tagged(const std::string& tag) const {
        const auto found = names_.tags.find(material_name_key(tag));
        return found == names_.tags.end() ? MaterialSet{} : found->second;
    }

    /// The material that has a name, or else those that have it as a tag. Nature's own never mean a scene's material.
    [[nodiscard]] MaterialSet required(std::string_view key, const std::string& name) const {
        if (name.empty()) throw_bad_key(own_, key, "is missing");
        const auto is_built_in = [](Material material) {
            return static_cast<std::size_t>(material) < nature_definitions().size();
        };
        const auto found = names_.materials.find(material_name_key(name));
        if (found != names_.materials.end() && (is_built_in(found->second) || !is_built_in(row_.material)))
            return MaterialSet{found->second};
        if (tagged(name).empty()) throw_unknown(key, name, "material or tag");
        return tagged(name);
    }

    [[nodiscard]] MaterialSet habitat(const std::string& kind) const {
        const MaterialSet set = required("lives_in", *own_.lives_in) & tagged(kind);
        if (set.empty()) throw_bad_key(own_, "lives_in", "must be a " + kind);
        return set;
    }

    void add_motion(std::size_t index) {
        const auto movement = static_cast<std::size_t>(*own_.moves);
        const bool floats = own_.moves == Movement::powder && *own_.density < 1000;
        row_.motion = index == 0 ? air_motion : (floats ? buoyant_powder : motions.at(movement));
        row_.kind =
            static_cast<Material>(index < classic_kinds ? index : classic_kinds + (floats ? motions.size() : movement));
        row_.is_flame = own_.moves == Movement::flame;
        row_.strength = row_.material == Material::wall ? INT32_MAX : rounded(*own_.strength);
        const double air = *all_.front().density;
        if ((row_.is_liquid() || row_.is_powder()) && *own_.density <= air)
            throw_bad_key(own_, "density", "must be above air's " + format_number(air) + " for what falls");
        if (row_.is_flame && *own_.density >= air)
            throw_bad_key(own_, "density", "must be below air's " + format_number(air) + " for a flame");
        std::set<double> lighter;
        for (const MaterialDefinition& other : all_) {
            if (other.moves != Movement::solid && *other.density < *own_.density) lighter.insert(*other.density);
        }
        (own_.moves == Movement::solid ? row_.debris_weight : row_.weight) =
            static_cast<std::uint8_t>(1 + lighter.size());
    }

    void add_look() {
        const bool is_fiery = own_.finish == Finish::molten || own_.finish == Finish::flame;
        Colour glow = blend(opaque(*own_.colour), is_fiery ? opaque(*own_.deep_colour) : Colour{205, 205, 215}, 80);
        glow.a = static_cast<std::uint8_t>(rounded(255 * *own_.glow));
        row_.look = {*own_.finish, opaque(*own_.colour), opaque(*own_.deep_colour), glow,
                     static_cast<std::uint8_t>(rounded(255 * *own_.opacity))};
    }

    void add_heat() {
        row_.conducts = static_cast<std::uint8_t>(std::ceil(127 * *own_.conducts));
        if (const auto hot = named("hot_becomes", *own_.hot_becomes))
            row_.hot = {heat_of(*own_.hot_at), *hot, rounded(*own_.hot_latent * heat_per_degree)};
        if (const auto cold = named("cold_becomes", *own_.cold_becomes))
            row_.cold = {heat_of(*own_.cold_at), *cold, rounded(*own_.cold_latent * heat_per_degree),
                         all_[static_cast<std::size_t>(*cold)].density > own_.density};
        if (row_.hot && row_.cold && row_.cold->at >= row_.hot->at)
            throw_bad_key(own_, "cold_at", "must be below hot_at, which is " + format_number(*own_.hot_at));
        row_.start_heat = heat_of(*own_.temperature);
        if (row_.start_heat == 0) row_.start_heat = row_.heat_in_room();
    }

    void add_life() {
        row_.leaves = named("leaves", *own_.leaves).value_or(Material::empty);
        row_.leaves_chance = row_.leaves == Material::empty ? 0 : chance_of(*own_.leaves_chance);
        // A powder's state is its shade, so it has only one life.
        const double lives = row_.is_powder() ? 1 : Cell::full_life + 1;
        if (*own_.lifetime > 0) row_.ages = chance_of(lives / (*own_.lifetime * nature_steps_per_second));
        // A word of a liquid or a gas holds its shape for two seconds, and a word of a powder until it is attacked.
        const bool flows = row_.is_liquid() || row_.motion.matter == Matter::gas;
        row_.ages_held = flows ? certain / 16 : row_.ages;
        row_.attacker = named("against", *own_.against).value_or(Material::empty);
        const auto stem = named("grows_stem", *own_.grows_stem);
        if (!stem) return;
        const Material leaves = named("grows_leaves", *own_.grows_leaves).value_or(*stem);
        MaterialSet gives_way = tagged("wet");
        for (const Material material : {Material::empty, leaves}) gives_way.add(material);
        row_.grows = {*stem, leaves, tagged("earth"), gives_way, true};
        row_.ages_held = chance_of(0.29);
        row_.reactions.push_back({tagged("damp"), chance_of(0.02), row_.material, Cell::held_state + Cell::full_life});
    }

    void add_reaction(const Reaction& reaction, std::size_t index) {
        const std::string key = "reactions[" + std::to_string(index) + "].";
        const ReactionRow made{.with = required(key + "with", reaction.with),
                               .chance = chance_of(reaction.chance),
                               .becomes = named(key + "becomes", reaction.becomes),
                               .other_becomes = named(key + "other_becomes", reaction.other_becomes),
                               .weakens = reaction.weakens,
                               .above = heat_of(reaction.above.value_or(min_temperature)),
                               .below = heat_of(reaction.below.value_or(max_temperature)),
                               .heat = rounded(reaction.heat * heat_per_degree)};
        if (!made.becomes && !made.other_becomes && made.heat == 0)
            throw_bad_key(own_, key + "becomes", "is missing, and so are other_becomes and heat: nothing would happen");
        if (made.weakens && (!made.other_becomes || row_.is_powder()))
            throw_bad_key(own_, key + "weakens", "needs other_becomes, and a material that is no powder");
        if (made.chance > 0) row_.reactions.push_back(made);
    }

    // A cell burns while it is hot enough and has air. That needs no state, so burning oil flows, and cooling puts a
    // fire out. The rarest reactions come first, since a cell has only one in a step.
    void add_burning() {
        row_.blast = static_cast<int>(std::ceil(*own_.blast));
        row_.burns = row_.blast > 0 || *own_.burn_time > 0;
        if (!row_.burns) return;
        const auto flame =
            static_cast<Material>(std::ranges::find(all_, Movement::flame, &MaterialDefinition::moves) - all_.begin());
        const MaterialSet flames = tagged("flame");
        const Heat lit = heat_of(*own_.burns_at);
        std::vector<ReactionRow>& reactions = row_.reactions;
        if (row_.blast > 0) {
            const MaterialSet anything = MaterialSet{Material::empty} | tagged("solid") | tagged("loose");
            reactions.push_back({flames, certain, flame, Cell::held_state});
            reactions.push_back(
                {.with = anything, .chance = certain, .becomes = flame, .state = Cell::held_state, .above = lit});
            return;
        }
        if (*own_.flame_temperature <= *own_.burns_at)
            throw_bad_key(own_, "flame_temperature",
                          "must be above burns_at, which is " + format_number(*own_.burns_at));
        const MaterialSet open{Material::empty};
        const MaterialSet air = tagged("air") | flames;
        const double used_up = 1 / (*own_.burn_time * nature_steps_per_second);
        const double left = row_.leaves == Material::empty ? 0 : *own_.leaves_chance;
        const int fierceness = heat_of(*own_.flame_temperature) - lit;
        const double catches = std::min(0.5, 8e6 / (*own_.burns_at * *own_.burns_at * *own_.burns_at * 4));
        reactions.insert(
            reactions.end(),
            {{.with = air, .chance = chance_of(used_up * left), .becomes = row_.leaves, .above = lit},
             {.with = air, .chance = chance_of(used_up * (1 - left)), .becomes = flame, .above = lit},
             {.with = open,
              .chance = chance_of(*own_.sparks / nature_steps_per_second),
              .other_becomes = flame,
              .throws = true,
              .above = lit},
             {.with = flames, .chance = chance_of(catches), .below = lit, .heat = lit + fierceness / 2},
             {.with = tagged("wet"), .chance = row_.is_liquid() ? 0 : certain / 2, .above = lit, .heat = -fierceness},
             {.with = air,
              .chance = certain / 3,
              .above = lit,
              .below = static_cast<Heat>(lit + fierceness * 3 / 4),
              .heat = fierceness / 3},
             {.with = open, .chance = certain / 4, .other_becomes = flame, .above = lit}});
        std::erase_if(reactions, [](const ReactionRow& reaction) { return reaction.chance == 0; });
    }

    void behave(std::string_view key, Behaviour behaviour, const MaterialSet& acts_on = {}) {
        if (row_.behaviour != Behaviour::none)
            throw_bad_key(own_, key,
                          "a material can be only one of a creature, a heater, porous, a cloner or a conveyor");
        if (behaviour > Behaviour::keeps_heat && behaviour < Behaviour::walks && !row_.fixed())
            throw_bad_key(own_, key, "is only for a solid");
        row_.behaviour = behaviour;
        row_.acts_on = acts_on;
    }

    void add_behaviour() {
        if (own_.moves == Movement::walks)
            behave("moves", Behaviour::walks, own_.lives_in->empty() ? MaterialSet{} : habitat("powder"));
        if (own_.moves == Movement::swims) behave("moves", Behaviour::swims, habitat("liquid"));
        if (*own_.keeps_temperature) behave("keeps_temperature", Behaviour::keeps_heat);
        if (*own_.porous) behave("porous", Behaviour::seeps, tagged("liquid"));
        if (*own_.copies) behave("copies", Behaviour::copies, tagged("loose"));
        row_.pace = rounded(*own_.conveys / nature_steps_per_second * certain);
        if (row_.pace != 0) behave("conveys", Behaviour::conveys, tagged("loose"));
    }

    std::span<const MaterialDefinition> all_;
    const MaterialNames& names_;
    const MaterialDefinition& own_;
    MaterialRow row_;
};

}  // namespace

SharedPack nature_pack_with(std::vector<MaterialDefinition> own) {
    std::vector<MaterialDefinition> all = nature_definitions();
    all.insert(all.end(), own.begin(), own.end());
    all = resolved(std::move(all));
    const MaterialNames names{all};
    std::vector<MaterialRow> rows;
    rows.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) rows.push_back(RowMaker{all, names, i}.take());
    for (const MaterialRow& lettered : rows_of(Rules::elements))
        rows[static_cast<std::size_t>(lettered.material)].letter = lettered.letter;
    return std::make_shared<Pack>(Rules::nature, std::move(rows), std::move(own));
}

}  // namespace sandglyph::detail
