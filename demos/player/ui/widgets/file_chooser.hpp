#pragma once

#include "app/base/notices.hpp"
#include "ui/widgets/panel_form.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sandglyph::player {

/// A field for a path, and a list of what is in its folder, with thumbnails if it is for pictures.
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
    bool lay_out_field(PanelForm& form);
    /// Lays out the list, which with no height fills the rest of the panel. Returns whether a file was chosen.
    bool lay_out_folder(PanelForm& form, float height = 0);

    // As a picker, the chooser takes the place of a page while it is open.
    /// Opens the picker in the folder of a file, unless the path is empty.
    void open(const std::filesystem::path& file);
    [[nodiscard]] bool is_open() const { return is_open_; }
    /// Returns whether the picker was open.
    bool close() { return std::exchange(is_open_, false); }
    /// Returns whether a file was chosen, which closes the picker. `back` is the label of the button that does so too.
    bool lay_out_picker(PanelForm& form, const char* title, const char* back = "Cancel");

private:
    std::vector<std::string> endings_;
    std::string typed_;
    bool wants_focus_ = false;
    bool is_open_ = false;
    std::optional<std::filesystem::path> listed_;
    std::vector<std::string> entries_;
    std::size_t selected_ = 0;
};

/// Whether a file is new, or the user has confirmed that it may be replaced.
[[nodiscard]] bool may_replace(const std::filesystem::path& file, app::Notices& notices);

}  // namespace sandglyph::player
