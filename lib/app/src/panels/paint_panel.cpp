#include "palette.hpp"

namespace sandglyph::app {
namespace {

void lay_out_tools(Form& form, SandboxModel& model) {
    ToolChoice& choice = model.toolbox.choice();
    form.heading("Tool");
    std::span<const ToolButton> rest = tool_buttons;
    for (const std::size_t columns : {4U, 3U, 2U}) {
        form.row(std::vector<float>(columns, 1));
        for (const ToolButton& offer : rest.first(columns)) {
            const bool is_flat = offer.tool == Tool::living_word || is_force(offer.tool);
            if (form.button({.label = offer.label,
                             .selected = choice.tool == offer.tool,
                             .enabled = !is_flat || !model.in_box(),
                             .tip = offer.tip}))
                choice.tool = offer.tool;
        }
        rest = rest.subspan(columns);
    }
    lay_out_tool_size(form, model);
    form.toggle("Paint over what is there", choice.brush.paint_over, Form::Tone::plain);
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

void lay_out_paint_page(Form& form, SandboxModel& model, SliderUndo& undo) {
    lay_out_materials(form, model.editor.scene(), model.toolbox.choice().brush.material);
    lay_out_tools(form, model);
    if (model.editor.scene().word_phase() && form.button({"Remove the living word"})) model.toolbox.remove_word();
    lay_out_game(form, model);
    lay_out_sources(form, model.editor, undo);
}

}  // namespace sandglyph::app
