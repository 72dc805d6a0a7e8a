#include "panels/paint_page.hpp"

#include "panels/palette.hpp"
#include "window/theme.hpp"
#include "world/materials.hpp"

#include <string>

namespace player {
namespace {

using sandglyph::Material;
using sandglyph::Scene;
using sandglyph::detail::row_of;

void lay_out_palette(Controls& controls, ToolChoice& choice) {
    show_heading("Material");
    const float half = column_width(2);
    for (int place = 0; const auto& offer : offered_materials) {
        if (place++ % 2 != 0) ImGui::SameLine();
        const ButtonLook look{.width = half,
                              .selected = choice.brush.material == offer.value,
                              .swatch = to_imgui(row_of(offer.value).lit),
                              .tip = offer.tip};
        if (controls.button(offer.label, look)) choice.brush.material = offer.value;
    }
    show_heading("Tool");
    const float quarter = column_width(4);
    for (int place = 0; const auto& offer : offered_tools) {
        const bool on_first_row = place < 4;
        if (place++ % 4 != 0) ImGui::SameLine();
        if (controls.button(
                offer.label,
                {.width = on_first_row ? quarter : half, .selected = choice.tool == offer.value, .tip = offer.tip})) {
            choice.tool = offer.value;
        }
    }
    if (choice.takes_word()) {
        if (controls.field("The word", choice.word, column_width(1))) controls.focus().move_to(Focus::grid);
        controls.slider("Word size %d%%", choice.word_size, 4, 100, column_width(1));
    } else {
        controls.slider("Brush size %d", choice.brush.size, 1, ToolChoice::largest_brush, column_width(1));
    }
    controls.toggle("Paint over what is there", choice.brush.paint_over);
}

}  // namespace

void PaintPage::lay_out(Workbench& bench) {
    lay_out_palette(bench.controls, bench.toolbox.choice());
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
    if (bool on = editor.scene().sources_on(); controls.toggle("Sources pour", on)) {
        editor.act([on](Scene& scene) { scene.set_sources_on(on); });
    }
    if (sources.empty()) show_text("Choose the Source tool, and click the grid.", theme::quiet);

    bool slid = false;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        sandglyph::Source& source = sources[i];
        const bool sand = source.material == Material::sand;
        ImGui::PushID(static_cast<int>(i));
        ImGui::AlignTextToFramePadding();
        show_text(std::to_string(i + 1), theme::quiet);
        ImGui::SameLine(em(2.3F));
        const ButtonLook look{
            .width = em(5.6F), .swatch = to_imgui(row_of(source.material).lit), .tip = "Change the material"};
        if (controls.button(sand ? "     Sand###material" : "     Water###material", look))
            source.material = sand ? Material::water : Material::sand;
        ImGui::SameLine();
        slid |= controls.slider("%d%% chance", source.chance, 1, 100, column_width(1) - em(2.2F));
        ImGui::SameLine();
        if (controls.button("×", {.width = column_width(1), .tip = "Remove"})) removed = i;
        ImGui::PopID();
    }
    if (removed) sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(*removed));
    if (!ImGui::IsAnyItemActive() && controls.focus().on_grid()) action_of_slide_.reset();
    if (sources == editor.scene().sources()) return;

    // One slide is one step of undo.
    if (!slid || action_of_slide_ != editor.action_number()) editor.begin_action();
    editor.apply([sources](Scene& scene) { scene.set_sources(sources); });
    editor.end_action();
    action_of_slide_ = slid ? std::optional{editor.action_number()} : std::nullopt;
}

}  // namespace player
