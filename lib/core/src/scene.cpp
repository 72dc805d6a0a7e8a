#include <sandglyph/scene.hpp>

#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "scene/internals.hpp"

#include <sandglyph/error.hpp>

#include <string>

namespace sandglyph {

Scene::Scene(Size size, std::uint64_t seed, Rules rules) {
    detail::check_canvas(size);
    world_ = std::make_unique<detail::World>(size, seed, rules);
}

Scene Scene::box(Size size, int depth, std::uint64_t seed) {
    detail::check_box(size, depth);
    Scene scene{{1, 1}};
    *scene.world_ = detail::World{size, seed, Rules::elements, depth};
    return scene;
}

Scene::Scene(const Scene& other)
    : world_{std::make_unique<detail::World>(*other.world_)},
      word_{other.word_ ? std::make_unique<detail::SceneWord>(*other.word_) : nullptr},
      sources_{other.sources_},
      emitters_{other.emitters_},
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
    if (sources_on_) pour(chance);
    if (word_) word_->step(*world_);
}

void Scene::place_word(const Stencil& stencil, Point centre) {
    const auto near = [](int place) { return std::clamp(place, -2 * detail::max_side, 2 * detail::max_side); };
    const Rect own = stencil.bounds();
    const Point shift = detail::shift_to_centre(own, {near(centre.x), near(centre.y)});
    detail::Plane<Colour> shape{detail::overlap(
        {own.left + shift.x, own.top + shift.y, own.right + shift.x, own.bottom + shift.y}, detail::rect_of(size()))};
    detail::for_each_point(shape.bounds(), [&](Point cell) {
        shape[cell] = stencil.at({cell.x - shift.x, cell.y - shift.y});
    });
    detail::SceneInternals::place_word(*this, shape);
}

void detail::SceneInternals::place_word(Scene& scene, const Plane<Colour>& shape) {
    if (scene.depth() > 0) throw Error{"a box cannot hold a living word"};
    if (std::ranges::none_of(shape.values(), &Colour::a)) throw Error{"the word has no grain on the grid"};
    if (scene.word_) return scene.word_->become(shape);
    scene.word_ = std::make_unique<SceneWord>(shape, scene.size());
    scene.world_->set_colours(World::Colours::carried);
}

void Scene::remove_word() {
    if (!word_) return;
    world_->for_each_coloured([&](Point cell) { world_->set(detail::to_voxel(cell), {}); });
    world_->set_colours(detail::World::Colours::none);
    word_.reset();
}

std::optional<Phase> Scene::word_phase() const {
    return word_ ? std::optional{word_->word().phase()} : std::nullopt;
}

Size Scene::size() const {
    return world_->size();
}

int Scene::depth() const {
    return world_->depth();
}

Material Scene::at(Point cell, int slice) const {
    const Voxel place{cell.x, cell.y, slice};
    return world_->at(detail::contains(world_->bounds(), place) ? place : Voxel{-1, 0, 0}).material();
}

Rules Scene::rules() const {
    return world_->rules();
}

void Scene::set_rules(Rules rules) {
    if (rules == world_->rules()) return;
    if (depth() > 0) throw Error{"a box has the elements rules"};
    for (const detail::MaterialRow& row : detail::materials) {
        if (count(row.material) > 0) detail::check_material(rules, row.material);
    }
    for (const Source& source : sources_) detail::check_material(rules, source.material);
    for (const Emitter& emitter : emitters_) detail::check_material(rules, emitter.material);
    *world_ = world_->under(rules);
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
        detail::check_range(sources[i].slice, {0, world_->bounds().back - 1.0}, label + ".slice");
        detail::check_range(sources[i].chance, {1, 100}, label + ".chance");
        detail::check_material(rules(), sources[i].material);
        if (!detail::pours(rules(), sources[i].material))
            throw Error{label + ".material: a source pours only what moves, such as sand or water"};
    }
    sources_ = std::move(sources);
}

void Scene::set_emitters(std::vector<Emitter> emitters) {
    if (emitters.size() > max_emitters) throw Error{"emitters: a scene holds at most " + std::to_string(max_emitters)};
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        detail::check_range(emitters[i].rate, {1, Emitter::full_rate}, "emitters[" + std::to_string(i) + "].rate");
        detail::check_material(rules(), emitters[i].material);
    }
    emitters_ = std::move(emitters);
}

}  // namespace sandglyph
