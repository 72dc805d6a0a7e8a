#include "app/sandbox/overlay.hpp"

#include "overlay_marks.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandglyph::app {

namespace {

class FlatOverlay {
public:
    FlatOverlay(OverlayCanvas& canvas, SandboxModel& model)
        : canvas_{canvas},
          style_{canvas.style()},
          toolbox_{model.toolbox},
          camera_{model.camera},
          scene_{model.editor.scene()} {}

    /// Closed edges get a line, and open ones get none.
    void draw_edges() const {
        if (scene_.edges() == Edges::open) return;
        const Vec2 gap = Vec2{0.06F, 0.06F} * style_.em;
        canvas_.rectangle(corner_of(0, 0) - gap, grid_end() + gap, style_.frame, 2 * gap.x);
    }

    void draw_sources(bool numbered) const {
        for (int number = 1; const Source& source : scene_.sources()) {
            const Vec2 centre = camera_.centre_of(source.cell);
            draw_ring(canvas_, centre, style_.source_radius(),
                      scene_.sources_on() ? scene_.materials()[source.material].colour : style_.muted);
            if (numbered) canvas_.number(centre + Vec2{0.6F, -0.5F} * style_.em, number++);
        }
    }

    /// Emitters are faint unless they are `numbered`, as they are while the user works on them.
    void draw_emitters(bool numbered) const {
        for (int number = 1; const Emitter& emitter : scene_.emitters()) {
            draw_shape(emitter.shape, preview_colour(scene_, detail::brush_of(emitter).material, numbered ? 90 : 26));
            if (!numbered) continue;
            const Rect bounds = detail::ShapeInternals::bounds(emitter.shape).face;
            const Vec2 bottom_right = corner_of(bounds.right, bounds.bottom);
            canvas_.rectangle(corner_of(bounds.left, bounds.top), bottom_right, faint_white(120), 1);
            if (emitter.speed > 0 && scene_.physics()) {
                const float radians = static_cast<float>(emitter.direction) * std::numbers::pi_v<float> / 180;
                draw_arrow((corner_of(bounds.left, bounds.top) + bottom_right) / 2.0F,
                           {std::sin(radians), -std::cos(radians)});
            }
            canvas_.number(bottom_right + Vec2{0.2F, -0.6F} * style_.em, number++);
        }
    }

    void draw_crosshair(Point cell) const {
        const Vec2 centre = camera_.centre_of(cell);
        const Vec2 start = corner_of(0, 0);
        canvas_.line({start.x, centre.y}, {grid_end().x, centre.y}, faint_white(56), 1);
        canvas_.line({centre.x, start.y}, {centre.x, grid_end().y}, faint_white(56), 1);
    }

    void draw_tool(Point cell) const {
        const ToolChoice& choice = toolbox_.choice();
        if (const auto& stroke = toolbox_.stroke(); stroke && stroke->tool == Tool::line) {
            const int size = stroke->brush.size;
            const Point start{stroke->path.front().x, stroke->path.front().y};
            canvas_.line(brush_centre(start, size), brush_centre(cell, size),
                         preview_colour(scene_, stroke->brush.material),
                         static_cast<float>(size) * camera_.cell_size());
            draw_brush(start, size);
        }
        if (is_force(choice.tool)) return draw_force(cell);
        draw_brush(cell, choice.tool == Tool::brush || choice.tool == Tool::line ? choice.brush.size : 1);
        draw_shape(toolbox_.preview_shape(detail::to_voxel(cell)),
                   preview_colour(scene_, choice.tool == Tool::living_word ? Material::empty : choice.brush.material));
    }

private:
    [[nodiscard]] Vec2 corner_of(int x, int y) const { return camera_.to_window(to_vec2(x, y)); }
    [[nodiscard]] Vec2 grid_end() const { return corner_of(scene_.size().width, scene_.size().height); }

    /// A brush of an even size is centred on a cell's corner.
    [[nodiscard]] Vec2 brush_centre(Point cell, int size) const {
        return size % 2 == 0 ? corner_of(cell.x + 1, cell.y + 1) : camera_.centre_of(cell);
    }

    void draw_brush(Point cell, int size) const {
        draw_ring(canvas_, brush_centre(cell, size),
                  std::max(0.2F * style_.em, static_cast<float>(size) * camera_.cell_size() / 2));
    }

    void draw_force(Point cell) const {
        draw_brush(cell, 2 * toolbox_.choice().reach + 1);
        if (const auto& stroke = toolbox_.stroke(); stroke && stroke->tool == Tool::blow)
            draw_arrow(camera_.centre_of(cell), to_vec2(stroke->wind));
    }

    void draw_arrow(Vec2 from, Vec2 direction) const {
        const Vec2 along = direction * (style_.em / std::hypot(direction.x, direction.y));
        const Vec2 tip = from + along * 2.0F;
        canvas_.line(from, tip, faint_white(200), 1.5F);
        for (const float side : {-0.3F, 0.3F})
            canvas_.line(tip, tip - along * 0.5F + Vec2{along.y, -along.x} * side, faint_white(200), 1.5F);
    }

    void draw_shape(const Shape& shape, Colour colour) const {
        detail::ShapeInternals::for_each_run(shape, detail::bounds_of(scene_), [&](detail::CellRun run) {
            if (!canvas_.has_space()) return;
            canvas_.filled_rectangle(corner_of(run.first.x, run.first.y),
                                     corner_of(run.first.x + run.length, run.first.y + 1), colour);
        });
    }

    OverlayCanvas& canvas_;
    OverlayCanvas::Style style_;
    Toolbox& toolbox_;
    const FlatCamera& camera_;
    const Scene& scene_;
};

}  // namespace

void draw_flat_overlay(OverlayCanvas& canvas, SandboxModel& model, std::optional<Voxel> cursor, bool crosshair) {
    const FlatOverlay overlay{canvas, model};
    const Tool tool = model.toolbox.choice().tool;
    overlay.draw_edges();
    overlay.draw_sources(tool == Tool::source);
    overlay.draw_emitters(tool == Tool::shape || tool == Tool::move);
    if (!cursor) return;
    if (crosshair) overlay.draw_crosshair({cursor->x, cursor->y});
    overlay.draw_tool({cursor->x, cursor->y});
}

}  // namespace sandglyph::app
