#include "palette.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

struct ToolButton {
    Tool tool;
    const char* label;
    const char* tip;
};

constexpr auto tool_buttons = std::to_array<ToolButton>({
    {Tool::brush, "Brush", "Paint freehand (B)"},
    {Tool::line, "Line", "Drag a straight line (L)"},
    {Tool::fill, "Fill", "Fill a patch (G)"},
    {Tool::source, "Source", "Click to place one, and again to remove it (S)"},
    {Tool::blast, "Blast", "Click to throw all that is loose (X)"},
    {Tool::blow, "Blow", "A wind, the way that you move (A)"},
    {Tool::drag, "Drag", "Pick up what is loose, and throw it (C)"},
    {Tool::heat, "Heat", "Warms what is under the brush (U)"},
    {Tool::cool, "Cool", "Cools what is under the brush (J)"},
    {Tool::word, "Stamp a word", "Type a word, and click to place it (T)"},
    {Tool::living_word, "Living word", "It crumbles into the scene, and calls its sand back (W)"},
});

bool has_long_name(const MaterialInfo& material) {
    return material.name.size() > 7;
}

/// Says what a material does, and which key chooses it.
std::string tip_of(const MaterialInfo& material, std::size_t number) {
    const std::string key = number < 10 ? "Key " + std::to_string(number) : "";
    if (material.material == Material::empty) return key + ", or the right button";
    if (material.description.empty()) return key.empty() ? "Keys , and . go through them all" : key;
    return std::string{material.description} + (key.empty() ? "" : " ") + key;
}

void lay_out_tools(Form& form, SandboxModel& model) {
    ToolChoice& choice = model.toolbox.choice();
    const bool has_heat = model.editor.scene().rules() == Rules::nature;
    form.heading("Tool");
    std::span<const ToolButton> rest = tool_buttons;
    for (const std::size_t columns : {4U, 5U, 2U}) {
        form.row(std::vector<float>(columns, 1));
        for (const ToolButton& offer : rest.first(columns)) {
            const bool is_flat = offer.tool == Tool::living_word || is_force(offer.tool);
            if (form.button({.label = offer.label,
                             .selected = choice.tool == offer.tool,
                             .enabled = changes_heat(offer.tool) ? has_heat : !is_flat || !model.in_box(),
                             .tip = offer.tip}))
                choice.tool = offer.tool;
        }
        rest = rest.subspan(columns);
    }
    lay_out_tool_size(form, model);
    form.toggle("Paint over what is there", choice.brush.paint_over, Form::Tone::plain);
    if (has_heat) form.toggle("Show the heat", model.heat_view, Form::Tone::plain);
}

void lay_out_game(Form& form, SandboxModel& model) {
    const Scene& scene = model.editor.scene();
    const bool is_plain = scene.rules() == Rules::classic && !scene.physics();
    if (form.button(
            {.label = is_plain ? "Every material, with physics" : "Plain sand, water and wall", .name = "Game"}))
        is_plain ? model.open_welcome() : model.open_plain_game();
}

void lay_out_sources(Form& form, Editor& editor, SliderUndo& undo) {
    std::vector<Source> sources = editor.scene().sources();
    form.heading("Sources, " + std::to_string(sources.size()) + " of " + std::to_string(Scene::max_sources));
    if (bool on = editor.scene().sources_on(); form.toggle("Sources and emitters pour", on, Form::Tone::plain))
        editor.act([on](Scene& scene) { scene.set_sources_on(on); });
    if (sources.empty()) form.text("Choose the Source tool, and click the grid.", Form::Tone::quiet);

    bool slid = false;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        form.group("Source " + std::to_string(i + 1), {}, [&] {
            form.row({1.1F, 8.2F, 7, 1.6F});
            lay_out_numbered_material(form, i + 1, editor.scene(), sources[i].material, /*must_move=*/true);
            slid |= form.slider({"Chance", 1, 100, "%"}, sources[i].chance);
            if (form.button({.label = "×", .tip = "Remove", .name = "Remove"})) removed = i;
        });
    }
    if (removed) sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(*removed));
    const bool changed = sources != editor.scene().sources();
    undo.apply(form, editor, changed ? [sources](Scene& scene) { scene.set_sources(sources); } : Edit{}, slid);
}

}  // namespace

std::string caption_of(const MaterialInfo& material) {
    return material.material == Material::empty ? "Eraser" : caption_from(material.name);
}

std::vector<Material> palette_materials(const Scene& scene) {
    std::vector palette{Material::sand, Material::water, Material::wall, Material::empty};
    for (const MaterialInfo& row : scene.materials()) {
        if (std::ranges::count(palette, row.material) == 0) palette.push_back(row.material);
    }
    // Long names come last, and have wider buttons.
    std::stable_partition(palette.begin(), palette.end(),
                          [&](Material material) { return !has_long_name(scene.materials()[material]); });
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

void lay_out_materials(Form& form, const Scene& scene, ToolChoice& choice) {
    form.heading("Material");
    std::size_t columns = 0;
    std::size_t column = 0;
    for (std::size_t number = 1; const Material material : palette_materials(scene)) {
        const MaterialInfo& info = scene.materials()[material];
        const std::size_t wanted = scene.rules() == Rules::classic || has_long_name(info) ? 2 : 3;
        if (column == columns || columns != wanted) {
            columns = wanted;
            column = 0;
            form.row(std::vector<float>(columns, 1));
        }
        ++column;
        if (form.button({caption_of(info), choice.brush.material == material, true, info.colour, tip_of(info, number)}))
            choice.choose(material);
        ++number;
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

void lay_out_paint_page(Form& form, SandboxModel& model, SliderUndo& undo, MaterialEditor& material_editor) {
    if (material_editor.lay_out(form, model)) return;
    ToolChoice& choice = model.toolbox.choice();
    // Nature's palette is long, and would push the tools out of sight.
    const bool tools_come_first = model.editor.scene().rules() == Rules::nature;
    if (tools_come_first) {
        lay_out_tools(form, model);
        lay_out_game(form, model);
    }
    lay_out_materials(form, model.editor.scene(), choice);
    if (const MaterialTable materials = model.editor.scene().materials();
        tools_come_first && materials.has(choice.brush.material))
        form.text(std::string{materials[choice.brush.material].description}, Form::Tone::quiet);
    material_editor.lay_out_buttons(form, model);
    if (!tools_come_first) {
        lay_out_tools(form, model);
        lay_out_game(form, model);
    }
    if (model.editor.scene().word_phase() && form.button({"Remove the living word"})) model.toolbox.remove_word();
    lay_out_sources(form, model.editor, undo);
}

}  // namespace sandglyph::app
