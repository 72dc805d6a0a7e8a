#pragma once

#include "app/sandbox/mesh.hpp"

#include <sandglyph/scene.hpp>
#include <sandglyph/text.hpp>

#include <algorithm>
#include <memory>
#include <string>

namespace sandglyph::app {

enum class Tool { brush, line, fill, source, word, living_word, shape, move, heat, cool, blast, blow, drag };

[[nodiscard]] constexpr bool is_force(Tool tool) {
    return tool >= Tool::blast;
}

[[nodiscard]] constexpr bool changes_heat(Tool tool) {
    return tool == Tool::heat || tool == Tool::cool;
}

/// In a box, a disc is a sphere, a rectangle a box and a stroke a tube, and a mesh takes the place of a polygon.
enum class ShapeKind { disc, rectangle, polygon, stroke, text, image, mesh };

/// What the user has chosen to paint with.
struct ToolChoice {
    static constexpr int largest_brush = 200;
    static constexpr int largest_box_brush = 48;
    static constexpr int largest_reach = 120;

    /// Replaces any choice that cannot be used in a scene.
    void restrict_to(const Scene& scene) {
        const bool box = scene.depth() > 0;
        if (!scene.materials().has(brush.material)) brush.material = Material::sand;
        if (box) brush.size = std::min(brush.size, largest_box_brush);
        if (box && tool == Tool::living_word) tool = Tool::word;
        if (changes_heat(tool) && scene.rules() != Rules::nature) tool = Tool::brush;
        if (box && is_force(tool)) tool = Tool::brush;
        if (kind == (box ? ShapeKind::polygon : ShapeKind::mesh)) kind = ShapeKind::disc;
    }

    /// Makes a picture the shape to stamp.
    void use_image(std::shared_ptr<const Logo> picture) {
        image = std::move(picture);
        tool = Tool::shape;
        kind = ShapeKind::image;
    }

    /// Painting with heat would leave a new choice of material without effect, so it goes back to the brush.
    void choose(Material material) {
        brush.material = material;
        if (changes_heat(tool)) tool = Tool::brush;
    }

    [[nodiscard]] bool draws(ShapeKind wanted) const { return tool == Tool::shape && kind == wanted; }
    [[nodiscard]] bool takes_word() const {
        return tool == Tool::word || tool == Tool::living_word || draws(ShapeKind::text);
    }

    Tool tool = Tool::brush;
    Brush brush{.size = 6, .paint_over = false};
    std::string word = "HELLO";
    int word_size = 20;  ///< per cent of the grid's height, for an image or a mesh too
    int reach = 24;      ///< the radius of a force, in cells

    // The rest is for the shape tool.
    ShapeKind kind = ShapeKind::disc;
    bool emits = true;  ///< whether the shape becomes an emitter, or is stamped once
    Emitter::Mode mode = Emitter::Mode::add;
    int rate = 100;
    int direction = 0;
    int speed = 0;
    std::shared_ptr<const Logo> image{};
    std::shared_ptr<const Mesh> mesh{};
};

}  // namespace sandglyph::app
