#include "ui/word/word_screen.hpp"

#include "app/image/image.hpp"
#include "app/word/phase_timeline.hpp"
#include "export/film_writers.hpp"
#include "import/backdrop_file.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <cmath>

namespace sandglyph::player {
namespace {

app::Preview::Services preview_services() {
    ShowHost host = backdrop_host();
    host.load_picture = [load = host.load_picture](Settings::Slide slide, Size size) {
        // A screensaver's folder is shown by its first photograph.
        if (std::error_code ignored; slide.photo && std::filesystem::is_directory(slide.logo, ignored))
            slide.logo = photos_of(slide.logo).front().string();
        return load(slide, size);
    };
    return {.host = host, .warn = report_warning};
}

app::PreviewSound::Samples load_music(const Settings::Film& film, Seconds length, const app::PollCallback& on_poll) {
    app::PreviewSound::Samples all;
    const auto take = [&](std::span<const std::int16_t> block) { all.insert(all.end(), block.begin(), block.end()); };
    render_sound(Soundtrack{length}, film, take, on_poll, report_warning);
    return all;
}

/// A window's size, frame rate or reduced motion replaces nothing in a file that has none.
bool flags_replace_something(const WordJob& job) {
    if (!job.before_flags) return false;
    Settings kept = *job.before_flags;
    if (!kept.film.size) kept.film.size = job.settings.film.size;
    if (!kept.film.fps) kept.film.fps = job.settings.film.fps;
    kept.reduced_motion |= job.settings.reduced_motion;
    return job.settings != kept;
}

}  // namespace

WordScreen::WordScreen(const WordJob& job, std::optional<Size> window_size, bool tuning)
    : model_{job.settings, window_size.value_or(default_window_size), job.starts_paused, preview_services()},
      file_{job.settings_file, flags_replace_something(job)},
      backdrop_{job.settings.film.backdrop, window_size.value_or(default_window_size)},
      window_size_{window_size},
      tuning_{tuning} {
    if (job.edits_screensaver) saver_.emplace();
    model_.sound.host = preview_services().host;
    model_.sound.load_music = load_music;
    model_.sound.speaker = play_samples;
    if (job.starts_with_sound) model_.toggle_sound();
}

bool WordScreen::handle(const Input& input) {
    if (input.kind == Input::Kind::moved || input.kind == Input::Kind::pressed) buttons_left_ = Seconds{2.5};
    if (!tuning_ && !model_.paused && !ImGui::GetIO().WantCaptureMouse) handle_pointer(input);
    if (input.kind == Input::Kind::released) pointer_tool_.release();
    return tuning_ && form_.focus().handle(input);
}

void WordScreen::handle_pointer(const Input& input) {
    Effect& effect = model_.preview.effect();
    const Placement placed = placement();
    const Vec2 exact = placed.to_canvas(to_vec2(input.pointer.x, input.pointer.y));
    const Point pointer{static_cast<int>(exact.x), static_cast<int>(exact.y)};
    if (input.kind == Input::Kind::pressed) pointer_tool_.press(effect, pointer, placed.canvas);
    if (input.kind == Input::Kind::moved) pointer_tool_.move(effect, pointer, placed.canvas);
}

app::KeyTable WordScreen::keys(app::FrontEndActions actions) {
    actions.save = [this] { save(); };
    actions.tune = [this] { tuning_ = !tuning_; };
    actions.export_film = [this] { open_export(); };
    if (tuning_) actions.back_out = [this] { tuning_ = close_picker(); };
    return app::word_keys(model_, actions);
}

void WordScreen::save() {
    tuning_ = true;
    if (saver_) return saver_->keep(model_);
    if (!file_.current().empty()) return file_.save(form_, model_, file_.current());
    page_ = Page::file;
    file_.ask_for_path();
}

void WordScreen::keep_tuning() {
    if (saver_) saver_->keep(model_);
    file_.keep_draft(model_);
}

std::string WordScreen::end_writing() {
    keep_tuning();
    film_.cancel();
    return file_.draft_report();
}

void WordScreen::open_export() {
    tuning_ = true;
    page_ = Page::film;
}

// Beside the panel is the export itself, pixel for pixel up to 4K. Without it, only a chosen size's shape is kept.
Size WordScreen::wanted_canvas(Size window_size) {
    const Settings::Film& film = model_.settings.film;
    if (!tuning_) return film.size && film.size != window_size_ ? app::fitted(*film.size, window_size) : window_size;
    constexpr int longest_side = 4096;
    const Size size = film_.frames(film).size;
    return std::max(size.width, size.height) > longest_side ? app::fitted(size, {longest_side, longest_side}) : size;
}

bool WordScreen::update(Seconds elapsed, Size window_size) {
    if (!tuning_) area_ = {0, 0, window_size.width, window_size.height};
    const auto export_fps = tuning_ ? std::optional{film_.frames(model_.settings.film).fps} : std::nullopt;
    if (!area_.empty()) model_.preview.resize(wanted_canvas(window_size), export_fps);
    const bool rebuilt = model_.poll();

    Effect& effect = model_.preview.effect();
    const Seconds before = effect.time();
    dragging_ ? stop_sound() : model_.play(elapsed, tuning_);
    // While the sand rests, only the timeline moves, and twenty drawings a second are enough for that.
    const bool timeline_moved = tuning_ && std::floor(before.count() * 20) != std::floor(effect.time().count() * 20);
    const bool buttons_gone = buttons_left_ > Seconds{0} && (buttons_left_ -= elapsed) <= Seconds{0};
    const bool export_moved = film_.update(model_.notices);
    const bool backdrop_moved =
        backdrop_.update(model_.settings.film.backdrop, app::time_in_cycle(effect), model_.notices);
    const bool has_thumbnail = form_.thumbnails().update();
    return model_.notices.update(elapsed) || has_thumbnail || rebuilt || backdrop_moved || export_moved ||
           timeline_moved || buttons_gone || effect.needs_draw();
}

void WordScreen::lay_out(const app::FrontEndActions& actions) {
    dragging_ = false;
    form_.focus().begin_frame();
    tuning_ ? lay_out_tuning(actions) : lay_out_buttons(actions);
    form_.focus().end_frame();
    if (!ImGui::IsAnyItemActive()) {
        model_.end_edit();
        keep_tuning();
    }
    show_notice(model_.notices, area_);
}

void WordScreen::lay_out_buttons(const app::FrontEndActions& actions) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    area_ = {0, 0, static_cast<int>(window.x), static_cast<int>(window.y)};
    if (model_.paused) show_badge("Paused");
    if (buttons_left_ <= Seconds{0}) return;
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 button{em(5.4F), 0};
    const ImVec2 size{4 * button.x + 2 * style.WindowPadding.x + 3 * style.ItemSpacing.x,
                      ImGui::GetFrameHeight() + 2 * style.WindowPadding.y};
    begin_panel("word", {window.x - size.x, 0}, size, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    tuning_ = ImGui::Button("Tune", button);
    ImGui::SameLine();
    if (ImGui::Button("Export", button)) open_export();
    ImGui::SameLine();
    if (ImGui::Button("Help", button)) actions.help();
    ImGui::SameLine();
    if (ImGui::Button("Sandbox", button)) actions.switch_screen();
    ImGui::End();
}

void WordScreen::lay_out_tuning(const app::FrontEndActions& actions) {
    model_.preview.prepare_to_scrub();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float bar_height =
        ImGui::GetFrameHeightWithSpacing() + em(PanelForm::timeline_height) + 2 * ImGui::GetStyle().WindowPadding.y;
    const float bottom = std::floor(window.y - bar_height);
    const float side = std::floor(std::max(window.x / 2, window.x - em(20.5F)));
    area_ = {0, 0, static_cast<int>(side), static_cast<int>(bottom)};

    begin_panel("tuning", {side, 0}, {window.x - side, bottom}, ImGuiWindowFlags_NoScrollbar);
    lay_out_side_panel();
    ImGui::End();

    begin_panel("timeline", {0, bottom}, {window.x, bar_height}, ImGuiWindowFlags_NoScrollbar);
    dragging_ = bar_.lay_out(form_, model_, {std::max(4.0F, window.x / em(4.9F) - 3), 1, 1, 1});
    if (form_.button({"Help"})) actions.help();
    if (form_.button({"Sandbox"})) actions.switch_screen();
    if (form_.button({"Close"})) tuning_ = false;
    ImGui::End();
    dragging_ |= handles_.lay_out(model_, area_, placement(), bar_.shows_guides);
}

// A picture of another size than its area is scaled to fit.
Placement WordScreen::placement() const {
    const Size size = model_.preview.canvas();
    const Vec2 space = to_vec2(std::max(1, area_.width()), std::max(1, area_.height()));
    const Vec2 canvas = to_vec2(size.width, size.height);
    const float scale = std::min(space.x / canvas.x, space.y / canvas.y);
    const Vec2 spare = (space - canvas * scale) / 2;
    return {size, to_vec2(area_.left, area_.top) + Vec2{std::floor(spare.x), std::floor(spare.y)}, scale};
}

void WordScreen::draw(sf::RenderTarget& target) {
    if (area_.empty()) return;
    // Drawing may swap a new film in, and with it another size.
    const Picture picture = model_.preview.draw();
    const auto [canvas, corner, scale] = placement();
    const sf::Transform placed = sf::Transform{}.translate({corner.x, corner.y}).scale({scale, scale});
    if (tuning_ && !app::options_to_show(model_.settings).draw_background)
        backdrop_.draw_checks(canvas, target, placed);
    backdrop_.draw(canvas, target, placed);
    texture_.draw(picture, target, placed);
}

std::string WordScreen::quit_warnings() {
    keep_tuning();
    return std::string{film_.busy() ? "An export of the word is running. " : ""} +
           (model_.unsaved ? "Your tuning of the word is not saved: Ctrl+S saves it. " : "");
}

}  // namespace sandglyph::player
