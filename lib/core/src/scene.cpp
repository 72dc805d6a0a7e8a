#include <sandglyph/scene.hpp>

#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "world/world.hpp"

#include <sandglyph/error.hpp>

#include <string>

namespace sandglyph {

Scene::Scene(Size size, std::uint64_t seed) {
    detail::check_canvas(size);
    world_ = std::make_unique<detail::World>(size, seed);
}

Scene::Scene(const Scene& other)
    : world_{std::make_unique<detail::World>(*other.world_)},
      sources_{other.sources_},
      sources_on_{other.sources_on_} {}

Scene& Scene::operator=(const Scene& other) {
    *this = Scene{other};
    return *this;
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::step() {
    const detail::Chance chance = world_->chance();
    world_->step();
    if (!sources_on_) return;
    for (const Source& source : sources_) {
        if (at(source.cell) != Material::empty || !chance.pours(source.cell, source.chance)) continue;
        world_->set(source.cell, chance.particle(source.material, source.cell));
    }
}

Size Scene::size() const {
    return world_->size();
}

Material Scene::at(Point cell) const {
    return world_->cells()[detail::contains(detail::rect_of(size()), cell) ? cell : Point{-1, 0}].material();
}

std::size_t Scene::count(Material material) const {
    return world_->count(material);
}

std::uint64_t Scene::step_number() const {
    return world_->step_number();
}

std::uint64_t Scene::seed() const {
    return world_->seed();
}

void Scene::set_seed(std::uint64_t seed) {
    world_->set_seed(seed);
}

Edges Scene::edges() const {
    return world_->edges();
}

void Scene::set_edges(Edges edges) {
    world_->set_edges(edges);
}

void Scene::set_sources(std::vector<Source> sources) {
    if (sources.size() > max_sources) throw Error{"sources: a scene holds at most " + std::to_string(max_sources)};
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const std::string label = "sources[" + std::to_string(i) + "]";
        detail::check_range(sources[i].cell.x, {0, size().width - 1.0}, label + ".x");
        detail::check_range(sources[i].cell.y, {0, size().height - 1.0}, label + ".y");
        detail::check_range(sources[i].chance, {1, 100}, label + ".chance");
        if (!detail::row_of(sources[i].material).pours) throw Error{label + ".material: a source pours sand or water"};
    }
    sources_ = std::move(sources);
}

}  // namespace sandglyph
