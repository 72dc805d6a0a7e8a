#include "app/frames/scene_frames.hpp"
#include "app/options/settings.hpp"
#include "app/panels/film_panel.hpp"
#include "base/limits.hpp"
#include "export/png.hpp"
#include "import/logo_files.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "storage/scene_file.hpp"
#include "ui/sandbox/sandbox_screen.hpp"
#include "ui/window/theme.hpp"

// The pages at the side of the grid, with what the player adds to them: files from anywhere on the disk, and export.
namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

/// Copies the run for an export, which plays at the speed that is set in the editor.
ExportTask::MakeFrames run_of(app::SandboxModel& model, bool whole_run, const Settings& settings, FrameDefaults film) {
    app::Editor& editor = model.editor;
    const app::Recording rest =
        whole_run ? editor.recording().independent_copy() : editor.recording().remainder_after(editor.scene());
    const app::ScenePace pace{rest, static_cast<double>(editor.speed().steps_per_frame), settings.options.duration};
    app::SceneFraming framing{
        .size = film.size, .view = model.orbit.view(), .turns = model.orbit.turntable() ? 1.0F : 0};
    if (!app::options_to_show(settings).draw_background) framing.background = transparent;
    return [=](const Destination& destination, const Warn& /*warn*/, const app::PollCallback& /*on_poll*/) {
        return std::make_unique<app::SceneFrames>(rest, framing, pace, destination.fps(film.fps));
    };
}

}  // namespace

void SandboxScreen::show_page(Page page) {
    page_ = page;
    saves_.refresh();
    for (FileChooser* chooser : {&image_, &mesh_, &file_}) chooser->refresh();
}

void SandboxScreen::take_file(const fs::path& file) {
    if (is_picture(kind_of(file))) {
        show_page(Page::shapes);
        use_shape(app::ShapeKind::image, file);
    } else {
        file_.start_at(file);
        open_file();
    }
}

bool SandboxScreen::update_tasks() {
    app::Notices& notices = model_.notices;
    const bool export_moved = film_.update(notices);
    const bool written = app::is_ready(writing_);
    if (written) {
        notices.attempt([&] { notices.inform("Wrote '" + writing_.get().string() + "'"); });
        file_.refresh();
    }
    const std::vector<app::CheckReport> reports = checks_.poll();
    if (!reports.empty()) pages_.show_checks(reports);
    return !reports.empty() || export_moved || written;
}

void SandboxScreen::lay_out_side_panel() {
    const auto chosen = static_cast<Page>(form_.begin_page(app::SandboxPanel::tabs, static_cast<std::size_t>(page_)));
    if (chosen != page_) show_page(chosen);
    const auto lay_out_shape_file = [this](app::ShapeKind kind) {
        FileChooser& file = kind == app::ShapeKind::image ? image_ : mesh_;
        const bool entered = file.lay_out_field(form_);
        if (file.lay_out_folder(form_, em(10)) || entered) use_shape(kind, file.path());
    };
    const auto lay_out_export = [this] {
        film_.lay_out(
            form_, model_.notices, film_settings_, [&] { lay_out_start(); },
            [&](FrameDefaults film) { return run_of(model_, whole_run_, film_settings_, film); });
    };
    pages_.lay_out(form_, model_, saves_, page_,
                   {.largest_grid = largest_grid_,
                    .random_seed = [] { return std::random_device{}(); },
                    .start_checks = [this](const Scene& scene) { checks_.start(scene); },
                    .read_thumbnail = std::bind_front(&SceneFolder::thumbnail, &store_),
                    .lay_out_shape_file = lay_out_shape_file,
                    .lay_out_files = [this] { lay_out_files(); },
                    .lay_out_export = lay_out_export});
    PanelForm::end_page();
}

void SandboxScreen::use_shape(app::ShapeKind kind, const fs::path& file) {
    app::ToolChoice& choice = model_.toolbox.choice();
    model_.notices.attempt([&] {
        if (kind == app::ShapeKind::image) {
            choice.use_image(read_logo({.logo = file.string()}, model_.editor.scene().size()));
        } else {
            choice.mesh = std::make_shared<app::Mesh>(load_mesh(file));
        }
        form_.focus().move_to(Focus::grid);
    });
}

void SandboxScreen::lay_out_files() {
    show_heading("File");
    if (file_.lay_out_field(form_)) open_file();
    app::lay_out_file_buttons(
        form_, model_,
        {.verb = "Save",
         .can_write = !writing_.valid(),
         .open = [this] { open_file(); },
         .write_json = [this](const auto& make, bool /*is_run*/) { start_writing(".json", make); },
         .write_png = [this](const auto& make) { start_writing(".png", [make] { return encode_png(make()); }); }});
    if (file_.lay_out_folder(form_)) open_file();
}

void SandboxScreen::open_file() {
    model_.notices.attempt([&] {
        const fs::path file = file_.path();
        const bool opened = with_file_in_errors(file, [&] {
            return saves_.open_file(read_file(file, detail::max_json_mebibytes), file.filename().string());
        });
        if (opened) form_.focus().move_to(Focus::grid);
    });
}

void SandboxScreen::start_writing(const char* extension, std::function<std::string()> make_bytes) {
    model_.notices.attempt([&] {
        const fs::path file = file_.path_to_write(extension);
        if (!may_replace(file, model_.notices)) return;
        model_.notices.inform("Writing '" + file.string() + "'…");
        writing_ = std::async(std::launch::async, [file, make = std::move(make_bytes)] {
            write_file(file, with_file_in_errors(file, make));
            return fs::path{file};
        });
    });
}

void SandboxScreen::lay_out_start() {
    const app::Recording& recording = model_.editor.recording();
    show_heading("Plays");
    constexpr std::array<std::string_view, 2> starts{"from now on", "the whole run"};
    if (const auto chosen = form_.choice(starts, whole_run_ ? 1 : 0)) whole_run_ = chosen == 1;
    const std::uint64_t first = whole_run_ ? 0 : recording.step_of(model_.editor.scene());
    const std::string end =
        first < recording.length() ? " to " + std::to_string(recording.length()) : ", for ten seconds";
    show_text("From step " + std::to_string(first) + end, theme::quiet);
    app::lay_out_duration(form_, film_settings_.options);
}

}  // namespace sandglyph::player
