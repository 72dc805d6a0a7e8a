#include "ui/word/word_screen.hpp"

#include "app/image/image.hpp"
#include "app/word/phase_timeline.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <cmath>

namespace sandglyph::player {
namespace {

app::Preview::Services preview_services() {
    ShowHost host = file_host();
    host.load_picture = [load = host.load_picture](Settings::Slide slide, Size size) {
        // A screensaver's folder is shown by its first photograph.
        if (std::error_code ignored; slide.photo && std::filesystem::is_directory(slide.logo, ignored))
            slide.logo = photos_of(slide.logo).front().string();
        return load(slide, size);
    };
    return {.host = host, .warn = report_warning};
}

}  // namespace

WordScreen::WordScreen(const WordJob& job, std::optional<Size> window_size, bool tuning)
    : context_{job.settings, window_size.value_or(default_window_size),
               job.starts_paused ? app::MotionPreference::paused : app::MotionPreference::full, preview_services()},
      panel_{job},
      backdrop_{job.settings.film.backdrop, window_size.value_or(default_window_size)},
      window_size_{window_size},
      tuning_{tuning} {}

bool WordScreen::handle(const Input& input) {
    if (input.kind == Input::Kind::moved || input.kind == Input::Kind::pressed) buttons_left_ = Seconds{2.5};
    if (!tuning_ && !context_.paused && !ImGui::GetIO().WantCaptureMouse) handle_pointer(input);
    if (input.kind == Input::Kind::released) pointer_tool_.release();
    return tuning_ && context_.form.focus().handle(input);
}

void WordScreen::handle_pointer(const Input& input) {
    Effect& effect = context_.preview.effect();
    const Placement placed = placement();
    const Vec2 exact = placed.to_canvas(to_vec2(input.pointer.x, input.pointer.y));
    const Point pointer{static_cast<int>(exact.x), static_cast<int>(exact.y)};
    if (input.kind == Input::Kind::pressed) pointer_tool_.press(effect, pointer, placed.canvas);
    if (input.kind == Input::Kind::moved) pointer_tool_.move(effect, pointer, placed.canvas);
}

app::KeyTable WordScreen::keys(app::FrontEndActions actions) {
    actions.save = [this] {
        tuning_ = true;
        panel_.save(context_);
    };
    actions.tune = [this] { tuning_ = !tuning_; };
    actions.export_film = [this] { open_export(); };
    if (tuning_) actions.back_out = [this] { tuning_ = panel_.back_out(); };
    return app::word_keys(context_, actions);
}

void WordScreen::open_export() {
    tuning_ = true;
    panel_.show_export_page();
}

// Beside the panel is the export itself, pixel for pixel up to 4K. Without it, only a chosen size's shape is kept.
Size WordScreen::wanted_canvas(Size window_size) {
    const Settings::Film& film = context_.settings.film;
    if (!tuning_) return film.size && film.size != window_size_ ? app::fitted(*film.size, window_size) : window_size;
    constexpr int longest_side = 4096;
    const Size size = panel_.export_page().frames(film).size;
    return std::max(size.width, size.height) > longest_side ? app::fitted(size, {longest_side, longest_side}) : size;
}

bool WordScreen::update(Seconds elapsed, Size window_size) {
    if (!tuning_) area_ = {0, 0, window_size.width, window_size.height};
    if (!area_.empty()) context_.preview.resize(wanted_canvas(window_size));
    const bool rebuilt = context_.poll();

    Effect& effect = context_.preview.effect();
    const Seconds before = effect.time();
    if (!dragging_) context_.play(elapsed, tuning_);
    // While the sand rests, only the timeline moves, and twenty drawings a second are enough for that.
    const bool timeline_moved = tuning_ && std::floor(before.count() * 20) != std::floor(effect.time().count() * 20);
    const bool buttons_gone = buttons_left_ > Seconds{0} && (buttons_left_ -= elapsed) <= Seconds{0};
    const bool export_moved = panel_.export_page().update(context_.notices);
    const bool backdrop_moved =
        backdrop_.update(context_.settings.film.backdrop, app::time_in_cycle(effect), context_.notices);
    const bool has_thumbnail = context_.form.thumbnails().update();
    return context_.notices.update(elapsed) || has_thumbnail || rebuilt || backdrop_moved || export_moved ||
           timeline_moved || buttons_gone || effect.needs_draw();
}

Request WordScreen::lay_out() {
    dragging_ = false;
    context_.form.focus().begin_frame();
    const Request request = tuning_ ? lay_out_tuning() : lay_out_buttons();
    context_.form.focus().end_frame();
    if (!ImGui::IsAnyItemActive()) {
        context_.end_edit();
        panel_.keep(context_);
    }
    show_notice(context_.notices, area_);
    return request;
}

Request WordScreen::lay_out_buttons() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    area_ = {0, 0, static_cast<int>(window.x), static_cast<int>(window.y)};
    if (context_.paused) show_badge("Paused");
    if (buttons_left_ <= Seconds{0}) return Request::none;
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 button{em(5.4F), 0};
    const ImVec2 size{4 * button.x + 2 * style.WindowPadding.x + 3 * style.ItemSpacing.x,
                      ImGui::GetFrameHeight() + 2 * style.WindowPadding.y};
    begin_panel("word", {window.x - size.x, 0}, size, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    tuning_ = ImGui::Button("Tune", button);
    ImGui::SameLine();
    if (ImGui::Button("Export", button)) open_export();
    ImGui::SameLine();
    Request request = ImGui::Button("Help", button) ? Request::toggle_help : Request::none;
    ImGui::SameLine();
    if (ImGui::Button("Sandbox", button)) request = Request::switch_screen;
    ImGui::End();
    return request;
}

Request WordScreen::lay_out_tuning() {
    context_.preview.prepare_to_scrub();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float bar_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    const float bottom = std::floor(window.y - bar_height);
    const float side = std::floor(std::max(window.x / 2, window.x - em(20.5F)));
    area_ = {0, 0, static_cast<int>(side), static_cast<int>(bottom)};

    begin_panel("tuning", {side, 0}, {window.x - side, bottom}, ImGuiWindowFlags_NoScrollbar);
    panel_.lay_out(context_);
    ImGui::End();

    begin_panel("timeline", {0, bottom}, {window.x, bar_height}, ImGuiWindowFlags_NoScrollbar);
    app::Form& form = context_.form;
    form.row({1, std::max(4.0F, window.x / em(4.7F) - 6), 1, 1, 1, 1, 1});
    dragging_ = bar_.lay_out(form, context_);
    Request request = form.button({"Help"}) ? Request::toggle_help : Request::none;
    if (form.button({"Sandbox"})) request = Request::switch_screen;
    if (form.button({"Close"})) tuning_ = false;
    ImGui::End();
    dragging_ |= handles_.lay_out(context_, area_, placement());
    return request;
}

// A picture of another size than its area is scaled to fit.
Placement WordScreen::placement() const {
    const Size size = context_.preview.canvas();
    const Vec2 space = to_vec2(std::max(1, area_.width()), std::max(1, area_.height()));
    const Vec2 canvas = to_vec2(size.width, size.height);
    const float scale = std::min(space.x / canvas.x, space.y / canvas.y);
    const Vec2 spare = (space - canvas * scale) / 2;
    return {size, to_vec2(area_.left, area_.top) + Vec2{std::floor(spare.x), std::floor(spare.y)}, scale};
}

void WordScreen::draw(sf::RenderTarget& target) {
    if (area_.empty()) return;
    // Drawing may swap a new film in, and with it another size.
    const Picture picture = context_.preview.draw();
    const auto [canvas, corner, scale] = placement();
    const sf::Transform placed = sf::Transform{}.translate({corner.x, corner.y}).scale({scale, scale});
    if (tuning_ && !app::options_to_show(context_.settings).draw_background)
        backdrop_.draw_checks(canvas, target, placed);
    backdrop_.draw(canvas, target, placed);
    texture_.draw(picture, target, placed);
}

std::string WordScreen::quit_warnings() {
    panel_.keep(context_);
    return std::string{panel_.export_page().busy() ? "An export of the word is running. " : ""} +
           (context_.unsaved ? "Your tuning of the word is not saved: Ctrl+S saves it. " : "");
}

}  // namespace sandglyph::player
