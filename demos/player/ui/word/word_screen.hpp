#pragma once

#include "app/word/pointer_tool.hpp"
#include "ui/window/screen.hpp"
#include "ui/word/tuning_panel.hpp"
#include "ui/word/word_job.hpp"

namespace sandglyph::player {

/// The looping word, and the panel that tunes it.
class WordScreen final : public Screen {
public:
    /// Needs no display.
    WordScreen(const WordJob& job, sf::Vector2u size, bool tuning, bool once);

    bool handle(const Input& input) override;
    bool update(sf::Time elapsed, sf::Vector2u window_size) override;
    Request lay_out() override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] std::span<const KeyHelp> key_help() const override;

    [[nodiscard]] bool played_through() { return context_.preview.effect().cycles_played() > 0; }
    /// A sentence for each thing that a quit would lose.
    [[nodiscard]] std::string quit_warnings();
    [[nodiscard]] Notices& notices() { return context_.notices; }

private:
    bool handle_key(const Input& input);
    void open_export();
    void skip_slides(int count);
    void show(const Preview::BuildReport& outcome);
    Request lay_out_buttons();
    Request lay_out_tuning();

    WordContext context_;
    TuningPanel panel_;
    PointerTool pointer_tool_;
    bool tuning_;
    bool scrubbing_ = false;
    bool has_build_notice_ = false;  ///< whether the last build left a notice
    sf::Time buttons_left_;          ///< They show for a while after the pointer moves.
    Rect area_;                      ///< of the window, for the picture
};

}  // namespace sandglyph::player
