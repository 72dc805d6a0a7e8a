#include "word/word_screen.hpp"

#include "window/overlays.hpp"

#include <array>
#include <cmath>

namespace player {
namespace {

sf::Time to_sfml(sandglyph::Seconds time) {
    return sf::microseconds(std::llround(time.count() * 1e6));
}

}  // namespace

WordScreen::WordScreen(const WordJob& job, sf::Vector2u size)
    : word_{job.text, size, job.options},
      // A frame that is long because --fps asks for it is no stall.
      longest_frame_{to_sfml(sandglyph::Effect::longest_update + sandglyph::Seconds{job.fps ? 1 / *job.fps : 0})} {}

bool WordScreen::handle(const Input& input) {
    if (input.kind != Input::Kind::key_down) return false;
    switch (input.key) {
        case Key::Space:
        case Key::P: paused_ = !paused_; return true;
        case Key::R: word_.seek(sf::Time::Zero); return true;
        case Key::Left: skip(sf::seconds(-0.5F)); return true;
        case Key::Right: skip(sf::seconds(0.5F)); return true;
        default: return false;
    }
}

bool WordScreen::update(sf::Time elapsed, sf::Vector2u window_size) {
    const bool refitted = refit(elapsed, window_size);
    if (!paused_) skip(std::min(elapsed, longest_frame_));
    return refitted || word_.effect().needs_draw();
}

void WordScreen::skip(sf::Time time) {
    word_.seek(to_sfml(word_.effect().time()) + time);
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
    if (paused_) show_badge("Paused");
}

std::span<const KeyHelp> WordScreen::key_help() const {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {"Space", "Pause or play"},
        {"R", "Restart"},
        {"Left, Right", "Half a second back or on"},
    });
    return keys;
}

}  // namespace player
