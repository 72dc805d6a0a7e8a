#pragma once

#include "app/panels/sandbox_panels.hpp"
#include "storage/scene_folder.hpp"
#include "ui/widgets/export_page.hpp"
#include "ui/window/screen.hpp"

#include <sandglyph/picture_texture.hpp>
#include <sandglyph/scene_painter.hpp>

#include <future>
#include <random>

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
    void lay_out(const app::FrontEndActions& actions) override;
    void draw(sf::RenderTarget& target) override;
    [[nodiscard]] app::KeyTable keys(app::FrontEndActions actions) override;

    /// Opens a scene's file, or takes a picture as the shape to stamp.
    void take_file(const std::filesystem::path& file);
    /// Ends any stroke and saves. It is to be called before another screen is shown.
    void leave();
    /// Saves, and returns a sentence for each thing that a quit would lose.
    [[nodiscard]] std::string quit_warnings();
    [[nodiscard]] app::Notices& notices() { return model_.notices; }
    /// Stops any export, lets any other file be finished, and saves. Throws Error if the working scene is not saved.
    void end_writing();

private:
    using Page = app::SandboxPanel::Page;

    void move_cursor(const Input& input);
    // These three lay out the inside of a panel that has been begun.
    void lay_out_top_bar(const app::FrontEndActions& actions);
    void lay_out_status_bar(std::optional<Voxel> cursor) const;
    void lay_out_side_panel();
    /// Follows an export, the writing of a file and the checks. Returns whether there is something new to show.
    bool update_tasks();
    void show_page(Page page);
    void use_shape(app::ShapeKind kind, const std::filesystem::path& file);
    void lay_out_files();
    void open_file();
    /// Writes on another thread, to the chosen path with `extension` as its ending.
    void start_writing(const char* extension, std::function<std::string()> make_bytes);
    void lay_out_start();

    app::SandboxModel model_;
    SceneFolder store_;
    app::Saves saves_{model_, store_, [] { return std::time(nullptr); }, std::random_device{}()};
    PanelForm form_;
    app::GridCursor cursor_{model_};
    ScenePainter painter_;
    PictureTexture texture_;
    bool shift_held_ = false;
    float top_bar_height_ = 0;  ///< from the last layout, since the bar wraps in a narrow window

    Size largest_grid_;
    Page page_ = Page::paint;
    app::CheckRunner checks_;
    app::SandboxPanel pages_;
    FileChooser image_{"", endings_of({FileKind::bitmap, FileKind::drawing})};
    FileChooser mesh_{"", {".obj"}};
    FileChooser file_{"scene.json", {".json"}};
    std::future<std::filesystem::path> writing_;
    ExportPage film_{ExportPage::Subject::scene};
    Settings film_settings_{.options = {.draw_background = true}};
    bool whole_run_ = false;
};

}  // namespace sandglyph::player
