#include "scene/scene_word.hpp"

#include "options/option_table.hpp"
#include "physics/blast.hpp"
#include "physics/physics.hpp"

#include <cstdlib>
#include <utility>

namespace sandglyph::detail {
namespace {

Vec2 in_cells(FixedVelocity velocity) {
    return {static_cast<float>(velocity.x) / subcells, static_cast<float>(velocity.y) / subcells};
}

Impulse impulse_of(const Force& force) {
    const auto radius = static_cast<float>(force.radius);
    const Vec2 centre = to_vec2(force.centre);
    if (force.kind != Force::Kind::blast)
        return {centre, radius, 0, in_cells({per_tick(force.velocity.x), per_tick(force.velocity.y)})};
    // A blast reaches twice as far upward, and this circle holds most of that.
    const float speed = static_cast<float>(speed_of_blast(force.radius)) / subcells;
    return {{centre.x, centre.y - radius / 2}, 1.4F * radius, speed / 3, {0, -speed / 2}};
}

}  // namespace

// Cells are large in a scene, so the air is calm, for the sand to fall where it is aimed.
Options SceneWord::default_options() {
    return {.piled_hold = Seconds{0},
            .snap = true,
            .release_time = Seconds{3},
            .gravity = 1000,
            .turbulence = 60,
            .bounce = 0.15F,
            .surface = Surface::plain,
            .settle = 0,
            .shine = 0};
}

SceneWord::SceneWord(const Array2D<Colour>& shape, Size grid, SharedOptions options)
    : grid_{grid},
      options_{std::move(options)},
      shape_{std::make_shared<Array2D<Colour>>(shape)},
      script_{*options_},
      sand_{grid, *options_, ThreadPool{}} {
    sand_.reset(plan_cells(shape, grid, *options_));
    sand_.use_on_demand_flights();
    if (!script_.starts_unbuilt()) return;
    sand_.collapse({});
    sand_.reform();
}

void SceneWord::set_options(SharedOptions options) {
    const bool replans = invalidated_by(*options_, *options).contains(EffectPart::plan);
    options_ = std::move(options);
    script_ = Script{*options_};
    sand_.set_options(*options_);
    if (replans) sand_.restyle({plan_cells(*shape_, grid_, *options_), grid_, *options_});
}

void SceneWord::become(const Array2D<Colour>& shape) {
    sand_.change_to({plan_cells(shape, grid_, *options_), grid_, *options_});
    shape_ = std::make_shared<Array2D<Colour>>(shape);
    sand_.reform();
}

void SceneWord::step(World& world) {
    // Sand may have far to go through a scene, so the pile is also held until it rests.
    const bool rests = sand_.phase() != Phase::piled || pile_has_rested(world);
    if (rests && script_.hold_is_over(sand_) && !script_.ends_with(sand_.phase(), 0)) sand_.next_phase();
    // With physics the grains roll as they land, as all other sand then does.
    Terrain terrain{world, world.has_physics() ? 0.8F : 1};
    sand_.step(terrain);
    if (!is_hold(sand_.phase()) && script_.phase_is_over(sand_)) sand_.next_phase();
}

void SceneWord::feel(std::span<const Force> forces, World& world) {
    Terrain terrain{world};
    const std::size_t standing = sand_.standing().count();
    for (const Force& force : forces) sand_.apply_impulse(terrain, impulse_of(force));
    if (sand_.standing().count() < standing) sand_.rebuild_gaps();
}

void SceneWord::meet(Projectiles& projectiles, const Pack& pack) {
    constexpr int min_speed_to_chip = 4 * subcells;
    const std::size_t standing = sand_.standing().count();
    projectiles.update([&](Projectile& projectile) {
        const Point cell = projectile.cell();
        const FixedVelocity velocity{projectile.dx, projectile.dy};
        if (projectile.particle.colour.a == 255) {
            sand_.drop(cell, projectile.particle.colour, in_cells(velocity));
            return false;
        }
        const bool is_heavy =
            !projectile.particle.cell.held() && pack.matter_of(projectile.particle.cell) != Matter::gas;
        if (is_heavy && sand_.standing().holds(cell) &&
            std::abs(velocity.x) + std::abs(velocity.y) >= min_speed_to_chip) {
            projectile.set_velocity({velocity.x / 2, velocity.y / 2});
            sand_.knock_loose(cell, in_cells({projectile.dx, projectile.dy}));
        }
        return true;
    });
    if (sand_.standing().count() < standing) sand_.rebuild_gaps();
}

bool SceneWord::pile_has_rested(const World& world) {
    constexpr Tick longest_wait = 20 * ticks_per_second;
    constexpr Tick between_checks = ticks_per_second * 3 / 4;
    const Tick waited = sand_.ticks_in_phase();
    if (waited % between_checks != 0) return waited >= longest_wait;
    std::uint32_t pile = 1;
    world.for_each_word_grain(
        [&](Point cell) { pile = hash32(pile + static_cast<std::uint32_t>(cell.y * grid_.width + cell.x)); });
    const bool unchanged = pile == pile_hash_;
    pile_hash_ = pile;
    return unchanged && waited > 0;
}

}  // namespace sandglyph::detail
