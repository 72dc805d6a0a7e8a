#include "base/names.hpp"
#include "base/strings.hpp"
#include "packs/packs.hpp"
#include "scene/internals.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

// A Scene's rules and materials, and changes to them.
namespace sandglyph {

Rules Scene::rules() const {
    return state_->world.rules();
}

MaterialTable Scene::materials() const {
    return state_->world.pack().table();
}

Material Scene::material(std::string_view name) const {
    if (const MaterialInfo* const found = materials().find(name)) return found->material;
    std::vector<std::string> names;
    for (const MaterialInfo& known : materials()) names.emplace_back(known.name);
    throw Error{"the " + std::string{detail::name_of(rules())} + " rules have no " + std::string{name} +
                detail::suggest_name(name, names)};
}

const std::vector<MaterialDefinition>& Scene::definitions() const {
    return state_->world.pack().own();
}

void Scene::define(const std::vector<MaterialDefinition>& materials) {
    if (materials.empty()) return;
    if (rules() != Rules::nature) throw Error{"materials of a scene's own need the nature rules"};
    std::vector<MaterialDefinition> own = definitions();
    const auto key_of = [](const MaterialDefinition& material) { return detail::material_name_key(material.name); };
    const auto earlier = std::ssize(own);
    for (const MaterialDefinition& material : materials) {
        const auto same = std::ranges::find(own.begin(), own.begin() + earlier, key_of(material), key_of);
        if (same == own.begin() + earlier) {
            own.push_back(material);
        } else {
            *same = material;
        }
    }
    detail::SceneInternals::set_pack(*this, detail::nature_pack_with(std::move(own)));
}

void Scene::set_rules(Rules rules) {
    if (rules == state_->world.rules()) return;
    if (depth() > 0) throw Error{"a box has the elements rules"};
    const detail::SharedPack& pack = detail::pack_of(rules);
    if (const std::string lacking = detail::materials_lacking(*this, *pack); !lacking.empty())
        throw Error{"the " + std::string{detail::name_of(rules)} + " rules have no " + lacking};
    detail::SceneInternals::set_pack(*this, pack);
    if (rules == Rules::nature) set_physics(true);
}

std::string detail::materials_lacking(const Scene& scene, const Pack& pack) {
    std::string names;
    for (const MaterialInfo& row : scene.materials()) {
        const auto emits = [&](const Emitter& emitter) { return brush_of(emitter).material == row.material; };
        const bool is_used = scene.count(row.material) > 0 || std::ranges::any_of(scene.emitters(), emits) ||
                             std::ranges::count(scene.sources(), row.material, &Source::material) > 0;
        if (is_used && pack.table().find(row.name) == nullptr) names.append(names.empty() ? "" : ", ").append(row.name);
    }
    return names;
}

void detail::SceneInternals::set_pack(Scene& scene, const SharedPack& pack) {
    Scene::State& state = *scene.state_;
    const SharedPack old = state.world.shared_pack();
    if (old == pack) return;
    std::vector<Material> renumbered;
    for (const MaterialRow& row : old->rows()) {
        const MaterialInfo* const found = pack->table().find(row.name);
        // A material that has been renamed has the same place, with a name that is new.
        const bool is_renamed = pack->rules() == old->rules() && pack->rows().size() == old->rows().size() &&
                                old->table().find((*pack)[row.material].name) == nullptr;
        renumbered.push_back(found != nullptr ? found->material : (is_renamed ? row.material : Material::empty));
    }
    const auto renumber = [&](Material material) { return renumbered[static_cast<std::size_t>(material)]; };
    state.world = state.world.with_pack(pack, renumbered);
    state.physics.projectiles.replace_particles([&](Particle particle) {
        // Only the block rules have sparks.
        const bool goes_out = (*old)[particle.material].is_flame && !pack->has_blocks();
        Particle adopted = pack->adopted(particle, renumber(particle.material), *old);
        // Only an explosive can be lit.
        if ((*pack)[adopted.material].blast == 0) adopted.cell.forget_move();
        return goes_out ? Particle{} : adopted;
    });
    for (Source& source : state.sources) source.material = renumber(source.material);
    std::erase_if(state.sources, [&](const Source& source) { return !pack->table()[source.material].moves; });
    std::erase_if(state.emitters, [&](const Emitter& emitter) {
        return brush_of(emitter).material != Material::empty && renumber(emitter.material) == Material::empty;
    });
    for (Emitter& emitter : state.emitters) emitter.material = renumber(emitter.material);
}

}  // namespace sandglyph
