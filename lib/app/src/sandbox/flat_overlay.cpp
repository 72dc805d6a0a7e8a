#include "app/sandbox/flat_overlay.hpp"

#include "scene/shape_cells.hpp"
#include "ui/sandbox/marks.hpp"
#include "ui/sandbox/palette.hpp"

#include <algorithm>
#include <string>

namespace sandglyph::player {
namespace {

ImVec2 corner_of(const FlatCamera& camera, int x, int y) {
    return to_imgui(camera.to_window(sf::Vector2f{sf::Vector2i{x, y}}));
}

/// A closed edge is a line, and an open one is none.
void draw_edges(const FlatCamera& camera, const Scene& scene) {
    if (scene.edges() == Edges::open) return;
    const float gap = em(0.06F);
    const ImVec2 top_left = corner_of(camera, 0, 0);
    const ImVec2 bottom_right = corner_of(camera, scene.size().width, scene.size().height);
    marks().AddRect({top_left.x - gap, top_left.y - gap}, {bottom_right.x + gap, bottom_right.y + gap}, theme::line, 0,
                    0, 2 * gap);
}

void draw_sources(const FlatCamera& camera, const Scene& scene, bool numbered) {
    for (int number = 1; const Source& source : scene.sources()) {
        const ImVec2 centre = to_imgui(camera.centre_of(source.cell));
        draw_ring(centre, source_marker_radius(), scene.sources_on() ? swatch_of(source.material) : theme::quiet);
        if (numbered) draw_number({centre.x + em(0.6F), centre.y - em(0.5F)}, number);
        ++number;
    }
}

/// An even brush is centred on a cell's corner.
ImVec2 brush_centre(const FlatCamera& camera, Point cell, int size) {
    return size % 2 == 0 ? corner_of(camera, cell.x + 1, cell.y + 1) : to_imgui(camera.centre_of(cell));
}

void draw_brush(const FlatCamera& camera, Point cell, int size) {
    draw_ring(brush_centre(camera, cell, size), std::max(em(0.2F), static_cast<float>(size) * camera.cell_size() / 2));
}

void draw_shape(const FlatCamera& camera, const Shape& shape, Size grid, ImU32 colour) {
    using namespace detail;
    ShapeInternals::for_each_run(shape, {rect_of(grid)}, [&](CellRun run) {
        if (!marks_have_room()) return;
        marks().AddRectFilled(corner_of(camera, run.first.x, run.first.y),
                              corner_of(camera, run.first.x + run.length, run.first.y + 1), colour);
    });
}

/// Faint, unless they are being worked on.
void draw_emitters(const FlatCamera& camera, const Scene& scene, bool numbered) {
    for (int number = 1; const Emitter& emitter : scene.emitters()) {
        draw_shape(camera, emitter.shape, scene.size(),
                   preview_colour(detail::brush_of(emitter).material, numbered ? 90 : 26));
        if (!numbered) continue;
        const Rect bounds = detail::ShapeInternals::bounds(emitter.shape).face;
        const ImVec2 bottom_right = corner_of(camera, bounds.right, bounds.bottom);
        marks().AddRect(corner_of(camera, bounds.left, bounds.top), bottom_right, IM_COL32(255, 255, 255, 120));
        draw_number({bottom_right.x + em(0.2F), bottom_right.y - em(0.6F)}, number++);
    }
}

void draw_tool(SandboxContext& context, Point cursor) {
    const FlatCamera& camera = context.camera;
    const ToolChoice& choice = context.toolbox.choice();
    if (const auto& stroke = context.toolbox.stroke(); stroke && stroke->tool == Tool::line) {
        const int size = stroke->brush.size;
        const Point start{stroke->path.front().x, stroke->path.front().y};
        marks().AddLine(brush_centre(camera, start, size), brush_centre(camera, cursor, size),
                        preview_colour(stroke->brush.material), static_cast<float>(size) * camera.cell_size());
        draw_brush(camera, start, size);
    }
    draw_brush(camera, cursor, choice.tool == Tool::brush || choice.tool == Tool::line ? choice.brush.size : 1);
    draw_shape(camera, context.toolbox.preview_shape(detail::to_voxel(cursor)), context.editor.scene().size(),
               preview_colour(choice.tool == Tool::living_word ? Material::empty : choice.brush.material));
}

}  // namespace

void lay_out_grid_overlay(SandboxContext& context, std::optional<Point> cursor, bool by_keyboard) {
    const Scene& scene = context.editor.scene();
    draw_edges(context.camera, scene);
    const Tool tool = context.toolbox.choice().tool;
    draw_sources(context.camera, scene, tool == Tool::source);
    draw_emitters(context.camera, scene, tool == Tool::shape || tool == Tool::move);
    if (!cursor) return;
    if (by_keyboard) {
        constexpr ImU32 guide = IM_COL32(255, 255, 255, 56);
        const ImVec2 centre = to_imgui(context.camera.centre_of(*cursor));
        const ImVec2 top_left = corner_of(context.camera, 0, 0);
        const ImVec2 bottom_right = corner_of(context.camera, scene.size().width, scene.size().height);
        marks().AddLine({top_left.x, centre.y}, {bottom_right.x, centre.y}, guide);
        marks().AddLine({centre.x, top_left.y}, {centre.x, bottom_right.y}, guide);
    }
    draw_tool(context, *cursor);
}

}  // namespace sandglyph::player
