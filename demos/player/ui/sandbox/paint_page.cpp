#include "ui/sandbox/paint_page.hpp"

#include "ui/sandbox/palette.hpp"
#include "ui/window/theme.hpp"

#include <string>

namespace sandglyph::player {
namespace {

void lay_out_tools(SandboxContext& context) {
    Controls& controls = context.controls;
    app::ToolChoice& choice = context.toolbox.choice();
    const float half = column_width(2);
    show_heading("Tool");
    const float quarter = column_width(4);
    for (int index = 0; const auto& offer : tool_buttons) {
        const bool on_first_row = index < 4;
        if (index++ % 4 != 0) ImGui::SameLine();
        if (controls.button(offer.label, {.width = on_first_row ? quarter : half,
                                          .selected = choice.tool == offer.tool,
                                          .enabled = offer.tool != app::Tool::living_word || !context.in_box(),
                                          .tip = offer.tip})) {
            choice.tool = offer.tool;
        }
    }
    lay_out_tool_size(context);
    controls.toggle("Paint over what is there", choice.brush.paint_over);
}

}  // namespace

void PaintPage::lay_out(SandboxContext& context) {
    lay_out_materials(context.controls, context.editor.scene().rules(), context.toolbox.choice().brush.material);
    lay_out_tools(context);
    if (context.editor.scene().word_phase() &&
        context.controls.button("Remove the living word", {.width = column_width(1)}))
        context.toolbox.remove_word();
    lay_out_sources(context);
}

void PaintPage::lay_out_sources(SandboxContext& context) {
    app::Editor& editor = context.editor;
    Controls& controls = context.controls;
    std::vector<Source> sources = editor.scene().sources();
    show_heading("Sources, " + std::to_string(sources.size()) + " of " + std::to_string(Scene::max_sources));
    if (bool on = editor.scene().sources_on(); controls.toggle("Sources and emitters pour", on)) {
        editor.act([on](Scene& scene) { scene.set_sources_on(on); });
    }
    if (sources.empty()) show_text("Choose the Source tool, and click the grid.", theme::quiet);

    bool slid = false;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Source& source = sources[i];
        ImGui::PushID(static_cast<int>(i));
        lay_out_numbered_material(controls, static_cast<int>(i) + 1, editor.scene().rules(), source.material,
                                  app::is_pourable);
        ImGui::SameLine();
        slid |= controls.slider("%d%% chance", source.chance, 1, 100, column_width(1) - em(2.2F));
        ImGui::SameLine();
        if (controls.button("×", {.width = column_width(1), .tip = "Remove"})) removed = i;
        ImGui::PopID();
    }
    if (removed) sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(*removed));
    const bool changed = sources != editor.scene().sources();
    slider_undo_.apply(context, changed ? [sources](Scene& scene) { scene.set_sources(sources); } : app::Edit{}, slid);
}

}  // namespace sandglyph::player
