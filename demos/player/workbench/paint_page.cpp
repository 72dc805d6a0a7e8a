#include "workbench/paint_page.hpp"

#include "window/theme.hpp"
#include "workbench/palette.hpp"
#include "world/materials.hpp"

#include <string>

namespace player {
namespace {

using sandglyph::Scene;

void lay_out_tools(Workbench& bench) {
    Controls& controls = bench.controls;
    ToolChoice& choice = bench.toolbox.choice();
    const float half = column_width(2);
    show_heading("Tool");
    const float quarter = column_width(4);
    for (int place = 0; const auto& offer : offered_tools) {
        const bool on_first_row = place < 4;
        if (place++ % 4 != 0) ImGui::SameLine();
        if (controls.button(offer.label, {.width = on_first_row ? quarter : half,
                                          .selected = choice.tool == offer.tool,
                                          .enabled = offer.tool != Tool::living_word || !bench.in_box(),
                                          .tip = offer.tip})) {
            choice.tool = offer.tool;
        }
    }
    lay_out_tool_size(bench);
    controls.toggle("Paint over what is there", choice.brush.paint_over);
}

}  // namespace

void PaintPage::lay_out(Workbench& bench) {
    lay_out_materials(bench.controls, bench.editor.scene().rules(), bench.toolbox.choice().brush.material);
    lay_out_tools(bench);
    if (bench.editor.scene().word_phase() &&
        bench.controls.button("Remove the living word", {.width = column_width(1)}))
        bench.toolbox.remove_word();
    lay_out_sources(bench);
}

void PaintPage::lay_out_sources(Workbench& bench) {
    Editor& editor = bench.editor;
    Controls& controls = bench.controls;
    std::vector<sandglyph::Source> sources = editor.scene().sources();
    show_heading("Sources, " + std::to_string(sources.size()) + " of " + std::to_string(Scene::max_sources));
    if (bool on = editor.scene().sources_on(); controls.toggle("Sources and emitters pour", on)) {
        editor.act([on](Scene& scene) { scene.set_sources_on(on); });
    }
    if (sources.empty()) show_text("Choose the Source tool, and click the grid.", theme::quiet);

    bool slid = false;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        sandglyph::Source& source = sources[i];
        ImGui::PushID(static_cast<int>(i));
        lay_out_numbered_material(controls, static_cast<int>(i) + 1, editor.scene().rules(), source.material,
                                  sandglyph::detail::pours);
        ImGui::SameLine();
        slid |= controls.slider("%d%% chance", source.chance, 1, 100, column_width(1) - em(2.2F));
        ImGui::SameLine();
        if (controls.button("×", {.width = column_width(1), .tip = "Remove"})) removed = i;
        ImGui::PopID();
    }
    if (removed) sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(*removed));
    const bool changed = sources != editor.scene().sources();
    slide_.apply(bench, changed ? [sources](Scene& scene) { scene.set_sources(sources); } : Edit{}, slid);
}

}  // namespace player
