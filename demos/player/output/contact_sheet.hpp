#pragma once

#include "output/image.hpp"

#include <vector>

namespace player {

/// Frames of one size, made small and set side by side in reading order.
class ContactSheet {
public:
    void add(const Image& frame);
    /// There must be an even number of frames.
    [[nodiscard]] Image image() const;

private:
    std::vector<Image> tiles_;
};

}  // namespace player
