#pragma once

#include "app/image/image.hpp"

#include <optional>
#include <vector>

namespace sandglyph::app {

/// Frames of one size, made small and set side by side in reading order.
class ContactSheet {
public:
    /// With no number of columns, wide frames get two columns and tall ones two rows.
    explicit ContactSheet(int longest_side = 960, std::optional<int> columns = {})
        : longest_side_{longest_side}, columns_{columns} {}

    void add(const Image& frame);
    /// There must be at least two frames.
    [[nodiscard]] Image image() const;

private:
    int longest_side_;
    std::optional<int> columns_;
    std::vector<Image> tiles_;
};

}  // namespace sandglyph::app
