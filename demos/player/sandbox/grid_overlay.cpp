#include "sandbox/grid_overlay.hpp"

#include "base/rects.hpp"
#include "window/theme.hpp"
#include "world/materials.hpp"

#include <algorithm>
#include <string>

namespace player {
namespace {

using sandglyph::Point;

constexpr ImU32 outline = IM_COL32(255, 255, 255, 225);
constexpr ImU32 outline_shadow = IM_COL32(0, 0, 0, 150);

ImDrawList& canvas() {
    return *ImGui::GetBackgroundDrawList();
}

ImVec2 corner_of(const Camera& camera, int x, int y) {
    return to_imgui(camera.to_window(sf::Vector2f{sf::Vector2i{x, y}}));
}

ImU32 ghost_of(sandglyph::Material material) {
    sandglyph::Colour colour = material == sandglyph::Material::empty ? sandglyph::Colour{255, 255, 255}
                                                                      : sandglyph::detail::row_of(material).lit;
    colour.a = 110;
    return to_imgui(colour);
}

/// Light on dark, so that it shows on any material.
void draw_ring(ImVec2 centre, float radius, ImU32 colour) {
    canvas().AddCircle(centre, radius, outline_shadow, 0, em(0.22F));
    canvas().AddCircle(centre, radius, colour, 0, em(0.1F));
}

/// A closed edge is a line, and an open one is none.
void draw_edges(const Camera& camera, const sandglyph::Scene& scene) {
    if (scene.edges() == sandglyph::Edges::open) return;
    const float gap = em(0.06F);
    const ImVec2 near = corner_of(camera, 0, 0);
    const ImVec2 far = corner_of(camera, scene.size().width, scene.size().height);
    canvas().AddRect({near.x - gap, near.y - gap}, {far.x + gap, far.y + gap}, theme::line, 0, 0, 2 * gap);
}

void draw_sources(const Camera& camera, const sandglyph::Scene& scene, bool numbered) {
    for (int number = 1; const sandglyph::Source& source : scene.sources()) {
        const ImVec2 centre = to_imgui(camera.centre_of(source.cell));
        draw_ring(centre, source_marker_radius(),
                  scene.sources_on() ? to_imgui(sandglyph::detail::row_of(source.material).lit) : theme::quiet);
        if (numbered)
            canvas().AddText({centre.x + em(0.6F), centre.y - em(0.5F)}, theme::text, std::to_string(number).c_str());
        ++number;
    }
}

/// An even brush is centred on a cell's corner.
ImVec2 brush_centre(const Camera& camera, Point cell, int size) {
    return size % 2 == 0 ? corner_of(camera, cell.x + 1, cell.y + 1) : to_imgui(camera.centre_of(cell));
}

void draw_brush(const Camera& camera, Point cell, int size) {
    draw_ring(brush_centre(camera, cell, size), std::max(em(0.2F), static_cast<float>(size) * camera.cell_size() / 2),
              outline);
}

void draw_word(const Camera& camera, const sandglyph::Stencil& word, Point centre, ImU32 colour) {
    constexpr int most_runs = 12'000;  // within the 16-bit indices of a draw list
    const sandglyph::Rect shape = word.bounds();
    const Point shift = sandglyph::detail::shift_to_centre(shape, centre);
    int runs = 0;
    for (int y = shape.top; y < shape.bottom; ++y) {
        for (int x = shape.left; x < shape.right && runs < most_runs; ++x) {
            const int start = x;
            while (word.at({x, y}).a != 0) ++x;
            if (x == start) continue;
            canvas().AddRectFilled(corner_of(camera, start + shift.x, y + shift.y),
                                   corner_of(camera, x + shift.x, y + 1 + shift.y), colour);
            ++runs;
        }
    }
}

void draw_tool(Workbench& bench, Point cursor) {
    const Camera& camera = bench.camera;
    const ToolChoice& choice = bench.toolbox.choice();
    if (const auto& stroke = bench.toolbox.stroke(); stroke && stroke->tool == Tool::line) {
        const int size = stroke->brush.size;
        canvas().AddLine(brush_centre(camera, stroke->start, size), brush_centre(camera, stroke->end, size),
                         ghost_of(stroke->brush.material), static_cast<float>(size) * camera.cell_size());
        draw_brush(camera, stroke->start, size);
    }
    draw_brush(camera, cursor, choice.tool == Tool::brush || choice.tool == Tool::line ? choice.brush.size : 1);
    if (!choice.takes_word()) return;
    try {
        draw_word(camera, *bench.toolbox.word_shape(), cursor,
                  ghost_of(choice.tool == Tool::word ? choice.brush.material : sandglyph::Material::empty));
    } catch (const sandglyph::Error&) {
        // A word that is half typed has no ghost; stamping it gives the reason.
    }
}

}  // namespace

float source_marker_radius() {
    return em(0.4F);
}

void lay_out_grid_overlay(Workbench& bench, std::optional<Point> cursor, bool by_keyboard) {
    const sandglyph::Scene& scene = bench.editor.scene();
    draw_edges(bench.camera, scene);
    draw_sources(bench.camera, scene, bench.toolbox.choice().tool == Tool::source);
    if (!cursor) return;
    if (by_keyboard) {
        constexpr ImU32 guide = IM_COL32(255, 255, 255, 56);
        const ImVec2 centre = to_imgui(bench.camera.centre_of(*cursor));
        const ImVec2 near = corner_of(bench.camera, 0, 0);
        const ImVec2 far = corner_of(bench.camera, scene.size().width, scene.size().height);
        canvas().AddLine({near.x, centre.y}, {far.x, centre.y}, guide);
        canvas().AddLine({centre.x, near.y}, {centre.x, far.y}, guide);
    }
    draw_tool(bench, *cursor);
}

}  // namespace player
