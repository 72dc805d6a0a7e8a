#pragma once

#include "app/panels/sandbox_panels.hpp"

// The parts of the sandbox's pages that several files use.
namespace sandglyph::app {

/// The label of a material's button.
[[nodiscard]] std::string caption_of(const MaterialInfo& material);
/// Lists a scene's materials in the order of the palette, with the most used first.
[[nodiscard]] std::vector<Material> palette_materials(const Scene& scene);
void lay_out_materials(Form& form, const Scene& scene, ToolChoice& choice);
/// Lays out the number of a list's entry, and a button that changes to the next material, which is never `empty`.
void lay_out_numbered_material(Form& form, std::size_t number, const Scene& scene, Material& material, bool must_move);
/// Lays out the brush's size, or the word and its size. In a box, it adds the brush's height.
void lay_out_tool_size(Form& form, SandboxModel& model);

/// Lays out the materials, the tools and the sources, or else the editor of a material.
void lay_out_paint_page(Form& form, SandboxModel& model, SliderUndo& undo, MaterialEditor& material_editor);
/// Lays out the shapes to stamp or to make emitters of, and the list of emitters.
void lay_out_shapes_page(Form& form, SandboxModel& model, SliderUndo& undo, const SandboxPanel::Host& host);
/// Lays out the rules, the edges, the size, the view and the seed.
void lay_out_world_page(Form& form, SandboxModel& model, const SandboxPanel::Host& host);

}  // namespace sandglyph::app
