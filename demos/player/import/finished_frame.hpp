#pragma once

#include "app/image/image.hpp"

#include <sandglyph/types.hpp>

#include <cstdint>
#include <vector>

namespace sandglyph::player {

/// Finds the frame of an animated logo that shows it finished: the last at which it rests, unless that is only what a
/// fade has left of an earlier one.
class FinishedFrame {
public:
    /// Frames are compared at no more than this many pixels a side.
    static constexpr int side = 192;

    /// Takes the next frame, and how long it is shown.
    void add(const app::Image& frame, Seconds duration);
    [[nodiscard]] std::size_t index() const;

private:
    struct Sample {
        std::vector<std::uint8_t> ink;  ///< how far each pixel is from the colour of the corner
        double total_ink = 0;
        double edges = 0;
        Seconds rest{0};  ///< for how long it has looked the same, by its end

        [[nodiscard]] double ink_shared_with(const Sample& other) const;
        [[nodiscard]] bool is_remnant_of(const Sample& earlier) const;
    };

    std::vector<Sample> samples_;
};

}  // namespace sandglyph::player
