#include <sandglyph/scene.hpp>

#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "packs/packs.hpp"
#include "scene/internals.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cassert>
#include <string>

namespace sandglyph {

Scene::Scene(Size size, std::uint64_t seed, Rules rules) {
    detail::check_canvas(size);
    state_ = std::make_unique<State>(State{{size, seed, detail::pack_of(rules)}});
    set_physics(rules == Rules::nature);
}

Scene Scene::box(Size size, int depth, std::uint64_t seed) {
    detail::check_box(size, depth);
    Scene scene{{1, 1}};
    scene.state_->world = detail::World{size, seed, detail::pack_of(Rules::elements), depth};
    return scene;
}

Scene::Scene(const Scene& other) : state_{std::make_unique<State>(*other.state_)} {}

Scene& Scene::operator=(const Scene& other) {
    *this = Scene{other};
    return *this;
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::step() {
    detail::World& world = state_->world;
    const detail::StepRandom random = world.random();
    std::optional<detail::SceneWord>& word = state_->word;
    if (physics()) {
        const std::vector<Force> forces = state_->physics.take_due_forces();
        if (word) word->feel(forces, world);
        state_->physics.begin_step(world, forces);
    }
    world.step();
    if (state_->sources_on) detail::pour(*this, random);
    const std::vector<Force> explosions = physics() ? state_->physics.end_step(world) : std::vector<Force>{};
    if (!word) return;
    word->meet(state_->physics.projectiles, world.pack());
    word->feel(explosions, world);
    word->step(world);
}

void Scene::exert(Force force) {
    if (!physics()) throw Error{"a force needs physics"};
    if (force.radius <= 0) return;
    force.radius = std::min(force.radius, Force::max_radius);
    const double speed = std::max({1.0, std::fabs(force.velocity.x), std::fabs(force.velocity.y)});
    const double slowed = std::min(1.0, Force::max_speed / speed);
    force.velocity = {static_cast<int>(force.velocity.x * slowed), static_cast<int>(force.velocity.y * slowed)};
    const bool may_reach = detail::contains(detail::grown(detail::rect_of(size()), 2 * force.radius), force.centre);
    std::vector<Force>& forces = state_->physics.forces;
    if (may_reach && forces.size() < detail::Physics::max_forces) forces.push_back(force);
}

bool Scene::physics() const {
    return state_->world.has_physics();
}

void Scene::set_physics(bool on) {
    if (on == physics()) return;
    if (depth() > 0) throw Error{"a box cannot have physics"};
    state_->physics.land_all(state_->world);
    state_->physics.forces.clear();
    state_->world.set_physics(on);
}

void Scene::place_word(const Stencil& stencil, Point centre) {
    const auto clamped = [](int value) { return std::clamp(value, -2 * detail::max_side, 2 * detail::max_side); };
    const Rect own = stencil.bounds();
    const Point shift = detail::shift_to_centre(own, {clamped(centre.x), clamped(centre.y)});
    detail::Array2D<Colour> shape{detail::overlap(detail::moved_by(own, shift), detail::rect_of(size()))};
    detail::for_each_point(shape.bounds(), [&](Point cell) {
        shape[cell] = stencil.at({cell.x - shift.x, cell.y - shift.y});
    });
    detail::SceneInternals::place_word(*this, shape);
}

void detail::SceneInternals::place_word(Scene& scene, const Array2D<Colour>& shape) {
    assert(encloses(rect_of(scene.size()), shape.bounds()));
    if (scene.depth() > 0) throw Error{"a box cannot hold a living word"};
    if (std::ranges::none_of(shape.values(), &Colour::a)) throw Error{"the word has no grain on the grid"};
    if (scene.state_->word) return scene.state_->word->become(shape);
    scene.state_->word.emplace(shape, scene.size(), scene.state_->word_options);
    scene.state_->world.carry_colours();
}

void Scene::remove_word() {
    if (!state_->word) return;
    state_->world.for_each_word_grain([&](Point cell) { state_->world.set(detail::to_voxel(cell), {}); });
    const auto is_dyed = [](const detail::Projectile& projectile) { return projectile.particle.colour != transparent; };
    if (!state_->world.any_dyed() && std::ranges::none_of(state_->physics.projectiles.all(), is_dyed))
        state_->world.drop_colours();
    state_->word.reset();
}

Options Scene::word_options() const {
    return *state_->word_options;
}

void Scene::set_word_options(const Options& options) {
    detail::check_options(options);
    Options applied = detail::SceneWord::default_options();
    for (const OptionInfo& option : option_table()) {
        if (option.applies_to.contains(OptionUse::living_word)) option.copy(applied, options);
    }
    if (applied == *state_->word_options) return;
    state_->word_options = std::make_shared<Options>(std::move(applied));
    if (state_->word) state_->word->set_options(state_->word_options);
}

std::optional<Phase> Scene::word_phase() const {
    return state_->word ? std::optional{state_->word->sand().phase()} : std::nullopt;
}

Size Scene::size() const {
    return state_->world.size();
}

int Scene::depth() const {
    return state_->world.depth();
}

Material Scene::at(Point cell, int slice) const {
    const Voxel voxel{cell.x, cell.y, slice};
    return state_->world.material_at(detail::contains(state_->world.bounds(), voxel) ? voxel : Voxel{-1, 0, 0});
}

double Scene::temperature(Point cell) const {
    const double heat = detail::contains(detail::rect_of(size()), cell) ? state_->world.heat_at(cell) : 0;
    return detail::room_temperature + heat / detail::heat_per_degree;
}

void Scene::copy_cells(std::span<Material> out, Rect area, int slice) const {
    detail::check_corners(area);
    if (area.empty()) return;
    // In 64 bits, since the sides of a rectangle can be further apart than an int can count.
    const auto columns = static_cast<std::uint64_t>(std::int64_t{area.right} - area.left);
    const auto rows = static_cast<std::uint64_t>(std::int64_t{area.bottom} - area.top);
    if (out.size() / columns < rows) throw Error{"the buffer is too small for the rectangle"};

    const detail::World& world = state_->world;
    const bool in_box = slice >= 0 && slice < world.bounds().back;
    const Rect inside = in_box ? detail::overlap(area, detail::rect_of(size())) : Rect{};
    if (inside != area) std::ranges::fill(out.first(static_cast<std::size_t>(columns * rows)), at({-1, 0}));
    if (inside.empty()) return;
    for (int y = inside.top; y < inside.bottom; ++y) {
        const auto row = static_cast<std::uint64_t>(std::int64_t{y} - area.top);
        const auto column = static_cast<std::uint64_t>(std::int64_t{inside.left} - area.left);
        Material* const first = &out[static_cast<std::size_t>(row * columns + column)];
        if (world.pack().is_wide()) {
            std::ranges::copy(world.materials().row(y, inside.left, inside.right), first);
        } else {
            std::ranges::transform(world.cells().row(world.position_of({0, y, slice}).y, inside.left, inside.right),
                                   first, &detail::Cell::kind);
        }
    }
}

std::size_t Scene::count(Material material) const {
    if (!materials().has(material)) return 0;
    const std::size_t on_grid = state_->world.count(material);
    const detail::Projectiles& projectiles = state_->physics.projectiles;
    if (material == Material::empty) return on_grid - std::min(on_grid, projectiles.all().size());
    return on_grid + projectiles.count(material);
}

std::uint64_t Scene::step_number() const {
    return state_->world.step_number();
}

std::uint64_t Scene::seed() const {
    return state_->world.seed();
}

void Scene::set_seed(std::uint64_t seed) {
    state_->world.set_seed(seed);
}

Edges Scene::edges() const {
    return state_->world.edges();
}

void Scene::set_edges(Edges edges) {
    state_->world.set_edges(edges);
}

const std::vector<Source>& Scene::sources() const {
    return state_->sources;
}

const std::vector<Emitter>& Scene::emitters() const {
    return state_->emitters;
}

bool Scene::sources_on() const {
    return state_->sources_on;
}

void Scene::set_sources_on(bool on) {
    state_->sources_on = on;
}

void Scene::set_sources(std::vector<Source> sources) {
    if (sources.size() > max_sources) throw Error{"sources: a scene holds at most " + std::to_string(max_sources)};
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const std::string label = "sources[" + std::to_string(i) + "]";
        detail::check_range(sources[i].cell.x, {0, size().width - 1.0}, label + ".x");
        detail::check_range(sources[i].cell.y, {0, size().height - 1.0}, label + ".y");
        detail::check_range(sources[i].slice, {0, state_->world.bounds().back - 1.0}, label + ".slice");
        detail::check_range(sources[i].chance, {1, 100}, label + ".chance");
        state_->world.pack().check(sources[i].material);
        if (!materials()[sources[i].material].moves)
            throw Error{label + ".material: a source pours only what moves, such as sand or water"};
    }
    state_->sources = std::move(sources);
}

void Scene::set_emitters(std::vector<Emitter> emitters) {
    if (emitters.size() > max_emitters) throw Error{"emitters: a scene holds at most " + std::to_string(max_emitters)};
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        const std::string label = "emitters[" + std::to_string(i) + "]";
        detail::check_range(emitters[i].rate, {1, Emitter::full_rate}, label + ".rate");
        detail::check_range(emitters[i].direction, {-180, 180}, label + ".direction");
        detail::check_range(emitters[i].speed, {0, Force::max_speed}, label + ".speed");
        state_->world.pack().check(emitters[i].material);
    }
    state_->emitters = std::move(emitters);
}

}  // namespace sandglyph
