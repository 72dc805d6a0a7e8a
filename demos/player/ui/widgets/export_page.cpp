#include "ui/widgets/export_page.hpp"

#include "base/values.hpp"
#include "export/numbered_pngs.hpp"
#include "ui/widgets/film_controls.hpp"
#include "ui/window/theme.hpp"

#include <utility>

namespace sandglyph::player {
namespace {

std::vector<std::string> film_endings() {
    std::vector<std::string> endings(film_formats.size());
    std::ranges::transform(film_formats, endings.begin(), &FormatRow::ending);
    return endings;
}

bool is_transparent(const Settings& settings) {
    return !settings.options.draw_background && settings.film.backdrop.empty();
}

bool has_quality(Format format) {
    return format != Format::apng && format != Format::numbered_pngs;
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

void ExportPage::lay_out(Controls& controls, app::Notices& notices, Settings& settings,
                         const std::function<void()>& lay_out_top, const Source& source) {
    Settings::Film& film = settings.film;
    if (backdrop_.is_open()) {
        if (backdrop_.lay_out_picker(controls, "Backdrop")) film.backdrop = backdrop_.path().string();
        return;
    }
    if (sound_.is_open()) {
        if (sound_.lay_out_picker(controls, "Sound")) film.sound = sound_.path().string();
        return;
    }
    // The format follows an ending that is typed or picked, and gives way if the settings have turned transparent.
    const std::string ending = detail::lower_case(file_.path().extension().string());
    const auto named = std::ranges::find(film_formats, ending, &FormatRow::ending) - film_formats.begin();
    if (named < std::ssize(film_formats)) format_ = static_cast<Format>(named);
    if (format_ == Format::mp4 && is_transparent(settings)) set_format(Format::webm);
    if (file_.is_open()) {
        file_.lay_out_picker(controls, "Where to write", "Done");
        return;
    }

    // The file and its button stay in view while the rest scrolls.
    const float margin = em(0.2F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - margin);
    begin_padded_child("choices", {ImGui::GetContentRegionAvail().x + margin, -2 * ImGui::GetFrameHeightWithSpacing()},
                       margin);
    lay_out_top();
    lay_out_length(controls, settings.options, "duration", "Seconds in all", {3, 5, 10, 30});
    if (subject_ == Subject::word)
        lay_out_length(controls, settings.options, "hold", "Seconds whole", {0.5, 1.5, 3, 5});
    lay_out_format(controls, settings);
    lay_out_size(controls, film, row());
    lay_out_rate(controls, film, row());
    lay_out_background(controls, settings);
    if (holds_sound(format_)) lay_out_sound(controls, film);
    if (has_quality(format_)) lay_out_quality(controls, film);
    if (format_ != Format::numbered_pngs) lay_out_max_size(controls, film);
    ImGui::EndChild();
    if (!lay_out_file(controls)) return;
    notices.attempt([&] { start(notices, settings, source); });
    if (task_) controls.focus().move_to(Focus::grid);
}

void ExportPage::set_format(Format format) {
    format_ = format;
    if (file_.path().has_filename()) file_.start_at(file_.path_to_write(std::string{row().ending}));
}

void ExportPage::lay_out_format(Controls& controls, Settings& settings) {
    show_heading("Format");
    std::vector<Shortcut> buttons;
    for (const FormatRow& format : film_formats) {
        const bool is_mp4 = buttons.size() == static_cast<std::size_t>(Format::mp4);
        buttons.push_back({std::string{format.name}, &format == &row(), !(is_mp4 && is_transparent(settings))});
    }
    if (const auto chosen = controls.shortcuts(buttons, 4)) {
        set_format(static_cast<Format>(*chosen));
        if (settings.film.fps > row().fastest) settings.film.fps = row().fastest;
    }
    show_text(row().summary, theme::quiet);
}

void ExportPage::lay_out_background(Controls& controls, Settings& settings) {
    std::string& backdrop = settings.film.backdrop;
    show_heading("Behind the sand");
    const auto chosen = controls.shortcuts({{"Colour", settings.options.draw_background && backdrop.empty()},
                                            {"Transparent", is_transparent(settings), format_ != Format::mp4},
                                            {"Backdrop…", !backdrop.empty()}});
    if (chosen == 2) {
        backdrop_.open(backdrop);
    } else if (chosen) {
        settings.options.draw_background = chosen == 0;
        backdrop.clear();
    }
    if (!backdrop.empty()) show_text(std::filesystem::path{backdrop}.filename().string(), theme::quiet);
}

void ExportPage::lay_out_sound(Controls& controls, Settings::Film& film) {
    const bool is_own = film.sound == Settings::Film::own_sound;
    const bool is_file = !is_own && !film.sound.empty();
    ImGui::PushID("sound");
    show_heading("Sound");
    const auto chosen = controls.shortcuts(
        {{"None", film.sound.empty()}, {"The sand's", is_own, subject_ == Subject::word}, {"File…", is_file}});
    if (chosen == 2) {
        sound_.open(is_file ? film.sound : "");
    } else if (chosen) {
        film.sound = chosen == 0 ? "" : Settings::Film::own_sound;
    }
    if (is_file) show_text(std::filesystem::path{film.sound}.filename().string(), theme::quiet);
    ImGui::PopID();
}

bool ExportPage::lay_out_file(Controls& controls) {
    const bool entered = file_.lay_out_field(controls);
    if (task_) {
        lay_out_progress(controls);
        return false;
    }
    if (controls.button("Folder…", {.width = column_width(3)})) file_.open({});
    ImGui::SameLine();
    return controls.button("Export", {.width = column_width(1), .selected = true}) || entered;
}

void ExportPage::lay_out_progress(Controls& controls) {
    const float stop_width = em(4);
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, theme::tint);
    ImGui::ProgressBar(static_cast<float>(task_->done()),
                       {column_width(1) - stop_width - ImGui::GetStyle().ItemSpacing.x, 0}, "");
    ImGui::PopStyleColor();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::GetWindowDrawList()->AddText({corner.x + padding.x, corner.y + padding.y}, theme::text, caption_.c_str());
    ImGui::SameLine();
    if (controls.button("Stop", {.width = stop_width})) task_->stop();
}

std::filesystem::path ExportPage::path() const {
    std::filesystem::path file = file_.path_to_write(std::string{row().ending});
    if (format_ != Format::numbered_pngs || numbered(file, 0)) return file;
    return file.replace_extension() / "%04d.png";
}

void ExportPage::start(app::Notices& notices, const Settings& settings, const Source& source) {
    // What the page does not show for this format has no say.
    Settings::Film request = settings.film;
    if (!holds_sound(format_)) request.sound.clear();
    if (format_ == Format::numbered_pngs) request.max_size.reset();
    ExportTask::MakeFrames make_frames = source(frames(request));
    if (may_replace(Destination{path().string(), {}}.first_file(), notices))
        task_.emplace(path(), request, std::move(make_frames));
}

}  // namespace sandglyph::player
