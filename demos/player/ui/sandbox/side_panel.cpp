#include "ui/sandbox/side_panel.hpp"

#include "app/frames/scene_frames.hpp"
#include "app/options/settings.hpp"
#include "app/panels/film_panel.hpp"
#include "ui/window/theme.hpp"

#include <random>

namespace sandglyph::player {
namespace {

/// Copies the run for an export, which plays at the speed that is set in the editor.
ExportTask::MakeFrames run_of(SandboxContext& context, bool whole_run, const Settings& settings, FrameDefaults film) {
    app::Editor& editor = context.editor;
    const app::Recording rest =
        whole_run ? editor.recording().independent_copy() : editor.recording().remainder_after(editor.scene());
    const app::ScenePace pace{rest, static_cast<double>(editor.speed().steps_per_frame), settings.options.duration};
    app::SceneFraming framing{
        .size = film.size, .view = context.orbit.view(), .turns = context.orbit.turntable() ? 1.0F : 0};
    if (!app::options_to_show(settings).draw_background) framing.background = transparent;
    return [=](const Destination& destination, const Warn& /*warn*/, const app::PollCallback& /*on_poll*/) {
        return std::make_unique<app::SceneFrames>(rest, framing, pace, destination.fps(film.fps));
    };
}

}  // namespace

SidePanel::SidePanel(Size screen)
    : world_{{.largest_grid = screen,
              .random_seed = [] { return std::random_device{}(); },
              .start_checks = [this](const Scene& scene) { checks_.start(scene); }}} {}

void SidePanel::show_page(Page page) {
    page_ = page;
    scenes_.refresh();
    files_.refresh();
    shapes_.refresh();
}

void SidePanel::ask_for_save_name() {
    show_page(Page::scenes);
    scenes_.ask_for_name();
}

void SidePanel::ask_for_path() {
    show_page(Page::files);
    files_.ask_for_path();
}

void SidePanel::use_image(SandboxContext& context, const std::filesystem::path& file) {
    show_page(Page::shapes);
    context.notices.attempt([&] { ShapesPage::use_image(context, file); });
}

void SidePanel::end_writing() {
    film_.cancel();
    files_.wait();
}

bool SidePanel::update(app::Notices& notices) {
    const bool export_moved = film_.update(notices);
    const bool written = files_.update(notices);
    const bool checked = checks_.poll();
    if (checked) world_.show_checks(checks_.results());
    return checked || export_moved || written;
}

void SidePanel::lay_out(SandboxContext& context) {
    constexpr std::array tabs{"Paint", "Shapes", "World", "Scenes", "Files", "Export"};
    const auto chosen = static_cast<Page>(context.controls.begin_page(tabs, static_cast<std::size_t>(page_)));
    if (chosen != page_) show_page(chosen);
    switch (page_) {
        case Page::paint: paint_.lay_out(context.form, context); break;
        case Page::shapes: shapes_.lay_out(context); break;
        case Page::world: world_.lay_out(context.form, context); break;
        case Page::scenes: scenes_.lay_out(context); break;
        case Page::files: files_.lay_out(context); break;
        case Page::film:
            film_.lay_out(
                context.form, context.notices, film_settings_, [&] { lay_out_start(context); },
                [&](FrameDefaults film) { return run_of(context, whole_run_, film_settings_, film); });
            break;
    }
    Controls::end_page();
}

void SidePanel::lay_out_start(SandboxContext& context) {
    const app::Recording& recording = context.editor.recording();
    show_heading("Plays");
    constexpr std::array<std::string_view, 2> starts{"from now on", "the whole run"};
    if (const auto chosen = context.form.choice(starts, whole_run_ ? 1 : 0)) whole_run_ = chosen == 1;
    const std::uint64_t first = whole_run_ ? 0 : recording.step_of(context.editor.scene());
    const std::string end =
        first < recording.length() ? " to " + std::to_string(recording.length()) : ", for ten seconds";
    show_text("From step " + std::to_string(first) + end, theme::quiet);
    app::lay_out_duration(context.form, film_settings_.options);
}

}  // namespace sandglyph::player
