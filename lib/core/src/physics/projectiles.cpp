#include "physics/projectiles.hpp"

namespace sandglyph::detail {

void Projectiles::add(const Projectile& projectile) {
    list_.push_back(projectile);
    ++counts_[static_cast<std::size_t>(projectile.particle.material)];
    if (!occupied_.empty()) occupied_[offset_in(mapped_, projectile.cell())] = true;
}

void Projectiles::launch(Point cell, Particle particle, FixedVelocity velocity) {
    Projectile projectile{.position = middle_of_cell(cell), .particle = particle};
    projectile.set_velocity(velocity);
    add(projectile);
}

void Projectiles::spout(Point cell, Particle particle, FixedVelocity velocity, RandomSequence& rng) {
    launch(cell, particle, velocity);
    Projectile& projectile = list_.back();
    projectile.position.x += rng.spread(subcells / 2 - 1);
    projectile.position.y += rng.spread(subcells / 2 - 1);
    projectile.late = static_cast<std::uint8_t>(rng.below(256));
}

void Projectiles::lift(const MatterGrid& grid, Point cell, FixedVelocity velocity) {
    if (full()) return;
    Particle particle = grid.take(cell);
    particle.cell.forget_move();
    launch(cell, particle, velocity);
}

void Projectiles::map(Size grid) {
    if (!occupied_.empty()) return;
    mapped_ = rect_of(grid);
    occupied_.resize(area_of(mapped_));
    for (const Projectile& projectile : list_) occupied_[offset_in(mapped_, projectile.cell())] = true;
}

bool Projectiles::any_in(Point cell, Size grid) {
    if (list_.empty()) return false;
    map(grid);
    return occupied_[offset_in(mapped_, cell)];
}

void Projectiles::erase_in(std::span<const Point> cells, Size grid) {
    if (cells.empty()) return;
    map(grid);
    for (const Point cell : cells) occupied_[offset_in(mapped_, cell)] = false;
    update([&](const Projectile& projectile) -> bool { return occupied_[offset_in(mapped_, projectile.cell())]; });
}

}  // namespace sandglyph::detail
