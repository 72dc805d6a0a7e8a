#include "ground/pile.hpp"

#include "base/maths.hpp"
#include "base/random.hpp"
#include "ground/floor.hpp"
#include "ground/roll.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::detail {

Pile::Pile(Size grid, const Options& options)
    : world_{{grid.width, floor_row(grid, options)}, options.seed},
      surface_(static_cast<std::size_t>(grid.width), world_.size().height),
      slope_{slope_of(options.pile_angle)},
      slump_{grid, options} {
    world_.carry_colours();
    if (options.stage == ShapeStage::ground) dune_.emplace(grid, options);
}

void Pile::set_options(Size grid, const Options& options) {
    slope_ = slope_of(options.pile_angle);
    slump_ = Slump{grid, options};
    if (dune_) dune_->set_options(options);
}

Rebound Pile::rebound(const Grain& grain) const {
    constexpr int reach = 4;
    const int column = column_of(grain);
    const int drop = surface(std::min(column + reach, world_.size().width - 1)) - surface(std::max(column - reach, 0));
    return {resting_y(column), std::clamp(static_cast<float>(drop) / (2 * reach), -1.0F, 1.0F)};
}

// The grain rolls to where it rests. If that column is full to the top, it takes the nearest that is not.
bool Pile::add(int column, Colour colour, std::uint32_t random_bits) {
    const int width = world_.size().width;
    const int rest = roll({column, surface(column)}, slope_, width, random_bits, [&](int x, Point /*from*/) {
                         return surface(x);
                     }).x;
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

bool Pile::set_obstacles(std::span<const Rect> areas, const Drop& drop) {
    if (std::ranges::equal(areas, obstacles_)) return false;
    const auto for_each_cell = [&](auto&& visit) {
        for (const Rect area : obstacles_) for_each_point(overlap(area, rect_of(world_.size())), visit);
    };
    for_each_cell([&](Point cell) { world_.set(to_voxel(cell), {}); });
    obstacles_.assign(areas.begin(), areas.end());

    std::vector<std::pair<Point, Colour>> buried;
    for_each_cell([&](Point cell) {
        if (world_.holds_word_grain(cell)) buried.emplace_back(cell, world_.colours()[cell]);
        world_.set(to_voxel(cell), Cell{Material::wall});
    });
    for (const auto& [cell, colour] : buried) {
        Point top = cell;
        while (top.y > 0 && world_.cells()[top].is(Material::wall)) --top.y;
        if (!terrain().insert(top, colour)) drop(cell, colour);
    }
    mark_changed();
    return true;
}

bool Pile::settle(const Drop& drop) {
    if (dune_) {
        const bool slid = dune_->settle();
        changed_ |= slid;
        return slid;
    }
    const bool has_sand = count() > 0;
    // A Terrain does not say what it has changed.
    changed_ |= disturbed_ && (has_sand || had_sand_);
    had_sand_ = has_sand;
    if (disturbed_ && !has_sand) return false;

    const bool dropped = disturbed_ && drop_unsupported(drop);
    const bool slumped = slump_.step(world_);
    if (!disturbed_ && !slumped && !reshaped_) return false;
    const Rect used = world_.used();
    for (int column = used.left; column < used.right; ++column) find_surface(column);
    reshaped_ = false;
    changed_ = true;
    return !disturbed_ || dropped || slumped || world_.awake();
}

// The sand rule would let such sand sink at one speed, as a block.
bool Pile::drop_unsupported(const Drop& drop) {
    bool dropped = false;
    const Rect used = world_.used();
    const auto is_free = [&](int x, int y) { return world_.cells()[{x, y}].is(Material::empty); };
    for (int y = std::min(used.bottom, world_.size().height - 2) - 1; y >= used.top; --y) {
        for (int x = used.left; x < used.right; ++x) {
            if (!world_.cells()[{x, y}].is(Material::sand) || !is_free(x, y + 1) || !is_free(x, y + 2)) continue;
            drop({x, y}, world_.colours()[{x, y}]);
            world_.set(Voxel{x, y}, {});
            dropped = true;
        }
    }
    return dropped;
}

Colour Pile::take(Point cell) {
    const Colour colour = world_.colours()[cell];
    world_.set(to_voxel(cell), {});
    if (cell.y == surface(cell.x)) find_surface(cell.x);
    reshaped_ = changed_ = true;
    return colour;
}

// Picks the highest of a few random columns. Heights are measured against a line of dunes, so that the pile is not
// worn down flat.
std::optional<Point> Pile::top_near(int column, std::uint32_t random_bits) const {
    if (count() == 0) return std::nullopt;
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
        random_bits = hash32(random_bits + 1);
        const int other = std::clamp(centre + round_to_int(reach * signed_unit(random_bits)), 0, grid.width - 1);
        if (tries == 0 || surface(column) == grid.height ||
            (surface(other) < grid.height && depth(other) < depth(column)))
            column = other;
    }
    if (surface(column) == grid.height)
        column = static_cast<int>(std::ranges::min_element(surface_) - surface_.begin());
    const Point top{column, surface(column)};
    // The highest thing in a disturbed pile may be an obstacle.
    return world_.cells()[top].is(Material::sand) ? std::optional{top} : std::nullopt;
}

void Pile::drain() {
    const std::size_t grains = count();
    const auto columns = static_cast<std::uint32_t>(world_.size().width);
    for (std::size_t left = std::min(grains, grains / 24 + columns / 16 + 1); left > 0; --left) {
        const std::uint32_t bits = hash32(static_cast<std::uint32_t>(grains + left));
        if (dune_) {
            dune_->take(dune_->peek(unit(bits), hash32(bits)));
        } else if (const auto top = top_near(static_cast<int>(bits % columns), bits)) {
            take(*top);
        }
    }
}

void Pile::clear() {
    assert(!disturbed_);
    changed_ |= count() != 0;
    world_.clear();
    if (dune_) dune_->clear();
    std::ranges::fill(surface_, world_.size().height);
    slump_.restart();
    reshaped_ = false;
}

void Pile::find_surface(int column) {
    int& row = surface_[static_cast<std::size_t>(column)];
    while (world_.cells()[{column, row}].is(Material::empty)) ++row;
    while (row > 0 && !world_.cells()[{column, row - 1}].is(Material::empty)) --row;
}

}  // namespace sandglyph::detail
