#include "word/word_screen.hpp"

#include "window/overlays.hpp"
#include "window/theme.hpp"

#include <array>
#include <cmath>

namespace player {

WordScreen::WordScreen(const WordJob& job, sf::Vector2u size, bool paused)
    : word_{job.text, size, job.options}, paused_{paused} {}

bool WordScreen::handle(const Input& input) {
    if (input.kind == Input::Kind::moved || input.kind == Input::Kind::pressed) buttons_left_ = sf::seconds(2.5F);
    if (input.kind != Input::Kind::key_down) return false;
    switch (input.key) {
        case Key::Space:
        case Key::P:
            if (!input.repeat) paused_ = !paused_;
            return true;
        case Key::R: word_.seek(sf::Time::Zero); return true;
        case Key::Left: skip(sf::seconds(-0.5F)); return true;
        case Key::Right: skip(sf::seconds(0.5F)); return true;
        default: return false;
    }
}

bool WordScreen::update(sf::Time elapsed, sf::Vector2u window_size) {
    const bool refitted = refit(elapsed, window_size);
    if (!paused_) word_.update(elapsed);
    const bool buttons_gone = buttons_left_ > sf::Time::Zero && (buttons_left_ -= elapsed) <= sf::Time::Zero;
    return refitted || buttons_gone || word_.effect().needs_draw();
}

Request WordScreen::lay_out() {
    if (paused_) show_badge("Paused");
    if (buttons_left_ <= sf::Time::Zero) return Request::none;
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 button{em(5.4F), 0};
    const ImVec2 size{2 * (button.x + style.WindowPadding.x) + style.ItemSpacing.x,
                      ImGui::GetFrameHeight() + 2 * style.WindowPadding.y};
    begin_panel("word", {ImGui::GetIO().DisplaySize.x - size.x, 0}, size,
                ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    Request request = ImGui::Button("Help", button) ? Request::toggle_help : Request::none;
    ImGui::SameLine();
    if (ImGui::Button("Sandbox", button)) request = Request::switch_screen;
    ImGui::End();
    return request;
}

void WordScreen::skip(sf::Time time) {
    word_.seek(sf::microseconds(std::llround(word_.effect().time().count() * 1e6)) + time);
}

// Refitting replays the loop so far, so it waits for a drag of the window's edge to pause.
bool WordScreen::refit(sf::Time elapsed, sf::Vector2u window_size) {
    if (window_size != window_size_) {
        until_refit_ = window_size_ == sf::Vector2u{} ? sf::Time::Zero : sf::milliseconds(120) + elapsed;
        window_size_ = window_size;
    }
    if (!until_refit_ || (*until_refit_ -= elapsed) > sf::Time::Zero) return false;
    until_refit_.reset();
    try {
        word_.resize(window_size);
    } catch (const sandglyph::Error&) {
        return false;  // The window is too small or large for the word, so the last one stays, scaled.
    }
    return true;
}

void WordScreen::draw(sf::RenderTarget& target) {
    const sf::Vector2f window{target.getSize()};
    const sf::Vector2f canvas{word_.size()};
    const float scale = std::min(window.x / canvas.x, window.y / canvas.y);
    word_.setScale({scale, scale});
    word_.setPosition({(window.x - canvas.x * scale) / 2, window.y - canvas.y * scale});
    target.draw(word_);
}

std::span<const KeyHelp> WordScreen::key_help() const {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {"Space", "Pause or play"},
        {"R", "Restart"},
        {"Left, Right", "Half a second back or on"},
        {"Esc", "Leave the full screen, or quit"},
    });
    return keys;
}

}  // namespace player
