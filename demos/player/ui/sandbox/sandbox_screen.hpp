#pragma once

#include "ui/sandbox/side_panel.hpp"
#include "ui/window/screen.hpp"

#include <sandglyph/picture_texture.hpp>
#include <sandglyph/scene_painter.hpp>

namespace sandglyph::player {

/// The sandbox's grid and panels, and the saving of its working scene.
class SandboxScreen final : public Screen {
public:
    /// Opens `scene` if there is one, and keeps the last working scene as a save. Otherwise opens the last working
    /// scene, paused, or an example if there is none.
    SandboxScreen(const std::filesystem::path& data_folder, const std::optional<app::Recording>& scene, Size screen,
                  bool reduced_motion);

    bool handle(const Input& input) override;
    bool update(Seconds elapsed, Size window_size) override;
    Request lay_out() override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] app::KeyTable keys(app::FrontEndActions actions) override;

    /// Opens a scene's file, or takes a picture as the shape to stamp.
    void take_file(const std::filesystem::path& file) { panel_.take_file(file); }
    /// Ends any stroke and saves. It is to be called before another screen is shown.
    void leave();
    /// Saves, and returns a sentence for each thing that a quit would lose.
    [[nodiscard]] std::string quit_warnings();
    [[nodiscard]] app::Notices& notices() { return context_.notices; }
    /// Stops any export, lets any other file be finished, and saves. Throws Error if the working scene is not saved.
    void end_writing();

private:
    void move_cursor(const Input& input);

    SandboxContext context_;
    app::GridCursor cursor_{context_};
    SidePanel panel_;
    ScenePainter painter_;
    PictureTexture texture_;
    bool shift_held_ = false;
    float top_bar_height_ = 0;  ///< from the last layout, since the bar wraps in a narrow window
};

}  // namespace sandglyph::player
