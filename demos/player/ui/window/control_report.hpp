#pragma once

#include <string>
#include <string_view>

namespace sandglyph::player {

/// Tells a test where the controls are, if the variable SANDGLYPH_CONTROLS names a file. The test asks by removing the
/// file. The answer has a line for each control: its box, the box that clips it, whether it has the focus, and its
/// name.
class ControlReport {
public:
    [[nodiscard]] static bool is_wanted();

    /// The report lists the controls that are laid out while it exists.
    ControlReport();
    ControlReport(const ControlReport&) = delete;
    ControlReport& operator=(const ControlReport&) = delete;
    ~ControlReport();

    /// Names Dear ImGui's last item. Of a label with ###, the name is the part after that.
    static void add(std::string_view label, bool focused);
    /// Has the next controls named "group: name", until the group is set to empty.
    static void set_group(const std::string& group);
    void write() const;

private:
    static inline ControlReport* current = nullptr;

    std::string group_;
    std::string lines_;
};

}  // namespace sandglyph::player
