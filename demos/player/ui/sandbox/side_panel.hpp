#pragma once

#include "app/panels/sandbox_panels.hpp"
#include "ui/sandbox/sandbox_context.hpp"
#include "ui/widgets/export_page.hpp"

#include <future>

namespace sandglyph::player {

/// The pages at the side of the grid, with what the player adds to them: files from anywhere on the disk, and export.
class SidePanel {
public:
    SidePanel(SandboxContext& context, Size screen);

    void ask_for_save_name();
    void ask_for_path();
    /// Opens a scene's file, or takes a picture as the shape to stamp.
    void take_file(const std::filesystem::path& file);
    /// Stops any export, and waits for any other file.
    void end_writing();
    /// Returns whether there is something new to show.
    bool update();
    [[nodiscard]] bool writing() const { return film_.busy() || writing_.valid(); }
    void lay_out();

private:
    using Page = app::SandboxPanel::Page;

    void show_page(Page page);
    void lay_out_shape_file(app::ShapeKind kind);
    void use_shape(app::ShapeKind kind, const std::filesystem::path& file);
    void lay_out_files();
    void open_file();
    /// Writes on another thread, to the chosen path with `extension` as its ending.
    void start_writing(const char* extension, std::function<std::string()> make_bytes);
    void lay_out_export();
    void lay_out_start();

    SandboxContext& context_;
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
