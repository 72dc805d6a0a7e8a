#pragma once

#include "app/base/notices.hpp"
#include "ui/widgets/controls.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace sandglyph::player {

/// A field for a path, and a list of what is in its folder.
class FileChooser {
public:
    /// Starts on a name in the current folder, and lists the files that have one of some endings.
    FileChooser(const std::string& name, std::vector<std::string> endings);

    /// Reads the folder again at the next layout.
    void refresh() { listed_.reset(); }
    void ask_for_path() { wants_focus_ = true; }
    /// Puts a path in the field, unless the path is empty.
    void start_at(const std::filesystem::path& file);

    [[nodiscard]] std::filesystem::path path() const;
    /// Returns the path with `ending` added, or put in place of .png or a listed ending. Throws Error if there is no
    /// name.
    [[nodiscard]] std::filesystem::path path_to_write(const std::string& ending) const;

    /// Returns whether Enter was pressed on something other than a folder.
    bool lay_out_field(Controls& controls);
    /// Lays out the list, which with no height fills the rest of the panel. Returns whether a file was chosen.
    bool lay_out_folder(Controls& controls, float height = 0);

private:
    std::vector<std::string> endings_;
    std::string typed_;
    bool wants_focus_ = false;
    std::optional<std::filesystem::path> listed_;
    std::vector<std::string> entries_;
    std::size_t selected_ = 0;
};

/// Whether a file is new, or the user has confirmed that it may be replaced.
[[nodiscard]] bool may_replace(const std::filesystem::path& file, app::Notices& notices);

}  // namespace sandglyph::player
