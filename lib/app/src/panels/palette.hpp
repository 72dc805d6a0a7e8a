#pragma once

#include "app/panels/sandbox_panels.hpp"

#include <array>

// The parts of the sandbox's pages that several files use.
namespace sandglyph::app {

struct ToolButton {
    Tool tool;
    const char* label;
    const char* tip;
};

inline constexpr auto tool_buttons = std::to_array<ToolButton>({
    {Tool::brush, "Brush", "Paint freehand (B)"},
    {Tool::line, "Line", "Drag a straight line (L)"},
    {Tool::fill, "Fill", "Fill a patch (G)"},
    {Tool::source, "Source", "Click to place one, and again to remove it (S)"},
    {Tool::blast, "Blast", "Click to throw all that is loose (X)"},
    {Tool::blow, "Blow", "A wind, the way that you move (A)"},
    {Tool::drag, "Drag", "Pick up what is loose, and throw it (C)"},
    {Tool::word, "Stamp a word", "Type a word, and click to place it (T)"},
    {Tool::living_word, "Living word", "It crumbles into the scene, and calls its sand back (W)"},
});

/// The label of a material's button.
[[nodiscard]] std::string caption_of(const MaterialInfo& material);
/// Lists a scene's materials in the order of the palette, with the most used first.
[[nodiscard]] std::vector<Material> palette_materials(const Scene& scene);
void lay_out_materials(Form& form, const Scene& scene, Material& chosen);
/// Lays out the number of a list's entry, and a button that changes to the next material, which is never `empty`.
void lay_out_numbered_material(Form& form, std::size_t number, const Scene& scene, Material& material, bool must_move);
/// Lays out the brush's size, or the word and its size. In a box, it adds the brush's height.
void lay_out_tool_size(Form& form, SandboxModel& model);

/// Lays out the materials, the tools and the sources.
void lay_out_paint_page(Form& form, SandboxModel& model, SliderUndo& undo);
/// Lays out the shapes to stamp or to make emitters of, and the list of emitters.
void lay_out_shapes_page(Form& form, SandboxModel& model, SliderUndo& undo, const SandboxPanel::Host& host);

}  // namespace sandglyph::app
