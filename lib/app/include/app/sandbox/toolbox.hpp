#pragma once

#include "app/sandbox/editor.hpp"
#include "app/sandbox/shape_maker.hpp"

#include <optional>

namespace sandglyph::app {

/// Turns presses and drags on the grid, by pointer or keyboard alike, into edits.
class Toolbox {
public:
    struct Stroke {
        Tool tool;
        Brush brush;
        std::vector<Voxel> path;
        std::size_t emitter = 0;  ///< the index of the emitter that is being moved
        Point grip{};             ///< where a force acts, which follows the pointer no faster than matter can
        Point wind{0, -1};        ///< the way that the pointer last went
    };

    explicit Toolbox(Editor& editor) : editor_{editor} {}

    [[nodiscard]] ToolChoice& choice() { return choice_; }
    [[nodiscard]] const ToolChoice& choice() const { return choice_; }
    [[nodiscard]] const std::optional<Stroke>& stroke() const { return stroke_; }

    // A press, a drag and a release each throw Error if the tool cannot be used.

    /// `reach` is how many cells away a source or an emitter can be hit.
    void press(Voxel cell, bool erasing, int reach);
    void drag(Voxel cell);
    void release();
    /// Uses a tool that is held down again, once for each step: a brush pours, and a wind blows.
    void hold();
    /// Ends the stroke. What a brush has painted stays; a line or a shape is not drawn.
    void cancel();
    /// Forgets the polygon that is being drawn. Returns whether there was one.
    bool forget_corners();

    /// Whether the stroke has painted nothing so far, because it is over other matter and does not paint over.
    [[nodiscard]] bool is_blocked() const;

    void remove_word();
    /// Returns the shape or word that the tool would place at a cell. The shape is empty if there is none.
    [[nodiscard]] Shape preview_shape(Voxel cursor);

private:
    void add_to_action(Edit edit);
    void apply(Edit painting);
    void paint(Voxel from, Voxel to);
    void heat(Voxel from, Voxel to);
    void exert(Force force);
    void keep_pushing();
    void place_word(Point cell);
    void toggle_source(Voxel cell, Material material, int reach);
    void add_corner(Voxel cell, int reach);
    void place_shape(std::span<const Voxel> path);
    void grab_emitter(Voxel cell, bool removing, int reach);

    Editor& editor_;
    ToolChoice choice_;
    ShapeMaker maker_;
    std::optional<Stroke> stroke_;
    std::vector<Voxel> corners_;
    bool acting_ = false;
    std::uint64_t used_at_step_ = 0;
};

}  // namespace sandglyph::app
