#pragma once

#include "sandbox/editor.hpp"

#include <memory>
#include <optional>
#include <string>

namespace player {

enum class Tool { brush, line, fill, source, word, living_word };

/// What the user has chosen to paint with.
struct ToolChoice {
    static constexpr int largest_brush = 200;

    [[nodiscard]] bool takes_word() const { return tool == Tool::word || tool == Tool::living_word; }

    Tool tool = Tool::brush;
    sandglyph::Brush brush{.size = 6, .paint_over = false};
    std::string word = "HELLO";
    int word_size = 20;  ///< per cent of the grid's height
};

/// Turns presses and drags on the grid, by pointer or keyboard alike, into edits.
class Toolbox {
public:
    struct Stroke {
        Tool tool;
        sandglyph::Brush brush;
        sandglyph::Point start;
        sandglyph::Point end;
    };

    explicit Toolbox(Editor& editor) : editor_{editor} {}

    [[nodiscard]] ToolChoice& choice() { return choice_; }
    [[nodiscard]] const std::optional<Stroke>& stroke() const { return stroke_; }

    /// `reach` is how many cells away a source can be hit. Throws Error if the tool cannot be used.
    void press(sandglyph::Point cell, bool erasing, int reach);
    void drag(sandglyph::Point cell);
    /// Paints again under a brush that is held still, so that it pours.
    void hold();
    void release();
    /// Ends the stroke. What a brush has painted stays; a line is not drawn.
    void cancel();

    void remove_word();

    /// The chosen word at its size. Throws Error if it cannot be drawn.
    [[nodiscard]] std::shared_ptr<const sandglyph::Stencil> word_shape();

private:
    void apply(Edit painting);
    void paint(sandglyph::Point from, sandglyph::Point to);
    void place_word(sandglyph::Point cell);
    void toggle_source(sandglyph::Point cell, sandglyph::Material material, int reach);

    struct Shape {
        std::string word;
        int word_size = 0;
        sandglyph::Size grid;
        std::shared_ptr<const sandglyph::Stencil> stencil;
    };

    Editor& editor_;
    ToolChoice choice_;
    std::optional<Stroke> stroke_;
    bool acting_ = false;
    std::uint64_t painted_at_step_ = 0;
    Shape shape_;
};

}  // namespace player
