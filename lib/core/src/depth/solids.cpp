#include "depth/solids.hpp"

namespace sandglyph::detail {
namespace {

constexpr std::size_t expected_pieces = 1024;

std::size_t cells_to_reserve(Size grid, Rect bounds) {
    return area_of(grown(bounds, Relief::margin_for(static_cast<float>(std::min(grid.width, grid.height)))));
}

Rect bounds_of_grains(const StandingGrains& standing) {
    const Rect cells = standing.bounds();
    const auto is_grain = [](Colour colour) { return colour.a != 0; };
    Rect found;
    for (int y = cells.top; y < cells.bottom; ++y) {
        const std::span<const Colour> row = standing.colours().row(y, cells.left, cells.right);
        const auto before = std::ranges::find_if(row, is_grain) - row.begin();
        if (before == cells.width()) continue;
        const auto after = std::find_if(row.rbegin(), row.rend(), is_grain) - row.rbegin();
        found = joined(found, {cells.left + static_cast<int>(before), y, cells.right - static_cast<int>(after), y + 1});
    }
    return found;
}

}  // namespace

Solids::Solids(Size grid, const Options& options, Rect bounds)
    : erodes_{options.stage != ShapeStage::bed},

      strata_{options.surface == Surface::plain ? 0.0F : 1},
      piece_stroke_{26 * point_size(grid)},
      shape_relief_{{options.seed, Stream::ripple}, cells_to_reserve(grid, bounds)},
      atlas_{{options.seed, Stream::fracture}, options.clumps > 0 ? cells_to_reserve(grid, bounds) : 0} {
    pieces_.reserve(expected_pieces);
    patches_.reserve(expected_pieces);
}

void Solids::carve_shape(const StandingGrains& standing, float depth) {
    shape_.reset();
    if (standing.count() == 0) return;
    // Only what is left is traced, and only the gaps near it have a say in its form.
    const int margin = Relief::margin_for(standing.stroke());
    const Rect left = erodes_ ? bounds_of_grains(standing) : standing.bounds();
    const Rect cells = overlap(grown(left, 3 * margin / 2), standing.bounds());
    const Rect bounds = grown(cells, margin);
    shape_relief_.grains.reset(bounds, transparent);
    shape_relief_.grains.copy(standing.colours(), cells);
    shape_relief_.cracks.reset(standing.cracked() ? bounds : Rect{}, 0);
    if (standing.cracked()) shape_relief_.cracks.copy(standing.cracks(), cells);
    const Relief::Patch patch{grown(left, 4), {}};
    shape_relief_.carve({&patch, 1}, {standing.stroke(), depth, strata_, erodes_});
    shape_ = Solid{&shape_relief_, grown(left, 3), depth, {}, {}, {}};
}

Rect Solids::shelve(const Clumps& clumps, int margin) {
    patches_.assign(clumps.bodies().size(), {});
    for (const Clumps::Member& member : clumps.members())
        patches_[member.body].cells = joined(patches_[member.body].cells, rect_of(member.cell.unpacked()));
    constexpr int shelf_length = 512;
    Rect used;
    Point next;
    for (Relief::Patch& patch : patches_) {
        if (patch.cells.empty()) continue;
        const Rect cells = grown(patch.cells, margin);
        if (next.x + cells.width() > shelf_length) next = {0, used.bottom};
        patch.shift = {next.x - cells.left, next.y - cells.top};
        patch.cells = moved_by(cells, patch.shift);
        used = joined(used, patch.cells);
        next.x += cells.width();
    }
    return used;
}

// Every empty cell round a piece counts as a gap, so that it is worn on all sides, as a rock is.
void Solids::carve_pieces(const SandView& sand, float depth) {
    pieces_.clear();
    const Clumps& clumps = sand.bodies;
    if (clumps.members().empty()) return;
    const int margin = Relief::margin_for(piece_stroke_) / 2 + 2;
    const Rect used = shelve(clumps, margin);
    atlas_.grains.reset(grown(used, Relief::margin_for(piece_stroke_)), transparent);
    atlas_.cracks.reset({}, 0);
    for (const Clumps::Member& member : clumps.members()) {
        const Relief::Patch& patch = patches_[member.body];
        const Point cell{member.cell.unpacked().x + patch.shift.x, member.cell.unpacked().y + patch.shift.y};
        if (atlas_.grains[{patch.cells.left, patch.cells.top}] == transparent)
            atlas_.grains.fill(patch.cells,
                               {static_cast<std::uint8_t>(member.colour.r | 1U), member.colour.g, member.colour.b, 0});
        atlas_.grains[cell] = opaque(member.colour);
    }
    atlas_.carve(patches_, {piece_stroke_, depth, strata_, true});

    for (std::size_t index = 0; index < patches_.size(); ++index) {
        const Relief::Patch& patch = patches_[index];
        if (patch.cells.empty()) continue;
        const Clumps::Body& body = clumps.bodies()[index];
        const Basis rotation = body.rotation.turned(body.spin * -sand.tick_fraction);
        const Vec2 centre = body.home + to_vec2(patch.shift);
        const float thickness = std::min(body.depth, 2.4F * body.radius);
        const Vec3 origin =
            body.position - body.velocity * sand.tick_fraction - rotation.to_world({centre.x, centre.y, thickness / 2});
        pieces_.push_back({&atlas_, grown(patch.cells, 2 - margin), thickness, origin, rotation, patch.shift});
    }
}

}  // namespace sandglyph::detail
