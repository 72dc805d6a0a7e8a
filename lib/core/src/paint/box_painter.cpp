#include "paint/box_painter.hpp"

#include "paint/finishes.hpp"
#include "world/cell_bits.hpp"

namespace sandglyph::detail {
namespace {

std::uint8_t opacity_in_box(const MaterialRow& row, Cell cell) {
    const unsigned full = row.look.opacity;
    return static_cast<std::uint8_t>(passes_light(row) && !cell.held() ? full * (cell.life() + 2) / 9 : full);
}

/// The colour of a cell in a box, with its opacity as alpha.
Colour colour_in_box(const MaterialRow& row, Cell cell, Voxel position, std::uint64_t step) {
    const Look& look = row.look;
    Colour colour = lightened(blend(look.lit, look.deep, row.is_liquid() ? 60 : 0), texture_of(row, cell, position));
    // A voxel's face has less light than a flat scene's surface.
    if (look.finish == Finish::rock) colour = lightened(colour, 22);
    if (glow_of(row, cell).a > 0)
        colour = flickering(look.finish == Finish::vapour ? vapour_colour(row, cell) : colour, row,
                            {cell, row.material}, position, step);
    colour.a = opacity_in_box(row, cell);
    return colour;
}

Colour floor_colour(Voxel position) {
    return (position.x / 8 + position.z / 8) % 2 == 0 ? Colour{66, 60, 76} : Colour{60, 55, 70};
}

}  // namespace

bool BoxPainter::shows(const World& world, const BoxView& view) const {
    return view_ == view && glow_shown_ == flicker_step(world) && shown_.bounds() == world.cells().bounds() &&
           std::memcmp(shown_.values().data(), world.cells().values().data(), shown_.values().size()) == 0;
}

BoxPainter::Side BoxPainter::side_toward(Voxel out, Voxel u, Voxel v, const Projection& projection) const {
    // The sun is above the front left.
    const float light = out.y != 0 ? 1 : 0.74F - 0.11F * static_cast<float>(out.x) - 0.1F * static_cast<float>(out.z);
    return {{projection.along(u), projection.along(v)},
            {std::max(out.x, 0), std::max(out.y, 0), std::max(out.z, 0)},
            light_.offset_of(out),
            light_.offset_of(u),
            light_.offset_of(v),
            light};
}

void BoxPainter::clear(const BoxView& view, float scale) {
    const int side = std::max(2, round_to_int(scale + 0.5F));
    if (glow_side_ != side || all_ != rect_of(view.size)) {
        glow_side_ = side;
        all_ = rect_of(view.size);
        pixels_.reset(all_, transparent);
        bloom_.emplace(Grid{view.size, side}, 0.6F);
    }
    glows_.reset(rect_of(Grid{view.size, side}.cells()), transparent);
    for (int y = 0; y < all_.bottom; ++y)
        pixels_.fill({0, y, all_.right, y + 1}, sky_colour(background_, y, all_.bottom));
}

Picture BoxPainter::paint(const World& world, const BoxView& view) {
    if (shows(world, view)) return {view.size, pixels_.values(), {}};
    view_ = view;
    glow_shown_ = flicker_step(world);
    shown_ = world.cells();
    light_.update(world, round_to_int(view.cut * static_cast<float>(world.depth())));

    const Projection projection{view, world.bounds()};
    const Voxel to_eye = projection.toward_eye();
    constexpr Voxel x_axis{1, 0, 0};
    constexpr Voxel y_axis{0, 1, 0};
    constexpr Voxel z_axis{0, 0, 1};
    const Frame frame{projection,
                      {side_toward({to_eye.x, 0, 0}, z_axis, y_axis, projection),
                       side_toward({0, 0, to_eye.z}, x_axis, y_axis, projection),
                       side_toward({0, to_eye.y, 0}, x_axis, z_axis, projection)},
                      world.bounds(),
                      world.step_number(),
                      world.pack(),
                      for_each_cell_byte([&](Cell any) { return world.pack()[any.kind()].look.opacity < 255; })};
    clear(view, projection.scale());
    occlusion_.reset(projection, view.size);
    transmittance_.reset(view.size, glow_side_);
    visible_.clear();
    vectorised([&] {
        for (int slice = 0; slice < world.depth(); ++slice) {
            for (int y = 0; y <= world.size().height; ++y)
                find_in_row(frame, y, to_eye.z < 0 ? slice : world.depth() - 1 - slice);
        }
    });
    vectorised([this, frame] {
        std::for_each(visible_.rbegin(), visible_.rend(), [&](const VisibleCell& cell) { paint_cell(frame, cell); });
    });
    if (glow_shown_) {
        for_each_point(glows_.bounds(), [&](Point square) {
            if (glows_[square].a > 0) bloom_->shed(centre_of(square), glows_[square]);
        });
        Damage unused{{}};
        bloom_->paint(pixels_, unused);
    }
    return {view.size, pixels_.values(), {&all_, 1}};
}

bool BoxPainter::is_exposed(const Frame& frame, const Cell* cell, const Side& side) {
    const Cell before = cell[side.out];
    // The tests are joined without a branch, since foam makes each a toss of a coin.
    return (static_cast<int>(!cell->is(before.kind())) &
            static_cast<int>(frame.is_see_through[std::bit_cast<std::uint8_t>(before)]) &
            static_cast<int>(!side.face.is_edge_on())) != 0;
}

// Eight cells at a time are skipped if they are empty, or if each has the material of all three cells in front of it.
inline void BoxPainter::find_in_row(const Frame& frame, int y, int z) {
    constexpr std::uint64_t material_bits = 0x0f * one_in_each_byte;
    const Cell* const row = light_.cells() + light_.offset_of({0, y, z});
    const int width = frame.box.face.right;
    const bool rightward = frame.projection.toward_eye().x < 0;
    for (int done = 0; done < width; done += 8) {
        const int count = std::min(8, width - done);
        const int left = rightward ? done : width - done - count;
        if (count == 8) {
            const std::uint64_t own = load_eight(row + left);
            std::uint64_t differing = 0;
            for (const Side& side : frame.sides) differing |= own ^ load_eight(row + left + side.out);
            if (own == 0 || (differing & material_bits) == 0) continue;
        }
        for (int i = 0; i < count; ++i) {
            const int x = left + (rightward ? i : count - 1 - i);
            if (!row[x].is(Material::empty)) note_if_visible(frame, row + x, {x, y, z});
        }
    }
}

inline void BoxPainter::note_if_visible(const Frame& frame, const Cell* cell, Voxel position) {
    const Look& look = frame.pack[cell->kind()].look;
    const Vec2 middle = frame.projection.middle_of(position);
    // The floor is always painted, so that a transparent background never shows through it.
    if (position.y < frame.box.face.bottom && transmittance_.hides(middle)) return;
    float exposed_area = 0;
    unsigned exposed_sides = 0;
    for (unsigned index = 0; const Side& side : frame.sides) {
        const auto exposed = static_cast<unsigned>(is_exposed(frame, cell, side));
        exposed_area += static_cast<float>(exposed) * side.face.area();
        exposed_sides |= exposed << index++;
    }
    if (exposed_sides == 0 || !occlusion_.shows(middle)) return;
    visible_.push_back({position, exposed_sides, transmittance_.transmittance_at(middle)});
    if (look.opacity == 255) return occlusion_.mark(middle);
    // Vapour is painted whole.
    const float whole_area = frame.sides[0].face.area() + frame.sides[1].face.area() + frame.sides[2].face.area();
    transmittance_.add(middle, static_cast<float>(opacity_in_box(frame.pack[cell->kind()], *cell)) / 255,
                       look.finish == Finish::vapour ? whole_area : exposed_area);
}

inline void BoxPainter::paint_cell(const Frame& frame, const VisibleCell& visible) {
    const Voxel position = visible.position;
    const std::ptrdiff_t offset = light_.offset_of(position);
    const Cell cell = light_.cells()[offset];
    const MaterialRow& row = frame.pack[cell.kind()];
    const Colour colour =
        contains(frame.box, position) ? colour_in_box(row, cell, position, frame.step) : floor_colour(position);
    Colour deep = contains(frame.box, position) ? row.look.deep : colour;
    deep.a = colour.a;
    const Colour glow = glow_of(row, cell);
    const Vec2 middle = frame.projection.middle_of(position);
    const auto square_side = static_cast<float>(glow_side_);
    const Point square{floor_to_int(middle.x / square_side), floor_to_int(middle.y / square_side)};
    if (contains(glows_.bounds(), square)) glows_[square] = blend(glows_[square], glow, opacity_of(colour));
    if (row.look.finish == Finish::vapour) return occlusion_.tint(pixels_, middle, colour);

    const float own_light = saturate(static_cast<float>(glow.a) / 190);
    // What is seen through water, glass or steam needs less detail.
    const float evenness = 0.04F + (1 - visible.transmittance) / 2;
    for (unsigned index = 0; const Side& side : frame.sides) {
        if ((visible.exposed_sides >> index++ & 1U) == 0) continue;
        const std::uint8_t* const level = light_.levels() + offset + side.out;
        const auto light_at = [&](std::ptrdiff_t u, std::ptrdiff_t v) {
            const int sum = level[0] + level[u] + level[v] + level[u + v];
            return mix(side.light * (0.25F / BoxLight::full) * static_cast<float>(sum), 1, mix(0.2F, 1, own_light));
        };
        const std::array lights{light_at(-side.u, -side.v), light_at(side.u, -side.v), light_at(-side.u, side.v),
                                light_at(side.u, side.v)};
        // Shade takes on the material's deep colour; an even loss would look like mud.
        const Colour tinted =
            blend(colour, deep, weight_of(saturate(1.1F - 0.28F * (lights[0] + lights[1] + lights[2] + lights[3]))));
        side.face.paint(pixels_, frame.projection.corner_of(position + side.corner), tinted, lights, evenness);
    }
}

}  // namespace sandglyph::detail
