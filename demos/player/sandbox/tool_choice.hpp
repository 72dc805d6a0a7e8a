#pragma once

#include <sandglyph/scene.hpp>
#include <sandglyph/text.hpp>

#include <string>

namespace player {

enum class Tool { brush, line, fill, source, word, living_word, shape, move };

enum class ShapeKind { disc, rectangle, polygon, stroke, text, image };

/// What the user has chosen to paint with.
struct ToolChoice {
    static constexpr int largest_brush = 200;

    [[nodiscard]] bool draws(ShapeKind wanted) const { return tool == Tool::shape && kind == wanted; }
    [[nodiscard]] bool takes_word() const {
        return tool == Tool::word || tool == Tool::living_word || draws(ShapeKind::text);
    }

    Tool tool = Tool::brush;
    sandglyph::Brush brush{.size = 6, .paint_over = false};
    std::string word = "HELLO";
    int word_size = 20;  ///< per cent of the grid's height, for an image too

    // For the shape tool.
    ShapeKind kind = ShapeKind::disc;
    bool emits = true;  ///< or else it is stamped once
    sandglyph::Emitter::Mode mode = sandglyph::Emitter::Mode::add;
    int rate = 100;
    std::shared_ptr<const sandglyph::Logo> image{};
};

}  // namespace player
