#pragma once

#include "support/process.hpp"

#include <memory>
#include <string>

namespace test {

/// The image is empty if the window has gone.
[[nodiscard]] Image screenshot_of(unsigned long window);
[[nodiscard]] Image screenshot_of_screen();

/// A bare window of the test's own, such as a screensaver is given.
class HostWindow {
public:
    explicit HostWindow(sandglyph::Rect area);

    /// The id is in hexadecimal.
    [[nodiscard]] const std::string& id() const { return id_; }

private:
    std::shared_ptr<void> connection_;  ///< The window is destroyed with the connection.
    std::string id_;
};

}  // namespace test
