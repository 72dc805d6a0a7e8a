#pragma once

#include "support/process.hpp"

#include <memory>
#include <string>

namespace test {

/// Empty if the window has gone.
[[nodiscard]] Image screenshot_of(unsigned long window);
[[nodiscard]] Image screenshot_of_screen();

/// A bare window of the test's own, such as a screensaver is given.
class HostWindow {
public:
    explicit HostWindow(sandglyph::Rect area);

    /// In hexadecimal.
    [[nodiscard]] const std::string& id() const { return id_; }

private:
    std::shared_ptr<void> connection_;  ///< The window goes with it.
    std::string id_;
};

}  // namespace test
