#include "ui/sandbox/side_panel.hpp"

#include "app/frames/scene_frames.hpp"
#include "app/options/settings.hpp"
#include "app/panels/film_panel.hpp"
#include "base/limits.hpp"
#include "export/png.hpp"
#include "import/logo_files.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "storage/scene_file.hpp"
#include "ui/window/theme.hpp"

#include <random>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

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

SidePanel::SidePanel(SandboxContext& context, Size screen)
    : context_{context},
      pages_{{.largest_grid = screen,
              .random_seed = [] { return std::random_device{}(); },
              .start_checks = [this](const Scene& scene) { checks_.start(scene); }}} {}

void SidePanel::show_page(Page page) {
    page_ = page;
    context_.saves.refresh();
    for (FileChooser* chooser : {&image_, &mesh_, &file_}) chooser->refresh();
}

void SidePanel::ask_for_save_name() {
    show_page(Page::scenes);
    pages_.ask_for_name();
}

void SidePanel::ask_for_path() {
    show_page(Page::files);
    file_.ask_for_path();
}

void SidePanel::take_file(const fs::path& file) {
    if (is_picture(kind_of(file))) {
        show_page(Page::shapes);
        use_shape(app::ShapeKind::image, file);
    } else {
        file_.start_at(file);
        open_file();
    }
}

void SidePanel::end_writing() {
    film_.cancel();
    if (writing_.valid()) writing_.wait();
}

bool SidePanel::update() {
    app::Notices& notices = context_.notices;
    const bool export_moved = film_.update(notices);
    const bool written = app::is_ready(writing_);
    if (written) {
        notices.attempt([&] { notices.inform("Wrote '" + writing_.get().string() + "'"); });
        file_.refresh();
    }
    const bool checked = checks_.poll();
    if (checked) pages_.show_checks(checks_.results());
    return checked || export_moved || written;
}

void SidePanel::lay_out() {
    const auto chosen =
        static_cast<Page>(context_.form.begin_page(app::SandboxPanel::tabs, static_cast<std::size_t>(page_)));
    if (chosen != page_) show_page(chosen);
    pages_.lay_out(context_.form, context_, context_.saves, page_,
                   {.read_thumbnail = std::bind_front(&SceneFolder::thumbnail, &context_.store),
                    .lay_out_shape_file = [this](app::ShapeKind kind) { lay_out_shape_file(kind); },
                    .lay_out_files = [this] { lay_out_files(); },
                    .lay_out_export = [this] { lay_out_export(); }});
    PanelForm::end_page();
}

void SidePanel::lay_out_shape_file(app::ShapeKind kind) {
    FileChooser& file = kind == app::ShapeKind::image ? image_ : mesh_;
    const bool entered = file.lay_out_field(context_.form);
    if (file.lay_out_folder(context_.form, em(10)) || entered) use_shape(kind, file.path());
}

void SidePanel::use_shape(app::ShapeKind kind, const fs::path& file) {
    app::ToolChoice& choice = context_.toolbox.choice();
    context_.notices.attempt([&] {
        if (kind == app::ShapeKind::image) {
            choice.use_image(read_logo({.logo = file.string()}, context_.editor.scene().size()));
        } else {
            choice.mesh = std::make_shared<app::Mesh>(load_mesh(file));
        }
        context_.form.focus().move_to(Focus::grid);
    });
}

void SidePanel::lay_out_files() {
    show_heading("File");
    if (file_.lay_out_field(context_.form)) open_file();
    app::lay_out_file_buttons(
        context_.form, context_,
        {.verb = "Save",
         .can_write = !writing_.valid(),
         .open = [this] { open_file(); },
         .write_json = [this](const auto& make, bool /*is_run*/) { start_writing(".json", make); },
         .write_png = [this](const auto& make) { start_writing(".png", [make] { return encode_png(make()); }); }});
    if (file_.lay_out_folder(context_.form)) open_file();
}

void SidePanel::open_file() {
    context_.notices.attempt([&] {
        const fs::path file = file_.path();
        const bool opened = with_file_in_errors(file, [&] {
            return context_.saves.open_file(read_file(file, detail::max_json_mebibytes), file.filename().string());
        });
        if (opened) context_.form.focus().move_to(Focus::grid);
    });
}

void SidePanel::start_writing(const char* extension, std::function<std::string()> make_bytes) {
    context_.notices.attempt([&] {
        const fs::path file = file_.path_to_write(extension);
        if (!may_replace(file, context_.notices)) return;
        context_.notices.inform("Writing '" + file.string() + "'…");
        writing_ = std::async(std::launch::async, [file, make = std::move(make_bytes)] {
            write_file(file, with_file_in_errors(file, make));
            return fs::path{file};
        });
    });
}

void SidePanel::lay_out_export() {
    film_.lay_out(
        context_.form, context_.notices, film_settings_, [&] { lay_out_start(); },
        [&](FrameDefaults film) { return run_of(context_, whole_run_, film_settings_, film); });
}

void SidePanel::lay_out_start() {
    const app::Recording& recording = context_.editor.recording();
    show_heading("Plays");
    constexpr std::array<std::string_view, 2> starts{"from now on", "the whole run"};
    if (const auto chosen = context_.form.choice(starts, whole_run_ ? 1 : 0)) whole_run_ = chosen == 1;
    const std::uint64_t first = whole_run_ ? 0 : recording.step_of(context_.editor.scene());
    const std::string end =
        first < recording.length() ? " to " + std::to_string(recording.length()) : ", for ten seconds";
    show_text("From step " + std::to_string(first) + end, theme::quiet);
    app::lay_out_duration(context_.form, film_settings_.options);
}

}  // namespace sandglyph::player
