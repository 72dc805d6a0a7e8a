#include "palette.hpp"

#include <algorithm>

namespace sandglyph::app {

std::string caption_of(const MaterialInfo& material) {
    return material.material == Material::empty ? "Eraser" : caption_from(material.name);
}

std::vector<Material> palette_materials(const Scene& scene) {
    std::vector palette{Material::sand, Material::water, Material::wall, Material::empty};
    for (const MaterialInfo& row : scene.materials()) {
        if (std::ranges::count(palette, row.material) == 0) palette.push_back(row.material);
    }
    // Its name is the longest, and the last button has a row to itself.
    std::stable_partition(palette.begin(), palette.end(),
                          [](Material material) { return material != Material::gunpowder; });
    return palette;
}

void SliderUndo::apply(const Form& form, Editor& editor, const Edit& edit, bool slid) {
    if (form.is_idle()) action_.reset();
    if (!edit) return;
    if (!slid || action_ != editor.action_number()) editor.begin_action();
    editor.apply(edit);
    editor.end_action();
    action_ = slid ? std::optional{editor.action_number()} : std::nullopt;
}

void lay_out_materials(Form& form, const Scene& scene, Material& chosen) {
    form.heading("Material");
    const std::size_t columns = scene.rules() == Rules::classic ? 2 : 3;
    for (std::size_t index = 0; const Material material : palette_materials(scene)) {
        // The longest name has the last row to itself.
        if (index++ % columns == 0) form.row(std::vector<float>(material == Material::gunpowder ? 1 : columns, 1));
        const std::string key =
            "Key " + std::to_string(index) + (material == Material::empty ? ", or the right button" : "");
        if (form.button({.label = caption_of(scene.materials()[material]),
                         .selected = chosen == material,
                         .swatch = scene.materials()[material].colour,
                         .tip = index < 10 ? key : "Keys , and . go through them all"}))
            chosen = material;
    }
    form.row({});
}

void lay_out_numbered_material(Form& form, std::size_t number, const Scene& scene, Material& material, bool must_move) {
    form.text(std::to_string(number), Form::Tone::quiet);
    if (form.button({.label = caption_of(scene.materials()[material]),
                     .swatch = scene.materials()[material].colour,
                     .tip = "Change the material",
                     .name = "Material"})) {
        do {
            material = static_cast<Material>(static_cast<std::size_t>(material) % (scene.materials().size() - 1) + 1);
        } while (must_move && !scene.materials()[material].moves);
    }
}

void lay_out_tool_size(Form& form, SandboxModel& model) {
    ToolChoice& choice = model.toolbox.choice();
    if (is_force(choice.tool)) {
        form.slider({"Reach", 2, ToolChoice::largest_reach}, choice.reach);
        return;
    }
    if (choice.takes_word()) form.live_field("The word", choice.word);
    const bool drawn = choice.takes_word() || choice.draws(ShapeKind::image);
    if (drawn || choice.draws(ShapeKind::mesh)) form.slider({"Size", 4, 100, "%"}, choice.word_size);
    if (!choice.draws(ShapeKind::mesh) && (!drawn || model.in_box())) {
        const int largest = model.in_box() ? ToolChoice::largest_box_brush : ToolChoice::largest_brush;
        form.slider({drawn ? "Thickness" : "Brush size", 1, largest}, choice.brush.size);
    }
    if (!model.in_box()) return;
    const int rows = model.editor.scene().size().height;
    if (int height = rows - model.orbit.level(); form.slider({"Height", 1, rows}, height))
        model.orbit.set_level(rows - height);
}

}  // namespace sandglyph::app
