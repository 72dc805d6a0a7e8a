#pragma once

#include "app/word/pointer_tool.hpp"
#include "export/word_job.hpp"
#include "ui/window/screen.hpp"
#include "ui/word/backdrop_view.hpp"
#include "ui/word/shape_handles.hpp"
#include "ui/word/tuning_panel.hpp"

#include <sandglyph/picture_texture.hpp>

namespace sandglyph::player {

/// The looping word, and the panel that tunes it.
class WordScreen final : public Screen {
public:
    /// The screen can be made with no display, and on any thread.
    WordScreen(const WordJob& job, std::optional<Size> window_size, bool tuning);

    bool handle(const Input& input) override;
    bool update(Seconds elapsed, Size window_size) override;
    Request lay_out() override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] app::KeyTable keys(app::FrontEndActions actions) override;

    /// Makes files the logos, the font, the settings or whatever else they are.
    void take_files(std::span<const std::filesystem::path> files) { panel_.take_files(context_, files); }
    [[nodiscard]] bool played_through() { return context_.preview.effect().cycles_played() > 0; }
    /// Returns a sentence for each thing that a quit would lose.
    [[nodiscard]] std::string quit_warnings();
    void cancel_export() { panel_.export_page().cancel(); }
    [[nodiscard]] app::Notices& notices() { return context_.notices; }

private:
    void handle_pointer(const Input& input);
    void open_export();
    Request lay_out_buttons();
    Request lay_out_tuning();
    /// The size at which the effect is to be made.
    [[nodiscard]] Size wanted_canvas(Size window_size);
    [[nodiscard]] Placement placement() const;

    WordContext context_;
    TuningPanel panel_;
    app::PlayBar bar_;
    ShapeHandles handles_;
    BackdropView backdrop_;
    app::PointerTool pointer_tool_;
    PictureTexture texture_;
    std::optional<Size> window_size_;  ///< if a flag gave it; the film then fills the window, however that is resized
    bool tuning_;
    bool dragging_ = false;   ///< whether the timeline or the shape is held, which stops the film
    Seconds buttons_left_{};  ///< for how long the buttons still show since the pointer last moved
    Rect area_;               ///< the part of the window that shows the picture
};

}  // namespace sandglyph::player
