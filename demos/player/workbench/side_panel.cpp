#include "workbench/side_panel.hpp"

#include "sandbox/scene_reel.hpp"
#include "window/theme.hpp"

namespace player {
namespace {

/// At the speed that is set.
ExportTask::MakeReel run_of(Workbench& bench, bool whole_run, const ExportOrder& order) {
    Editor& editor = bench.editor;
    const Recording rest = whole_run ? editor.recording().whole() : editor.recording().rest_after(editor.scene());
    const ScenePace pace{rest, editor.scene().rules(), editor.speed().steps_per_frame, order.duration};
    SceneFraming framing{.size = order.size, .view = bench.orbit.view(), .turns = bench.orbit.turntable() ? 1.0F : 0};
    if (order.transparent) framing.background = sandglyph::transparent;
    return [=](const Destination& destination, const sandglyph::Warn& /*warn*/) {
        return std::make_unique<SceneReel>(rest, framing, pace, destination.fps(order.fps));
    };
}

}  // namespace

void SidePanel::turn_to(Page page) {
    page_ = page;
    scenes_.refresh();
    files_.refresh();
    shapes_.refresh();
}

void SidePanel::ask_for_save_name() {
    turn_to(Page::scenes);
    scenes_.ask_for_name();
}

void SidePanel::ask_for_path() {
    turn_to(Page::files);
    files_.ask_for_path();
}

bool SidePanel::update(Notices& notices) {
    const bool export_moved = film_.update(notices);
    const bool written = files_.update(notices);
    return world_.update() || export_moved || written;
}

void SidePanel::lay_out(Workbench& bench) {
    const auto chosen = static_cast<Page>(bench.controls.begin_page(
        {"Paint", "Shapes", "World", "Scenes", "Files", "Export"}, static_cast<std::size_t>(page_)));
    if (chosen != page_) turn_to(chosen);
    switch (page_) {
        case Page::paint: paint_.lay_out(bench); break;
        case Page::shapes: shapes_.lay_out(bench); break;
        case Page::world: world_.lay_out(bench); break;
        case Page::scenes: scenes_.lay_out(bench); break;
        case Page::files: files_.lay_out(bench); break;
        case Page::film: lay_out_export(bench); break;
    }
    Controls::end_page();
}

void SidePanel::lay_out_export(Workbench& bench) {
    const Recording& recording = bench.editor.recording();
    show_heading("Plays");
    constexpr std::array<std::string_view, 2> starts{"from now on", "the whole run"};
    if (const auto chosen = bench.controls.choice(starts, whole_run_ ? 1 : 0)) whole_run_ = chosen == 1;
    const std::uint64_t first = whole_run_ ? 0 : recording.step_of(bench.editor.scene());
    const std::string end =
        first < recording.length() ? " to " + std::to_string(recording.length()) : ", for ten seconds";
    show_text("From step " + std::to_string(first) + end, theme::quiet);
    film_.lay_out(bench.controls, bench.notices, std::bind_front(run_of, std::ref(bench), whole_run_));
}

}  // namespace player
