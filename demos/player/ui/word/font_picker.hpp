#pragma once

#include "import/file_kinds.hpp"
#include "ui/widgets/file_chooser.hpp"

#include <string>
#include <utility>
#include <vector>

namespace sandglyph::player {

/// A list of the installed fonts to search, which takes the place of a page while it is open.
class FontPicker {
public:
    void open();
    [[nodiscard]] bool is_open() const { return is_open_; }
    /// Returns whether it was open.
    bool close() {
        if (file_.close()) return true;
        return std::exchange(is_open_, false);
    }
    /// A font is set as soon as it is picked, so that it can be seen. Empty is the default, which is called `unset`.
    void lay_out(PanelForm& form, std::string& font, const std::string& unset);

private:
    bool is_open_ = false;
    bool wants_focus_ = false;
    std::vector<std::string> families_;
    std::string search_;
    FileChooser file_{"", endings_of({FileKind::font})};
};

}  // namespace sandglyph::player
