#include "tuning/tuning_panel.hpp"

#include "tuning/option_controls.hpp"
#include "window/theme.hpp"
#include "word/film.hpp"

namespace player {
namespace {

ExportTask::MakeReel film_of(sandglyph::Settings settings, const ExportOrder& order) {
    std::erase(settings.slides, sandglyph::Settings::Slide{});
    if (order.duration) settings.options.duration = order.duration;
    settings.options.draw_background = !order.transparent;
    return [=](const Destination& destination, const sandglyph::Warn& warn) {
        return std::make_unique<Film>(WordJob{.settings = settings},
                                      FrameDefaults{order.size, destination.fps(order.fps)}, warn);
    };
}

}  // namespace

void TuningPanel::save(Tuner& tuner) {
    if (file_.save_again(tuner)) return;
    page_ = Page::file;
    file_.ask_for_path();
}

void TuningPanel::lay_out(Tuner& tuner) {
    using enum sandglyph::detail::OptionGroup;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    const float sixth = column_width(6);
    for (int place = 0; const char* label : {"Show", "Shape", "Look", "Motion", "File", "Export"}) {
        const auto page = static_cast<Page>(place++);
        if (page != Page::slides) ImGui::SameLine();
        if (tuner.controls.tab(label, page_ == page, sixth)) page_ = page;
    }
    ImGui::PopStyleVar();
    // Each page keeps its own scroll, under tabs that stay. It is wider than they are, for the rings of the focus.
    const float margin = em(0.45F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - margin);
    ImGui::PushID(static_cast<int>(page_));
    begin_padded_child("page", {ImGui::GetContentRegionAvail().x + margin, 0}, margin);
    switch (page_) {
        case Page::slides: slides_.lay_out(tuner); break;
        case Page::shape: lay_out_options(tuner, {text, logo, grains}); break;
        case Page::look: lay_out_options(tuner, {colours, background}); break;
        case Page::motion: lay_out_options(tuner, {release, air, landing, reform, playing}); break;
        case Page::file: file_.lay_out(tuner); break;
        case Page::film:
            film_.lay_out(tuner.controls, tuner.notices, std::bind_front(film_of, std::cref(tuner.settings)),
                          !tuner.settings.options.draw_background);
            break;
    }
    ImGui::EndChild();
    ImGui::PopID();
}

}  // namespace player
