#pragma once

#include "export/export_page.hpp"
#include "panels/files_page.hpp"
#include "panels/paint_page.hpp"
#include "panels/scenes_page.hpp"
#include "panels/shapes_page.hpp"
#include "panels/world_page.hpp"

namespace player {

/// The pages at the side of the grid.
class SidePanel {
public:
    SidePanel(const Saves& saves, sandglyph::Size screen) : world_{screen}, scenes_{saves} {}

    void ask_for_save_name();
    void ask_for_path();
    /// Returns whether there is something new to show.
    bool update(Notices& notices);
    [[nodiscard]] bool exporting() const { return film_.busy(); }
    void lay_out(Workbench& bench);

private:
    enum class Page { paint, shapes, world, scenes, files, film };

    void turn_to(Page page);

    Page page_ = Page::paint;
    PaintPage paint_;
    ShapesPage shapes_;
    WorldPage world_;
    ScenesPage scenes_;
    FilesPage files_;
    ExportPage film_{"scene"};
};

}  // namespace player
