#pragma once

#include "panels/workbench.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace player {

/// Opens and saves a scene's JSON, and exports its picture, anywhere on the disk.
class FilesPage {
public:
    FilesPage();

    /// Reads the folder again at the next layout.
    void refresh() { listed_.reset(); }
    void ask_for_path() { wants_focus_ = true; }
    void lay_out(Workbench& bench);

private:
    [[nodiscard]] std::filesystem::path path() const;
    void open(Workbench& bench);
    /// `write` is given the path, with its extension made `extension`.
    template <typename Write>
    void save(Workbench& bench, const char* extension, Write&& write);
    void lay_out_folder(Workbench& bench);

    std::string typed_;
    bool wants_focus_ = false;
    std::optional<std::filesystem::path> listed_;
    std::vector<std::string> entries_;
    std::size_t selected_ = 0;
};

}  // namespace player
