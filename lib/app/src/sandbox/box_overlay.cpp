#include "app/sandbox/overlay.hpp"

#include "base/maths.hpp"
#include "overlay_marks.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <algorithm>
#include <array>

namespace sandglyph::app {

namespace {

class BoxOverlay {
public:
    BoxOverlay(OverlayCanvas& canvas, SandboxModel& model)
        : canvas_{canvas}, toolbox_{model.toolbox}, orbit_{model.orbit}, scene_{model.editor.scene()} {}

    void draw_sources() const {
        for (const Source& source : scene_.sources()) {
            draw_ring(canvas_, orbit_.centre_of({source.cell.x, source.cell.y, source.slice}),
                      canvas_.style().source_radius(), scene_.materials()[source.material].colour);
        }
    }

    void draw_emitters() const {
        for (int number = 1; const Emitter& emitter : scene_.emitters()) {
            const detail::Cuboid bounds = detail::ShapeInternals::bounds(emitter.shape);
            draw_cuboid(bounds, preview_colour(scene_, detail::brush_of(emitter).material, 200));
            canvas_.number(orbit_.centre_of(bounds.middle()), number++);
        }
    }

    /// Outlines the box, and the level in which the brush moves.
    void draw_level() const {
        const detail::Cuboid box = detail::bounds_of(scene_);
        draw_cuboid(box, faint_white(16));
        draw_cuboid({{0, orbit_.level(), box.face.right, orbit_.level() + 1}, 0, box.back}, faint_white(40));
    }

    void draw_tool(Voxel cursor) const {
        const ToolChoice& choice = toolbox_.choice();
        const bool round = choice.tool == Tool::brush || choice.tool == Tool::line;
        const float radius = std::max(0.3F * canvas_.style().em,
                                      static_cast<float>(round ? choice.brush.size : 1) * orbit_.cell_size() / 2);
        const Vec2 centre = orbit_.centre_of(cursor);
        draw_shadow(cursor, radius);
        if (const auto& stroke = toolbox_.stroke(); stroke && stroke->tool == Tool::line)
            canvas_.line(orbit_.centre_of(stroke->path.front()), centre, preview_colour(scene_, stroke->brush.material),
                         2 * radius);
        draw_preview(cursor);
        canvas_.filled_circle(centre, radius, preview_colour(scene_, choice.brush.material, 70));
        draw_ring(canvas_, centre, radius);
    }

private:
    void draw_cuboid(detail::Cuboid cuboid, Colour colour) const {
        const Rect face = cuboid.face;
        const auto corner = [&](unsigned bits) {
            return orbit_.corner_of({(bits & 1U) != 0 ? face.right : face.left,
                                     (bits & 2U) != 0 ? face.bottom : face.top,
                                     (bits & 4U) != 0 ? cuboid.back : cuboid.front});
        };
        for (unsigned from = 0; from < 8; ++from) {
            for (const unsigned axis : {1U, 2U, 4U}) {
                if ((from & axis) == 0) canvas_.line(corner(from), corner(from | axis), colour, 1);
            }
        }
    }

    void draw_solid(const Shape& shape, Colour colour) const {
        const Vec2 half = (orbit_.centre_of({1, 0, 0}) - orbit_.centre_of({})) / 2;
        detail::ShapeInternals::for_each_run(shape, detail::bounds_of(scene_), [&](detail::CellRun run) {
            if (!canvas_.has_space()) return;
            canvas_.line(orbit_.centre_of(run.first) - half,
                         orbit_.centre_of(run.first + Voxel{run.length, 0, 0}) - half, colour, orbit_.cell_size());
        });
    }

    /// A sphere or a cuboid can have millions of cells, so only its outline is drawn.
    void draw_preview(Voxel cursor) const {
        const ToolChoice& choice = toolbox_.choice();
        const Voxel from = toolbox_.stroke() ? toolbox_.stroke()->path.front() : cursor;
        if (choice.draws(ShapeKind::disc)) {
            const float radius =
                static_cast<float>(dragged_width(from, cursor, choice.brush.size)) * orbit_.cell_size() / 2;
            canvas_.filled_circle(orbit_.centre_of(from), radius, preview_colour(scene_, choice.brush.material, 50));
            draw_ring(canvas_, orbit_.centre_of(from), radius);
        } else if (choice.draws(ShapeKind::rectangle)) {
            const Voxel to = dragged_corner(from, cursor, choice.brush.size);
            draw_cuboid(detail::joined(detail::cuboid_of(from), detail::cuboid_of(to)), faint_white(200));
        } else {
            draw_solid(toolbox_.preview_shape(cursor), faint_white(34));
        }
    }

    /// Draws a disc on whatever lies under the cursor, and a line from there up to the cursor.
    void draw_shadow(Voxel cursor, float radius) const {
        Voxel ground = cursor;
        while (ground.y < scene_.size().height && scene_.at({ground.x, ground.y}, ground.z) == Material::empty)
            ++ground.y;
        const Vec2 centre = (orbit_.corner_of(ground) + orbit_.corner_of(ground + Voxel{1, 0, 1})) / 2;
        const float squash = detail::sine(orbit_.view().pitch / 360);
        std::array<Vec2, 24> outline;
        for (float turns = 0; Vec2 & corner : outline) {
            corner = centre + Vec2{detail::cosine(turns), detail::sine(turns) * squash} * radius;
            turns += 1.0F / static_cast<float>(outline.size());
        }
        canvas_.polygon(outline, {0, 0, 0, 130}, faint_white(90));
        canvas_.line(centre, orbit_.centre_of(cursor), faint_white(120), 1);
    }

    OverlayCanvas& canvas_;
    Toolbox& toolbox_;
    OrbitCamera& orbit_;
    const Scene& scene_;
};

}  // namespace

void draw_box_overlay(OverlayCanvas& canvas, SandboxModel& model, std::optional<Voxel> cursor) {
    const BoxOverlay overlay{canvas, model};
    const Tool tool = model.toolbox.choice().tool;
    overlay.draw_sources();
    if (tool == Tool::shape || tool == Tool::move) overlay.draw_emitters();
    if (!cursor) return;
    overlay.draw_level();
    if (model.on_grid(*cursor)) overlay.draw_tool(*cursor);
}

}  // namespace sandglyph::app
