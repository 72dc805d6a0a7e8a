#include "app/sandbox/toolbox.hpp"

#include "scene/capsule.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>

namespace sandglyph::app {

using namespace detail;

namespace {

int cells_between(Voxel a, Voxel b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

/// Fire that does not paint over would find no empty cell in a pool of oil, so it takes the place of whatever burns.
void set_alight(Scene& scene, const Capsule& stroke, Material flame) {
    World& world = SceneInternals::world(scene);
    if (!scene.materials().has(flame) || !world.pack()[flame].is_flame) return;
    for_each_voxel(stroke.reach(world.bounds()), [&](Voxel cell) {
        if (stroke.holds(cell) && world.row_at(cell).burns) world.put(cell, world.pack().fresh(flame));
    });
}

Point scaled_to(Point way, double length) {
    const double factor = length / std::hypot(way.x, way.y);
    return {static_cast<int>(way.x * factor), static_cast<int>(way.y * factor)};
}

}  // namespace

void Toolbox::press(Voxel cell, bool erasing, int reach) {
    cancel();
    Brush brush = choice_.brush;
    if (erasing) brush.material = Material::empty;
    if (!choice_.draws(ShapeKind::polygon) || erasing) forget_corners();
    const Point flat{cell.x, cell.y};
    const bool on_grid = contains(bounds_of(editor_.scene()), cell);

    switch (choice_.tool) {
        case Tool::brush:
            stroke_ = Stroke{Tool::brush, brush, {cell}};
            paint(cell, cell);
            break;
        case Tool::line: stroke_ = Stroke{Tool::line, brush, {cell}}; break;
        case Tool::fill: apply([=](Scene& scene) { scene.fill(flat, brush.material, cell.z); }); break;
        case Tool::source:
            if (on_grid) toggle_source(cell, brush.material, reach);
            break;
        case Tool::word:
            apply([brush, shape = maker_.shape(choice_, {&cell, 1}, editor_.scene())](Scene& scene) {
                scene.stamp(shape, brush);
            });
            break;
        case Tool::living_word:
            if (erasing) remove_word();
            if (!erasing && on_grid) place_word(flat);
            break;
        case Tool::shape:
            if (erasing) return grab_emitter(cell, true, reach);
            if (choice_.kind == ShapeKind::polygon) return add_corner(cell, reach);
            stroke_ = Stroke{Tool::shape, brush, {cell}};
            break;
        case Tool::move: grab_emitter(cell, erasing, reach); break;
        case Tool::heat:
        case Tool::cool:
            // The right button does the opposite.
            stroke_ = Stroke{(choice_.tool == Tool::heat) != erasing ? Tool::heat : Tool::cool, brush, {cell}};
            heat(cell, cell);
            break;
        case Tool::blast: exert({.centre = flat}); break;
        case Tool::blow:
        case Tool::drag:
            stroke_ = Stroke{.tool = choice_.tool, .brush = brush, .path = {cell}, .grip = flat};
            keep_pushing();
            break;
    }
    if (!stroke_) cancel();
}

void Toolbox::drag(Voxel cell) {
    if (!stroke_ || stroke_->path.back() == cell) return;
    const Voxel from = stroke_->path.back();
    if (stroke_->tool == Tool::brush) paint(from, cell);
    if (changes_heat(stroke_->tool)) heat(from, cell);
    if (stroke_->tool == Tool::move && stroke_->emitter < editor_.scene().emitters().size()) {
        std::vector<Emitter> emitters = editor_.scene().emitters();
        emitters[stroke_->emitter].shape = emitters[stroke_->emitter].shape.moved_by(cell - from);
        add_to_action([emitters](Scene& scene) { scene.set_emitters(emitters); });
    }
    stroke_->path.push_back(cell);
}

void Toolbox::hold() {
    if (!stroke_ || used_at_step_ == editor_.scene().step_number()) return;
    if (stroke_->tool == Tool::brush) paint(stroke_->path.back(), stroke_->path.back());
    if (changes_heat(stroke_->tool)) heat(stroke_->path.back(), stroke_->path.back());
    if (is_force(stroke_->tool)) keep_pushing();
}

bool Toolbox::is_blocked() const {
    if (!stroke_ || stroke_->tool != Tool::brush || acting_ || stroke_->brush.paint_over) return false;
    const Voxel cell = stroke_->path.back();
    const Material there = editor_.scene().at({cell.x, cell.y}, cell.z);
    return contains(bounds_of(editor_.scene()), cell) && there != Material::empty && there != stroke_->brush.material;
}

// A force would do nothing without physics, so it turns that on.
void Toolbox::exert(Force force) {
    force.radius = choice_.reach;
    add_to_action([force](Scene& scene) {
        scene.set_physics(true);
        scene.exert(force);
    });
    used_at_step_ = editor_.scene().step_number();
}

void Toolbox::keep_pushing() {
    constexpr int wind_speed = 420;
    constexpr double min_move_to_aim = 4;
    assert(stroke_ && is_force(stroke_->tool));
    Stroke& stroke = *stroke_;
    const Point pointer{stroke.path.back().x, stroke.path.back().y};
    Point way{pointer.x - stroke.grip.x, pointer.y - stroke.grip.y};
    const double distance = std::hypot(way.x, way.y);
    if (stroke.tool == Tool::blow) {
        if (distance >= min_move_to_aim) {
            stroke.wind = way;
            stroke.grip = pointer;
        }
        return exert({.kind = Force::Kind::blow, .centre = pointer, .velocity = scaled_to(stroke.wind, wind_speed)});
    }
    // Half the way in each step smooths a pointer that moves in jerks, so that what is let go is thrown.
    const int steps_per_second = describe(editor_.scene().rules()).steps_per_second;
    const double fastest = 0.9 * Force::max_speed / steps_per_second;
    if (distance > 2) way = scaled_to(way, std::min(fastest, distance / 2 + 1));
    const Point velocity{way.x * steps_per_second, way.y * steps_per_second};
    exert({.kind = Force::Kind::drag, .centre = stroke.grip, .velocity = velocity});
    stroke.grip = {stroke.grip.x + way.x, stroke.grip.y + way.y};
}

void Toolbox::release() {
    if (stroke_ && stroke_->tool == Tool::line) paint(stroke_->path.front(), stroke_->path.back());
    if (stroke_ && stroke_->tool == Tool::shape) {
        const std::vector<Voxel> path = std::move(stroke_->path);
        stroke_.reset();  // The stroke ends even if the shape cannot be placed.
        place_shape(path);
    }
    cancel();
}

void Toolbox::cancel() {
    if (acting_) editor_.end_action();
    acting_ = false;
    stroke_.reset();
}

bool Toolbox::forget_corners() {
    const bool any = !corners_.empty();
    corners_.clear();
    return any;
}

Shape Toolbox::preview_shape(Voxel cursor) {
    if (choice_.tool != Tool::shape && !choice_.takes_word()) return {};
    // A living word is not hidden by the preview of the next.
    const SceneWord* const word = choice_.tool == Tool::living_word ? SceneInternals::word(editor_.scene()) : nullptr;
    if (word != nullptr && contains(word->shape().bounds(), {cursor.x, cursor.y})) return {};
    std::vector<Voxel> path = stroke_ ? stroke_->path : std::vector<Voxel>{};
    if (choice_.draws(ShapeKind::polygon)) path = corners_;
    path.push_back(cursor);
    try {
        return maker_.shape(choice_, path, editor_.scene());
    } catch (const Error&) {
        return {};  // A word that is half typed has no preview; stamping it gives the reason.
    }
}

void Toolbox::add_to_action(Edit edit) {
    if (!acting_) editor_.begin_action();
    acting_ = true;
    editor_.apply(std::move(edit));
}

void Toolbox::add_corner(Voxel cell, int reach) {
    const bool closes =
        corners_.size() >= 3 && (cells_between(cell, corners_.front()) <= reach || cell == corners_.back());
    if (!closes) return corners_.push_back(cell);
    const std::vector<Voxel> corners = std::exchange(corners_, {});
    place_shape(corners);
    cancel();
}

void Toolbox::place_shape(std::span<const Voxel> path) {
    Emitter emitter{maker_.shape(choice_, path, editor_.scene()), choice_.brush.material, choice_.rate, choice_.mode};
    if (editor_.scene().physics() && choice_.speed > 0) {
        emitter.direction = choice_.direction;
        emitter.speed = choice_.speed;
    }
    if (emitter.material == Material::empty)
        emitter = {emitter.shape, Material::sand, emitter.rate, Emitter::Mode::erase};
    if (!choice_.emits) return apply([emitter](Scene& scene) { scene.stamp(emitter.shape, brush_of(emitter)); });
    std::vector<Emitter> emitters = editor_.scene().emitters();
    if (emitters.size() == Scene::max_emitters)
        throw Error{"A scene holds at most " + std::to_string(Scene::max_emitters) + " emitters"};
    // An emitter that is wholly off the grid could not be found again, so it is not added.
    bool shows = false;
    ShapeInternals::for_each_run(emitter.shape, bounds_of(editor_.scene()), [&](CellRun /*run*/) { shows = true; });
    emitters.push_back(emitter);
    if (shows) editor_.act([emitters](Scene& scene) { scene.set_emitters(emitters); });
}

// The smallest emitter that is hit is taken, so that one inside another can be reached.
void Toolbox::grab_emitter(Voxel cell, bool removing, int reach) {
    std::vector<Emitter> emitters = editor_.scene().emitters();
    const auto rank = [&](const Emitter& emitter) {
        const Cuboid bounds = ShapeInternals::bounds(emitter.shape);
        // In a box, an emitter is hit at any height.
        const Voxel position{cell.x, editor_.scene().depth() > 0 ? bounds.face.top : cell.y, cell.z};
        const bool hit = contains({grown(bounds.face, reach), bounds.front - reach, bounds.back + reach}, position);
        return std::pair{!hit, area_of(bounds.face)};
    };
    const auto nearest = std::ranges::min_element(emitters, {}, rank);
    if (nearest == emitters.end() || rank(*nearest).first) return;
    if (!removing) {
        stroke_ = Stroke{Tool::move, {}, {cell}, static_cast<std::size_t>(nearest - emitters.begin())};
        return;
    }
    emitters.erase(nearest);
    editor_.act([emitters](Scene& scene) { scene.set_emitters(emitters); });
}

// An action starts at the first change, so that a click that paints nothing does not wipe out what can be redone.
void Toolbox::apply(Edit painting) {
    if (!acting_) {
        Scene trial = editor_.scene();
        painting(trial);
        const auto same_count = [&](const auto& row) {
            return trial.count(row.material) == editor_.scene().count(row.material);
        };
        if (std::ranges::all_of(trial.materials(), same_count)) return;
    }
    add_to_action(std::move(painting));
}

void Toolbox::paint(Voxel from, Voxel to) {
    apply([=, brush = stroke_->brush](Scene& scene) {
        set_alight(scene, {from, to, brush.size}, brush.material);
        if (scene.depth() == 0) return scene.paint({from.x, from.y}, {to.x, to.y}, brush);
        scene.stamp(Shape::tube(std::array{from, to}, brush.size), brush);
    });
    used_at_step_ = editor_.scene().step_number();
}

void Toolbox::heat(Voxel from, Voxel to) {
    constexpr double degrees_a_step = 25;
    assert(stroke_);
    if (editor_.scene().rules() != Rules::nature)
        throw Error{"Only the nature rules have heat: choose them under World"};
    const Shape shape = Shape::stroke(std::array{Point{from.x, from.y}, Point{to.x, to.y}}, stroke_->brush.size);
    const double degrees = stroke_->tool == Tool::heat ? degrees_a_step : -degrees_a_step;
    add_to_action([shape, degrees](Scene& scene) { scene.heat(shape, degrees); });
    used_at_step_ = editor_.scene().step_number();
}

void Toolbox::place_word(Point cell) {
    editor_.act([cell, word = maker_.stencil(choice_, editor_.scene().size())](Scene& scene) {
        scene.place_word(*word, cell);
    });
}

void Toolbox::remove_word() {
    if (editor_.scene().word_phase()) editor_.act(&Scene::remove_word);
}

void Toolbox::toggle_source(Voxel cell, Material material, int reach) {
    std::vector<Source> sources = editor_.scene().sources();
    const auto distance = [&](const Source& source) {
        return cells_between({source.cell.x, source.cell.y, source.slice}, cell);
    };
    const auto nearest = std::ranges::min_element(sources, {}, distance);
    if (nearest != sources.end() && distance(*nearest) <= reach) {
        sources.erase(nearest);
    } else if (const MaterialTable materials = editor_.scene().materials();
               !materials.has(material) || !materials[material].moves) {
        throw Error{"A source pours only what moves, such as sand or water"};
    } else if (sources.size() == Scene::max_sources) {
        throw Error{"A scene holds at most " + std::to_string(Scene::max_sources) + " sources"};
    } else {
        sources.push_back({.cell = {cell.x, cell.y}, .material = material, .slice = cell.z});
    }
    editor_.act([sources](Scene& scene) { scene.set_sources(sources); });
}

}  // namespace sandglyph::app
