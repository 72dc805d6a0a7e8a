#pragma once

#include "window/screen.hpp"
#include "word/word_job.hpp"

#include <sandglyph/sand_text.hpp>

namespace player {

/// The looping word.
class WordScreen final : public Screen {
public:
    /// Needs no display.
    WordScreen(const WordJob& job, sf::Vector2u size, bool paused);

    bool handle(const Input& input) override;
    bool update(sf::Time elapsed, sf::Vector2u window_size) override;
    Request lay_out() override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] std::span<const KeyHelp> key_help() const override;

private:
    bool refit(sf::Time elapsed, sf::Vector2u window_size);
    void skip(sf::Time time);

    sandglyph::SandText word_;
    bool paused_;
    sf::Time buttons_left_;  ///< They show for a while after the pointer moves.
    sf::Vector2u window_size_;
    std::optional<sf::Time> until_refit_;
};

}  // namespace player
