#include "workbench/grid_overlay.hpp"

#include "scene/shape_cells.hpp"
#include "workbench/marks.hpp"
#include "workbench/palette.hpp"

#include <algorithm>
#include <string>

namespace player {
namespace {

using sandglyph::Point;

ImVec2 corner_of(const Camera& camera, int x, int y) {
    return to_imgui(camera.to_window(sf::Vector2f{sf::Vector2i{x, y}}));
}

/// A closed edge is a line, and an open one is none.
void draw_edges(const Camera& camera, const sandglyph::Scene& scene) {
    if (scene.edges() == sandglyph::Edges::open) return;
    const float gap = em(0.06F);
    const ImVec2 near = corner_of(camera, 0, 0);
    const ImVec2 far = corner_of(camera, scene.size().width, scene.size().height);
    marks().AddRect({near.x - gap, near.y - gap}, {far.x + gap, far.y + gap}, theme::line, 0, 0, 2 * gap);
}

void draw_sources(const Camera& camera, const sandglyph::Scene& scene, bool numbered) {
    for (int number = 1; const sandglyph::Source& source : scene.sources()) {
        const ImVec2 centre = to_imgui(camera.centre_of(source.cell));
        draw_ring(centre, source_marker_radius(), scene.sources_on() ? swatch_of(source.material) : theme::quiet);
        if (numbered) draw_number({centre.x + em(0.6F), centre.y - em(0.5F)}, number);
        ++number;
    }
}

/// An even brush is centred on a cell's corner.
ImVec2 brush_centre(const Camera& camera, Point cell, int size) {
    return size % 2 == 0 ? corner_of(camera, cell.x + 1, cell.y + 1) : to_imgui(camera.centre_of(cell));
}

void draw_brush(const Camera& camera, Point cell, int size) {
    draw_ring(brush_centre(camera, cell, size), std::max(em(0.2F), static_cast<float>(size) * camera.cell_size() / 2));
}

void draw_shape(const Camera& camera, const sandglyph::Shape& shape, sandglyph::Size grid, ImU32 colour) {
    using namespace sandglyph::detail;
    ShapeInternals::for_each_run(shape, {rect_of(grid)}, [&](CellRun run) {
        if (!marks_have_room()) return;
        marks().AddRectFilled(corner_of(camera, run.first.x, run.first.y),
                              corner_of(camera, run.first.x + run.length, run.first.y + 1), colour);
    });
}

/// Faint, unless they are being worked on.
void draw_emitters(const Camera& camera, const sandglyph::Scene& scene, bool numbered) {
    for (int number = 1; const sandglyph::Emitter& emitter : scene.emitters()) {
        draw_shape(camera, emitter.shape, scene.size(),
                   ghost_of(sandglyph::detail::brush_of(emitter).material, numbered ? 90 : 26));
        if (!numbered) continue;
        const sandglyph::Rect bounds = sandglyph::detail::ShapeInternals::bounds(emitter.shape).face;
        const ImVec2 far = corner_of(camera, bounds.right, bounds.bottom);
        marks().AddRect(corner_of(camera, bounds.left, bounds.top), far, IM_COL32(255, 255, 255, 120));
        draw_number({far.x + em(0.2F), far.y - em(0.6F)}, number++);
    }
}

void draw_tool(Workbench& bench, Point cursor) {
    const Camera& camera = bench.camera;
    const ToolChoice& choice = bench.toolbox.choice();
    if (const auto& stroke = bench.toolbox.stroke(); stroke && stroke->tool == Tool::line) {
        const int size = stroke->brush.size;
        const Point start{stroke->path.front().x, stroke->path.front().y};
        marks().AddLine(brush_centre(camera, start, size), brush_centre(camera, cursor, size),
                        ghost_of(stroke->brush.material), static_cast<float>(size) * camera.cell_size());
        draw_brush(camera, start, size);
    }
    draw_brush(camera, cursor, choice.tool == Tool::brush || choice.tool == Tool::line ? choice.brush.size : 1);
    draw_shape(camera, bench.toolbox.ghost(sandglyph::detail::to_voxel(cursor)), bench.editor.scene().size(),
               ghost_of(choice.tool == Tool::living_word ? sandglyph::Material::empty : choice.brush.material));
}

}  // namespace

void lay_out_grid_overlay(Workbench& bench, std::optional<Point> cursor, bool by_keyboard) {
    const sandglyph::Scene& scene = bench.editor.scene();
    draw_edges(bench.camera, scene);
    const Tool tool = bench.toolbox.choice().tool;
    draw_sources(bench.camera, scene, tool == Tool::source);
    draw_emitters(bench.camera, scene, tool == Tool::shape || tool == Tool::move);
    if (!cursor) return;
    if (by_keyboard) {
        constexpr ImU32 guide = IM_COL32(255, 255, 255, 56);
        const ImVec2 centre = to_imgui(bench.camera.centre_of(*cursor));
        const ImVec2 near = corner_of(bench.camera, 0, 0);
        const ImVec2 far = corner_of(bench.camera, scene.size().width, scene.size().height);
        marks().AddLine({near.x, centre.y}, {far.x, centre.y}, guide);
        marks().AddLine({centre.x, near.y}, {centre.x, far.y}, guide);
    }
    draw_tool(bench, *cursor);
}

}  // namespace player
