#pragma once

#include "app/panels/word_panels.hpp"
#include "app/word/pointer_tool.hpp"
#include "export/word_job.hpp"
#include "ui/widgets/export_page.hpp"
#include "ui/window/screen.hpp"
#include "ui/word/backdrop_view.hpp"
#include "ui/word/font_picker.hpp"
#include "ui/word/saver_page.hpp"
#include "ui/word/settings_page.hpp"
#include "ui/word/shape_handles.hpp"

#include <sandglyph/picture_texture.hpp>

namespace sandglyph::player {

/// The looping word, and the panel that tunes it.
class WordScreen final : public Screen {
public:
    /// The screen can be made with no display, and on any thread.
    WordScreen(const WordJob& job, std::optional<Size> window_size, bool tuning);

    bool handle(const Input& input) override;
    bool update(Seconds elapsed, Size window_size) override;
    void lay_out(const app::FrontEndActions& actions) override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] app::KeyTable keys(app::FrontEndActions actions) override;

    /// Makes files the logos, the font, the settings or whatever else they are, and turns to their page.
    void take_files(std::span<const std::filesystem::path> files);
    [[nodiscard]] bool played_through() { return model_.preview.effect().cycles_played() > 0; }
    /// Returns a sentence for each thing that a quit would lose.
    [[nodiscard]] std::string quit_warnings();
    /// Keeps tuning that is not saved, and stops any export. Returns where the tuning is, or why it is lost, or "".
    std::string end_writing();
    void tell_of_old_draft() { file_.tell_of_old_draft(model_.notices); }
    void stop_sound() { model_.sound.stop(); }
    [[nodiscard]] app::Notices& notices() { return model_.notices; }

private:
    using Page = app::WordPanel::Page;

    void handle_pointer(const Input& input);
    /// Saves to the file in use, or turns to the page on which to name one.
    void save();
    void keep_tuning();
    void open_export();
    /// Returns whether a picker was open.
    bool close_picker();
    /// With `as_new_slide`, a logo comes after the slides, and not in the place of one. Throws Error if the file is of
    /// no use.
    void take_file(const std::filesystem::path& file, bool as_new_slide);
    void lay_out_buttons(const app::FrontEndActions& actions);
    void lay_out_tuning(const app::FrontEndActions& actions);
    void lay_out_side_panel();
    /// The size at which the effect is to be made.
    [[nodiscard]] Size wanted_canvas(Size window_size);
    [[nodiscard]] Placement placement() const;

    app::WordModel model_;
    PanelForm form_;
    Page page_ = Page::show;
    app::WordPanel panel_;
    FileChooser logo_{"", endings_of({FileKind::bitmap, FileKind::drawing})};
    FontPicker font_;
    SettingsPage file_;
    std::optional<SaverPage> saver_;  ///< takes the place of the File page
    ExportPage film_{ExportPage::Subject::word};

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
