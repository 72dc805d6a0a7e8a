#include "ui/word/word_screen.hpp"

#include "sizes.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"
#include "ui/word/timeline_bar.hpp"

#include <array>
#include <chrono>
#include <cmath>

namespace sandglyph::player {
namespace {

/// The largest size of the window's shape that fits an area, so that the panel shows what the whole window will.
Size fitted(sf::Vector2u window, Rect area) {
    const double scale =
        std::min(area.width() / static_cast<double>(window.x), area.height() / static_cast<double>(window.y));
    return {static_cast<int>(std::lround(window.x * scale)), static_cast<int>(std::lround(window.y * scale))};
}

/// With reduced motion, a word that would only come back stands still.
Motion motion_of(const WordJob& job, bool once) {
    if (!job.reduced_motion) return Motion::full;
    const bool leads_somewhere = once || job.settings.slides.size() > 1 || job.settings.options.mode != Mode::loop;
    return leads_somewhere ? Motion::fading : Motion::paused;
}

}  // namespace

WordScreen::WordScreen(const WordJob& job, sf::Vector2u size, bool tuning, bool once)
    : context_{job.settings, detail::to_size(size), motion_of(job, once)}, panel_{job.settings_file}, tuning_{tuning} {}

bool WordScreen::handle(const Input& input) {
    if (input.kind == Input::Kind::moved || input.kind == Input::Kind::pressed) buttons_left_ = sf::seconds(2.5F);
    if (!tuning_ && !context_.paused && !ImGui::GetIO().WantCaptureMouse)
        pointer_tool_.handle(input, context_.preview.effect(), area_);
    if (input.kind == Input::Kind::released) pointer_tool_.release();
    const bool key = input.kind == Input::Kind::key_down;
    if (key && input.control && input.key == Key::S) {
        tuning_ = true;
        panel_.save(context_);
        return true;
    }
    return (tuning_ && context_.controls.focus().handle(input)) || (key && handle_key(input));
}

bool WordScreen::handle_key(const Input& input) {
    switch (input.key) {
        case Key::Space:
        case Key::P:
            if (!input.repeat) context_.paused = !context_.paused;
            return true;
        case Key::T:
            if (!input.repeat) tuning_ = !tuning_;
            return true;
        case Key::E: open_export(); return true;
        case Key::R: context_.preview.restart(); return true;
        case Key::Left: context_.preview.skip(Seconds{-0.5}); return true;
        case Key::Right: context_.preview.skip(Seconds{0.5}); return true;
        case Key::Up: skip_slides(-1); return true;
        case Key::Down: skip_slides(1); return true;
        case Key::Escape: return tuning_ && (panel_.back_out() || std::exchange(tuning_, false));
        default: return false;
    }
}

void WordScreen::open_export() {
    tuning_ = true;
    panel_.show_export_page();
}

void WordScreen::skip_slides(int count) {
    const auto slides = std::ssize(context_.settings.slides);
    const auto shown = static_cast<std::ptrdiff_t>(context_.preview.effect().slide());
    context_.preview.show_slide(static_cast<std::size_t>((shown + count + slides) % slides));
}

bool WordScreen::update(sf::Time elapsed, sf::Vector2u window_size) {
    if (!tuning_) area_ = detail::rect_of(detail::to_size(window_size));
    if (!area_.empty()) context_.preview.resize(fitted(window_size, area_));
    const auto outcome = context_.preview.poll();
    if (outcome) show(*outcome);

    Effect& effect = context_.preview.effect();
    const Seconds before = effect.time();
    if (!context_.paused && !scrubbing_) effect.update(std::chrono::microseconds{elapsed.asMicroseconds()});
    // While the sand rests, the timeline alone is drawn less often.
    const bool timeline_moved = tuning_ && std::floor(before.count() * 20) != std::floor(effect.time().count() * 20);
    const bool buttons_gone = buttons_left_ > sf::Time::Zero && (buttons_left_ -= elapsed) <= sf::Time::Zero;
    const bool export_moved = panel_.export_page().update(context_.notices);
    return context_.notices.update(elapsed) || outcome || export_moved || timeline_moved || buttons_gone ||
           effect.needs_draw();
}

// A window that is too small for the word just keeps the last picture, scaled.
void WordScreen::show(const Preview::BuildReport& outcome) {
    if (!outcome.settings_changed) return;
    std::string message = context_.failure = outcome.failure;
    for (const std::string& warning : outcome.warnings) message += (message.empty() ? "" : "\n") + warning;
    if (!message.empty() || has_build_notice_) context_.notices.warn(message);
    has_build_notice_ = !message.empty();
}

Request WordScreen::lay_out() {
    scrubbing_ = false;
    context_.controls.focus().begin_frame();
    const Request request = tuning_ ? lay_out_tuning() : lay_out_buttons();
    context_.controls.focus().end_frame();
    context_.notices.lay_out(area_);
    return request;
}

Request WordScreen::lay_out_buttons() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    area_ = {0, 0, static_cast<int>(window.x), static_cast<int>(window.y)};
    if (context_.paused) show_badge("Paused");
    if (buttons_left_ <= sf::Time::Zero) return Request::none;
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
    context_.preview.rejoin_film();
    context_.preview.playhead().expect_seeks();
    Controls& controls = context_.controls;
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float bar_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    const float bottom = std::floor(window.y - bar_height);
    const float side = std::floor(std::max(window.x / 2, window.x - em(20.5F)));
    area_ = {0, 0, static_cast<int>(side), static_cast<int>(bottom)};

    begin_panel("tuning", {side, 0}, {window.x - side, bottom}, ImGuiWindowFlags_NoScrollbar);
    panel_.lay_out(context_);
    ImGui::End();

    begin_panel("timeline", {0, bottom}, {window.x, bar_height}, ImGuiWindowFlags_NoScrollbar);
    if (controls.button(context_.paused ? "Play###play" : "Pause###play",
                        {.width = em(4.4F), .selected = context_.paused, .tip = "Space"}))
        context_.paused = !context_.paused;
    ImGui::SameLine();
    scrubbing_ = lay_out_timeline(context_, std::max(em(2), side - ImGui::GetCursorPosX() - em(6.2F)));
    ImGui::SameLine(side + ImGui::GetStyle().WindowPadding.x);
    const float third = column_width(3);
    Request request =
        controls.button("Help", {.width = third, .tip = "The keys (H)"}) ? Request::toggle_help : Request::none;
    ImGui::SameLine();
    if (controls.button("Sandbox", {.width = third, .tip = "Key M"})) request = Request::switch_screen;
    ImGui::SameLine();
    if (controls.button("Close", {.width = third, .tip = "Key T"})) tuning_ = false;
    ImGui::End();
    return request;
}

void WordScreen::draw(sf::RenderTarget& target) {
    if (!area_.empty()) context_.preview.draw(target, area_);
}

std::string WordScreen::quit_warnings() {
    return std::string{panel_.export_page().busy() ? "An export of the word is running. " : ""} +
           (context_.unsaved ? "Your tuning of the word is not saved: Ctrl+S saves it. " : "");
}

std::span<const KeyHelp> WordScreen::key_help() const {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {"Click, drag", "Blast the sand, or push it"},
        {"T", "Tune the text, logo and style"},
        {"Ctrl+S", "Save the settings"},
        {"E", "Export a video or GIF"},
        {"Tab", "The panel's next control"},
        {"Space", "Pause or play"},
        {"R", "Restart"},
        {"Left, Right", "Half a second back or on"},
        {"Up, Down", "The text or logo before, or after"},
        {"Esc", "Close the panel, leave the full screen, or quit"},
    });
    return keys;
}

}  // namespace sandglyph::player
