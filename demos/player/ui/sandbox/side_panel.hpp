#pragma once

#include "ui/sandbox/files_page.hpp"
#include "ui/sandbox/scenes_page.hpp"
#include "ui/sandbox/shapes_page.hpp"
#include "ui/widgets/export_page.hpp"

namespace sandglyph::player {

/// The pages at the side of the grid.
class SidePanel {
public:
    explicit SidePanel(Size screen);

    void ask_for_save_name();
    void ask_for_path();
    void open_file(SandboxContext& context, const std::filesystem::path& file) { files_.open(context, file); }
    void use_image(SandboxContext& context, const std::filesystem::path& file);
    /// Stops any export, and waits for any other file.
    void end_writing();
    /// Returns whether there is something new to show.
    bool update(app::Notices& notices);
    [[nodiscard]] bool writing() const { return film_.busy() || files_.busy(); }
    void lay_out(SandboxContext& context);

private:
    enum class Page { paint, shapes, world, scenes, files, film };

    void show_page(Page page);
    void lay_out_start(SandboxContext& context);

    Page page_ = Page::paint;
    app::PaintPanel paint_;
    ShapesPage shapes_;
    app::CheckRunner checks_;
    app::WorldPanel world_;
    ScenesPage scenes_;
    FilesPage files_;
    ExportPage film_{ExportPage::Subject::scene};
    Settings film_settings_{.options = {.draw_background = true}};
    bool whole_run_ = false;
};

}  // namespace sandglyph::player
