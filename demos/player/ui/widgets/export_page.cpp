#include "ui/widgets/export_page.hpp"

#include "base/values.hpp"
#include "export/film_writers.hpp"
#include "ui/window/theme.hpp"

#include <utility>

namespace sandglyph::player {
namespace {

std::vector<std::string> film_endings() {
    std::vector<std::string> endings(film_formats.size());
    std::ranges::transform(film_formats, endings.begin(), &FormatRow::ending);
    return endings;
}

}  // namespace

ExportPage::ExportPage(Subject subject)
    : subject_{subject},
      file_{(subject == Subject::word ? "sand" : "scene") + std::string{row().ending}, film_endings()} {}

bool ExportPage::update(app::Notices& notices) {
    if (!task_) return false;
    const auto outcome = task_->poll();
    if (!outcome) {
        const std::string before = std::exchange(caption_, task_->caption());
        return caption_ != before;
    }
    outcome->clean ? notices.inform(outcome->message) : notices.warn(outcome->message);
    task_.reset();
    file_.refresh();
    return true;
}

bool ExportPage::lay_out_picker(PanelForm& form, Settings::Film& film) {
    if (backdrop_.is_open()) {
        if (backdrop_.lay_out_picker(form, "Backdrop")) film.backdrop = backdrop_.path().string();
        return true;
    }
    if (!sound_.is_open()) return false;
    if (sound_.lay_out_picker(form, "Sound")) app::set_music(film, sound_.path().string());
    return true;
}

void ExportPage::lay_out(PanelForm& form, app::Notices& notices, Settings& settings,
                         const std::function<void()>& lay_out_top, const Source& source) {
    if (lay_out_picker(form, settings.film)) return;
    // The format follows an ending that is typed or picked, and gives way if the settings have turned transparent.
    const std::string ending = detail::lower_case(file_.path().extension().string());
    const auto named = std::ranges::find(film_formats, ending, &FormatRow::ending) - film_formats.begin();
    if (named < std::ssize(film_formats)) format_ = static_cast<Format>(named);
    if (format_ == Format::mp4 && app::is_transparent(settings)) set_format(Format::webm);
    if (file_.is_open()) {
        file_.lay_out_picker(form, "Where to write", "Done");
        return;
    }

    // The file and its button stay in view while the rest scrolls.
    const float margin = em(0.2F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - margin);
    begin_padded_child("choices", {ImGui::GetContentRegionAvail().x + margin, -2 * ImGui::GetFrameHeightWithSpacing()},
                       margin);
    lay_out_top();
    lay_out_format(form, settings);
    app::lay_out_film(form, settings, offer(settings));
    ImGui::EndChild();
    const bool entered = file_.lay_out_field(form);
    if (task_) return lay_out_progress(form);
    form.row({1, 2});
    if (form.button({"Folder…"})) file_.open({});
    if (!form.button({.label = "Export", .stands_out = true}) && !entered) return;
    notices.attempt([&] { start(notices, settings, source); });
    if (task_) form.focus().move_to(Focus::grid);
}

void ExportPage::set_format(Format format) {
    format_ = format;
    if (file_.path().has_filename()) file_.start_at(file_.path_to_write(std::string{row().ending}));
}

void ExportPage::lay_out_format(app::Form& form, Settings& settings) {
    form.heading("Format");
    std::vector<app::Form::Button> buttons;
    for (const FormatRow& format : film_formats) {
        const bool is_mp4 = buttons.size() == static_cast<std::size_t>(Format::mp4);
        buttons.push_back({std::string{format.name}, &format == &row(), !(is_mp4 && app::is_transparent(settings))});
    }
    if (const auto chosen = form.buttons(buttons, 4)) {
        set_format(static_cast<Format>(*chosen));
        if (settings.film.fps > row().fastest) settings.film.fps = row().fastest;
    }
    show_text(row().summary, theme::quiet);
}

app::FilmOffer ExportPage::offer(const Settings& settings) {
    const Settings::Film& film = settings.film;
    return {.default_size = row().defaults.size,
            .default_fps = row().defaults.fps,
            .max_fps = row().fastest,
            .sound = holds_sound(format_),
            .own_sound = subject_ == Subject::word,
            .quality = format_ != Format::apng && format_ != Format::numbered_pngs,
            .max_size = format_ != Format::numbered_pngs,
            .choose_backdrop = [this, &film] { backdrop_.open(film.backdrop); },
            .choose_sound = [this, &film] { sound_.open(film.sound == Settings::Film::own_sound ? "" : film.sound); }};
}

void ExportPage::lay_out_progress(PanelForm& form) {
    const float stop_width = em(4);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::tint);
    ImGui::ProgressBar(static_cast<float>(task_->done()),
                       {column_width(1) - stop_width - ImGui::GetStyle().ItemSpacing.x, 0}, "");
    ImGui::PopStyleColor();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y}, theme::text, caption_.c_str());
    ImGui::SameLine();
    if (form.button({"Stop"})) task_->stop();
}

void ExportPage::start(app::Notices& notices, const Settings& settings, const Source& source) {
    // What the page does not show for this format has no say.
    Settings::Film request = settings.film;
    if (!holds_sound(format_)) request.sound.clear();
    if (format_ == Format::numbered_pngs) request.max_size.reset();
    ExportTask::MakeFrames make_frames = source(frames(request));
    std::filesystem::path file = file_.path_to_write(std::string{row().ending});
    if (format_ == Format::numbered_pngs && !numbered(file, 0)) file = file.replace_extension() / "%04d.png";
    if (may_replace(Destination{file.string(), {}}.first_file(), notices))
        task_.emplace(file, request, std::move(make_frames));
}

}  // namespace sandglyph::player
