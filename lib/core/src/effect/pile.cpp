#include "effect/pile.hpp"

#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/units.hpp"

#include <utility>

namespace sandglyph::detail {
namespace {

constexpr float steepest_angle = 45;

float slope_of(float degrees) {
    return degrees >= steepest_angle ? 1 : sine(degrees / 360) / cosine(degrees / 360);
}

}  // namespace

Pile::Pile(Size grid, const Options& options)
    : world_{grid, options.seed, World::Colours::carried},
      light_{grid, options},
      surface_(static_cast<std::size_t>(grid.width), grid.height),
      slope_{slope_of(options.pile_angle)},
      // The rule moves sand one cell a pass, so a finer grid needs more passes to slump at the same speed.
      passes_per_tick_{options.slump_passes * 3 * point_size(grid)} {}

float Pile::downhill(int column) const {
    constexpr int reach = 4;
    const int drop = surface(std::min(column + reach, world_.size().width - 1)) - surface(std::max(column - reach, 0));
    return std::clamp(static_cast<float>(drop) / (2 * reach), -1.0F, 1.0F);
}

bool Pile::add(int column, Colour colour, std::uint32_t chance) {
    const int width = world_.size().width;
    const int rest = slope_ < 1 ? roll(column, chance) : column;
    for (int distance = 0; distance < width; ++distance) {
        for (const int x : {rest - distance, rest + distance}) {
            if (x < 0 || x >= width || surface(x) == 0) continue;
            world_.set({x, surface(x) - 1}, Cell{Material::sand}, colour);
            find_surface(x);
            reshaped_ = true;
            return true;
        }
    }
    return false;
}

// A grain rolls on while the ground a few cells aside is lower than the pile's slope allows. Each looks its own
// distance: with one distance for all, the pile would be a staircase.
int Pile::roll(int column, std::uint32_t chance) const {
    const std::uint32_t bits = scramble(chance);
    const int reach = 4 + static_cast<int>((bits >> 1U) % 7);
    // A third of a cell less, since the grains that stop soonest have the most say in the slope.
    const auto most_drop = static_cast<int>(slope_ * static_cast<float>(reach) - 0.33F);
    const int last = world_.size().width - 1;
    const auto next = [&](int side) {
        const int beside = std::clamp(column + side, 0, last);
        if (surface(beside) > surface(column) + 1) return beside;
        const int ahead = std::clamp(column + side * reach, 0, last);
        return surface(ahead) - surface(column) > most_drop ? ahead : column;
    };
    // Every move is downhill, so this ends.
    for (int side = (bits & 1U) != 0 ? 1 : -1, refusals = 0; refusals < 2;) {
        const int to = next(side);
        if (to == column) side = -side;
        refusals = to == column ? refusals + 1 : 0;
        column = to;
    }
    return column;
}

void Pile::slump() {
    bool changed = std::exchange(reshaped_, false);
    passes_owed_ += passes_per_tick_;
    const auto passes = static_cast<int>(passes_owed_);
    passes_owed_ -= static_cast<float>(passes);
    for (int pass = 0; pass < passes; ++pass) changed |= world_.step();
    if (!changed) return;

    const Rect used = world_.used();
    for (int column = used.left; column < used.right; ++column) find_surface(column);
    lit_ = false;
    ++revision_;
}

void Pile::relight() {
    if (!std::exchange(lit_, true)) light_.update(surface_, world_.used());
}

Colour Pile::take(Point cell) {
    const Colour colour = light_.lit(world_.colours()[cell], cell);
    world_.set(cell, {});
    if (cell.y == surface(cell.x)) find_surface(cell.x);
    reshaped_ = true;
    ++revision_;
    return colour;
}

// The highest of a few columns, measured against a line of dunes, so that it is not worn down flat.
std::optional<Point> Pile::top_near(int column, std::uint32_t chance) const {
    if (world_.count(Material::sand) == 0) return std::nullopt;
    const Size grid = world_.size();
    const auto reach = static_cast<float>(grid.height) / 6;
    const auto depth = [&](int at) {
        const auto ridges = [&](float length) {
            const float along = static_cast<float>(at) / length;
            return length * std::abs(along - std::floor(along) - 0.5F);
        };
        return static_cast<float>(surface(at)) - 0.3F * ridges(1.9F * reach) - 0.17F * ridges(0.83F * reach);
    };
    for (int tries = 0, centre = column; tries < 5; ++tries) {
        chance = scramble(chance + 1);
        const int other = std::clamp(centre + round_to_int(reach * signed_unit(chance)), 0, grid.width - 1);
        if (tries == 0 || surface(column) == grid.height ||
            (surface(other) < grid.height && depth(other) < depth(column)))
            column = other;
    }
    if (surface(column) == grid.height)
        column = static_cast<int>(std::ranges::min_element(surface_) - surface_.begin());
    return Point{column, surface(column)};
}

void Pile::clear() {
    if (count() != 0) ++revision_;
    world_.clear();
    std::ranges::fill(surface_, world_.size().height);
    passes_owed_ = 0;
    faded_ = 0;
    reshaped_ = false;
    lit_ = true;
}

void Pile::find_surface(int column) {
    int& row = surface_[static_cast<std::size_t>(column)];
    while (world_.cells()[{column, row}].is(Material::empty)) ++row;
    while (row > 0 && !world_.cells()[{column, row - 1}].is(Material::empty)) --row;
}

}  // namespace sandglyph::detail
