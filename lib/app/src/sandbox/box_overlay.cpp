#include "app/sandbox/box_overlay.hpp"

#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"
#include "ui/sandbox/marks.hpp"
#include "ui/sandbox/palette.hpp"

namespace sandglyph::player {
namespace {

using namespace detail;

void draw_cuboid(const OrbitCamera& orbit, Cuboid cuboid, ImU32 colour) {
    const Rect face = cuboid.face;
    const auto corner = [&](unsigned bits) {
        return to_imgui(
            orbit.corner_of({(bits & 1U) != 0 ? face.right : face.left, (bits & 2U) != 0 ? face.bottom : face.top,
                             (bits & 4U) != 0 ? cuboid.back : cuboid.front}));
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) marks().AddLine(corner(from), corner(from | axis), colour);
        }
    }
}

void draw_solid(const OrbitCamera& orbit, const Shape& shape, Cuboid box, ImU32 colour) {
    ShapeInternals::for_each_run(shape, box, [&](CellRun run) {
        if (!marks_have_room()) return;
        const sf::Vector2f half = (orbit.centre_of({1, 0, 0}) - orbit.centre_of({})) / 2.0F;
        marks().AddLine(to_imgui(orbit.centre_of(run.first) - half),
                        to_imgui(orbit.centre_of(run.first + Voxel{run.length, 0, 0}) - half), colour,
                        orbit.cell_size());
    });
}

/// A sphere or a cuboid can have millions of cells, so only its outline is drawn.
void draw_preview(SandboxContext& context, Voxel cursor) {
    const ToolChoice& choice = context.toolbox.choice();
    const Voxel from = context.toolbox.stroke() ? context.toolbox.stroke()->path.front() : cursor;
    if (choice.draws(ShapeKind::disc)) {
        const ImVec2 centre = to_imgui(context.orbit.centre_of(from));
        const float radius =
            static_cast<float>(dragged_width(from, cursor, choice.brush.size)) * context.orbit.cell_size() / 2;
        marks().AddCircleFilled(centre, radius, preview_colour(choice.brush.material, 50));
        draw_ring(centre, radius);
    } else if (choice.draws(ShapeKind::rectangle)) {
        draw_cuboid(context.orbit, joined(cuboid_of(from), cuboid_of(dragged_corner(from, cursor, choice.brush.size))),
                    preview_colour(Material::empty, 200));
    } else {
        draw_solid(context.orbit, context.toolbox.preview_shape(cursor), context.grid(),
                   preview_colour(Material::empty, 34));
    }
}

/// A disc on whatever lies under the cursor, with a thread up to it.
void draw_shadow(OrbitCamera& orbit, const Scene& scene, Voxel cursor, float radius) {
    constexpr int corners = 24;
    Voxel ground = cursor;
    while (ground.y < scene.size().height && scene.at({ground.x, ground.y}, ground.z) == Material::empty) ++ground.y;
    const sf::Vector2f centre = (orbit.corner_of(ground) + orbit.corner_of(ground + Voxel{1, 0, 1})) / 2.0F;
    std::array<ImVec2, corners> outline;
    for (float turns = 0; ImVec2 & corner : outline) {
        corner = to_imgui(centre + sf::Vector2f{cosine(turns), sine(turns) * sine(orbit.view().pitch / 360)} * radius);
        turns += 1.0F / corners;
    }
    marks().AddConvexPolyFilled(outline.data(), corners, IM_COL32(0, 0, 0, 130));
    marks().AddPolyline(outline.data(), corners, IM_COL32(255, 255, 255, 90), ImDrawFlags_Closed, 1.0F);
    marks().AddLine(to_imgui(centre), to_imgui(orbit.centre_of(cursor)), IM_COL32(255, 255, 255, 120));
}

}  // namespace

void lay_out_box_overlay(SandboxContext& context, std::optional<Voxel> cursor) {
    const Scene& scene = context.editor.scene();
    OrbitCamera& orbit = context.orbit;
    const ToolChoice& choice = context.toolbox.choice();
    const Cuboid box = bounds_of(scene);
    for (const Source& source : scene.sources())
        draw_ring(to_imgui(orbit.centre_of({source.cell.x, source.cell.y, source.slice})), source_marker_radius(),
                  swatch_of(source.material));
    for (int number = 1; const Emitter& emitter : scene.emitters()) {
        if (choice.tool != Tool::shape && choice.tool != Tool::move) break;
        const Cuboid bounds = ShapeInternals::bounds(emitter.shape);
        draw_cuboid(orbit, bounds, preview_colour(brush_of(emitter).material, 200));
        draw_number(to_imgui(orbit.centre_of(bounds.middle())), number++);
    }
    if (!cursor) return;
    draw_cuboid(orbit, box, IM_COL32(255, 255, 255, 16));
    draw_cuboid(orbit, {{0, orbit.level(), box.face.right, orbit.level() + 1}, 0, box.back},
                IM_COL32(255, 255, 255, 40));
    if (!contains(box, *cursor)) return;
    const bool round = choice.tool == Tool::brush || choice.tool == Tool::line;
    const float radius = std::max(em(0.3F), static_cast<float>(round ? choice.brush.size : 1) * orbit.cell_size() / 2);
    draw_shadow(orbit, scene, *cursor, radius);
    if (const auto& stroke = context.toolbox.stroke(); stroke && stroke->tool == Tool::line) {
        marks().AddLine(to_imgui(orbit.centre_of(stroke->path.front())), to_imgui(orbit.centre_of(*cursor)),
                        preview_colour(stroke->brush.material), 2 * radius);
    }
    draw_preview(context, *cursor);
    marks().AddCircleFilled(to_imgui(orbit.centre_of(*cursor)), radius, preview_colour(choice.brush.material, 70));
    draw_ring(to_imgui(orbit.centre_of(*cursor)), radius);
}

}  // namespace sandglyph::player
