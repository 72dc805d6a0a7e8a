#include "app/sandbox/overlay.hpp"

#include "base/maths.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sandglyph::app {
namespace {

constexpr Colour faint_white(std::uint8_t alpha) {
    return {255, 255, 255, alpha};
}

/// What the marks over a flat scene and those over a box share.
struct Overlay {
    /// Returns the translucent colour in which a tool's material is previewed. The eraser's is white.
    [[nodiscard]] Colour preview_colour(Material material, std::uint8_t alpha = 110) const {
        // For one frame after a change of rules, the brush may still hold a material that they lack.
        if (material == Material::empty || !scene.materials().has(material)) return faint_white(alpha);
        Colour colour = scene.materials()[material].colour;
        colour.a = alpha;
        return colour;
    }

    /// Draws a light ring on a dark one, so that it shows on any material.
    void draw_ring(Vec2 centre, float radius, Colour colour = faint_white(225)) const {
        canvas.circle(centre, radius, {0, 0, 0, 150}, 0.22F * style.em);
        canvas.circle(centre, radius, colour, 0.1F * style.em);
    }

    [[nodiscard]] int tool_width() const {
        return choice.tool == Tool::brush || choice.tool == Tool::line || changes_heat(choice.tool) ? choice.brush.size
                                                                                                    : 1;
    }

    [[nodiscard]] bool edits_emitters() const { return choice.tool == Tool::shape || choice.tool == Tool::move; }

    OverlayCanvas& canvas;
    SandboxModel& model;
    OverlayCanvas::Style style = canvas.style();
    const Scene& scene = model.editor.scene();
    const ToolChoice& choice = model.toolbox.choice();
    const std::optional<Toolbox::Stroke>& stroke = model.toolbox.stroke();
};

struct FlatOverlay : Overlay {
    void draw(std::optional<Voxel> cursor, bool crosshair) const {
        draw_edges();
        draw_sources(choice.tool == Tool::source);
        draw_emitters(edits_emitters());
        if (!cursor) return;
        if (crosshair) draw_crosshair({cursor->x, cursor->y});
        draw_tool({cursor->x, cursor->y});
    }

    /// Closed edges get a line, and open ones get none.
    void draw_edges() const {
        if (scene.edges() == Edges::open) return;
        const Vec2 gap = Vec2{0.06F, 0.06F} * style.em;
        canvas.rectangle(corner_of(0, 0) - gap, grid_end() + gap, style.frame, 2 * gap.x);
    }

    void draw_sources(bool numbered) const {
        for (int number = 1; const Source& source : scene.sources()) {
            const Vec2 centre = model.camera.centre_of(source.cell);
            draw_ring(centre, style.source_radius(),
                      scene.sources_on() ? scene.materials()[source.material].colour : style.muted);
            if (numbered) canvas.number(centre + Vec2{0.6F, -0.5F} * style.em, number++);
        }
    }

    /// Emitters are faint unless they are `numbered`, as they are while the user works on them.
    void draw_emitters(bool numbered) const {
        for (int number = 1; const Emitter& emitter : scene.emitters()) {
            draw_shape(emitter.shape, preview_colour(detail::brush_of(emitter).material, numbered ? 90 : 26));
            if (!numbered) continue;
            const Rect bounds = detail::ShapeInternals::bounds(emitter.shape).face;
            const Vec2 bottom_right = corner_of(bounds.right, bounds.bottom);
            canvas.rectangle(corner_of(bounds.left, bounds.top), bottom_right, faint_white(120), 1);
            if (emitter.speed > 0 && scene.physics()) {
                const float radians = static_cast<float>(emitter.direction) * std::numbers::pi_v<float> / 180;
                draw_arrow((corner_of(bounds.left, bounds.top) + bottom_right) / 2.0F,
                           {std::sin(radians), -std::cos(radians)});
            }
            canvas.number(bottom_right + Vec2{0.2F, -0.6F} * style.em, number++);
        }
    }

    void draw_crosshair(Point cell) const {
        const Vec2 centre = model.camera.centre_of(cell);
        const Vec2 start = corner_of(0, 0);
        canvas.line({start.x, centre.y}, {grid_end().x, centre.y}, faint_white(56), 1);
        canvas.line({centre.x, start.y}, {centre.x, grid_end().y}, faint_white(56), 1);
    }

    void draw_tool(Point cell) const {
        if (stroke && stroke->tool == Tool::line) {
            const int size = stroke->brush.size;
            const Point start{stroke->path.front().x, stroke->path.front().y};
            canvas.line(brush_centre(start, size), brush_centre(cell, size), preview_colour(stroke->brush.material),
                        static_cast<float>(size) * model.camera.cell_size());
            draw_brush(start, size);
        }
        if (is_force(choice.tool)) return draw_force(cell);
        draw_brush(cell, tool_width());
        draw_shape(model.toolbox.preview_shape(detail::to_voxel(cell)),
                   preview_colour(choice.tool == Tool::living_word ? Material::empty : choice.brush.material));
    }

    [[nodiscard]] Vec2 corner_of(int x, int y) const { return model.camera.to_window(to_vec2(x, y)); }
    [[nodiscard]] Vec2 grid_end() const { return corner_of(scene.size().width, scene.size().height); }

    /// A brush of an even size is centred on a cell's corner.
    [[nodiscard]] Vec2 brush_centre(Point cell, int size) const {
        return size % 2 == 0 ? corner_of(cell.x + 1, cell.y + 1) : model.camera.centre_of(cell);
    }

    void draw_brush(Point cell, int size) const {
        draw_ring(brush_centre(cell, size),
                  std::max(0.2F * style.em, static_cast<float>(size) * model.camera.cell_size() / 2));
    }

    void draw_force(Point cell) const {
        draw_brush(cell, 2 * choice.reach + 1);
        if (stroke && stroke->tool == Tool::blow) draw_arrow(model.camera.centre_of(cell), to_vec2(stroke->wind));
    }

    void draw_arrow(Vec2 from, Vec2 direction) const {
        const Vec2 along = direction * (style.em / std::hypot(direction.x, direction.y));
        const Vec2 tip = from + along * 2.0F;
        canvas.line(from, tip, faint_white(200), 1.5F);
        for (const float side : {-0.3F, 0.3F})
            canvas.line(tip, tip - along * 0.5F + Vec2{along.y, -along.x} * side, faint_white(200), 1.5F);
    }

    void draw_shape(const Shape& shape, Colour colour) const {
        detail::ShapeInternals::for_each_run(shape, detail::bounds_of(scene), [&](detail::CellRun run) {
            if (!canvas.has_space()) return;
            canvas.rectangle(corner_of(run.first.x, run.first.y), corner_of(run.first.x + run.length, run.first.y + 1),
                             colour, OverlayCanvas::filled);
        });
    }
};

struct BoxOverlay : Overlay {
    void draw(std::optional<Voxel> cursor) const {
        draw_sources();
        if (edits_emitters()) draw_emitters();
        if (!cursor) return;
        draw_level();
        if (model.on_grid(*cursor)) draw_tool(*cursor);
    }

    void draw_sources() const {
        for (const Source& source : scene.sources()) {
            draw_ring(model.orbit.centre_of({source.cell.x, source.cell.y, source.slice}), style.source_radius(),
                      scene.materials()[source.material].colour);
        }
    }

    void draw_emitters() const {
        for (int number = 1; const Emitter& emitter : scene.emitters()) {
            const detail::Cuboid bounds = detail::ShapeInternals::bounds(emitter.shape);
            draw_cuboid(bounds, preview_colour(detail::brush_of(emitter).material, 200));
            canvas.number(model.orbit.centre_of(bounds.middle()), number++);
        }
    }

    /// Outlines the box, and the level in which the brush moves.
    void draw_level() const {
        const detail::Cuboid box = detail::bounds_of(scene);
        draw_cuboid(box, faint_white(16));
        draw_cuboid({{0, model.orbit.level(), box.face.right, model.orbit.level() + 1}, 0, box.back}, faint_white(40));
    }

    void draw_tool(Voxel cursor) const {
        const float radius = std::max(0.3F * style.em, static_cast<float>(tool_width()) * model.orbit.cell_size() / 2);
        const Vec2 centre = model.orbit.centre_of(cursor);
        draw_shadow(cursor, radius);
        if (stroke && stroke->tool == Tool::line)
            canvas.line(model.orbit.centre_of(stroke->path.front()), centre, preview_colour(stroke->brush.material),
                        2 * radius);
        draw_preview(cursor);
        canvas.circle(centre, radius, preview_colour(choice.brush.material, 70), OverlayCanvas::filled);
        draw_ring(centre, radius);
    }

    void draw_cuboid(detail::Cuboid cuboid, Colour colour) const {
        const Rect face = cuboid.face;
        const auto corner = [&](unsigned bits) {
            return model.orbit.corner_of({(bits & 1U) != 0 ? face.right : face.left,
                                          (bits & 2U) != 0 ? face.bottom : face.top,
                                          (bits & 4U) != 0 ? cuboid.back : cuboid.front});
        };
        for (unsigned from = 0; from < 8; ++from) {
            for (const unsigned axis : {1U, 2U, 4U}) {
                if ((from & axis) == 0) canvas.line(corner(from), corner(from | axis), colour, 1);
            }
        }
    }

    void draw_solid(const Shape& shape, Colour colour) const {
        const Vec2 half = (model.orbit.centre_of({1, 0, 0}) - model.orbit.centre_of({})) / 2;
        detail::ShapeInternals::for_each_run(shape, detail::bounds_of(scene), [&](detail::CellRun run) {
            if (!canvas.has_space()) return;
            canvas.line(model.orbit.centre_of(run.first) - half,
                        model.orbit.centre_of(run.first + Voxel{run.length, 0, 0}) - half, colour,
                        model.orbit.cell_size());
        });
    }

    /// A sphere or a cuboid can have millions of cells, so only its outline is drawn.
    void draw_preview(Voxel cursor) const {
        const Voxel from = stroke ? stroke->path.front() : cursor;
        if (choice.draws(ShapeKind::disc)) {
            const float radius =
                static_cast<float>(dragged_width(from, cursor, choice.brush.size)) * model.orbit.cell_size() / 2;
            canvas.circle(model.orbit.centre_of(from), radius, preview_colour(choice.brush.material, 50),
                          OverlayCanvas::filled);
            draw_ring(model.orbit.centre_of(from), radius);
        } else if (choice.draws(ShapeKind::rectangle)) {
            const Voxel to = dragged_corner(from, cursor, choice.brush.size);
            draw_cuboid(detail::joined(detail::cuboid_of(from), detail::cuboid_of(to)), faint_white(200));
        } else {
            draw_solid(model.toolbox.preview_shape(cursor), faint_white(34));
        }
    }

    /// Draws a disc on whatever lies under the cursor, and a line from there up to the cursor.
    void draw_shadow(Voxel cursor, float radius) const {
        Voxel ground = cursor;
        while (ground.y < scene.size().height && scene.at({ground.x, ground.y}, ground.z) == Material::empty)
            ++ground.y;
        const Vec2 centre = (model.orbit.corner_of(ground) + model.orbit.corner_of(ground + Voxel{1, 0, 1})) / 2;
        const float squash = detail::sine(model.orbit.view().pitch / 360);
        std::array<Vec2, 24> outline;
        for (float turns = 0; Vec2 & corner : outline) {
            corner = centre + Vec2{detail::cosine(turns), detail::sine(turns) * squash} * radius;
            turns += 1.0F / static_cast<float>(outline.size());
        }
        canvas.polygon(outline, {0, 0, 0, 130}, faint_white(90));
        canvas.line(centre, model.orbit.centre_of(cursor), faint_white(120), 1);
    }
};

}  // namespace

void draw_overlay(OverlayCanvas& canvas, SandboxModel& model, std::optional<Voxel> cursor, bool crosshair) {
    if (model.in_box()) return BoxOverlay{{canvas, model}}.draw(cursor);
    FlatOverlay{{canvas, model}}.draw(cursor, crosshair);
}

}  // namespace sandglyph::app
