#pragma once

#include "panels/file_chooser.hpp"
#include "panels/workbench.hpp"

namespace player {

/// Opens and saves a scene's JSON, and exports its picture, anywhere on the disk.
class FilesPage {
public:
    void refresh() { file_.refresh(); }
    void ask_for_path() { file_.ask_for_path(); }
    void lay_out(Workbench& bench);

private:
    void open(Workbench& bench);
    /// `write` is given the path, with its extension made `extension`.
    template <typename Write>
    void save(Workbench& bench, const char* extension, Write&& write);

    FileChooser file_{"scene.json", {".json"}};
};

}  // namespace player
