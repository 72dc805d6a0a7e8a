#pragma once

#include "base/maths.hpp"

#include <sandglyph/options.hpp>

#include <random>
#include <vector>

namespace sandglyph::player {

struct Shuffle {
    bool slides = false;
    bool presets = false;
};

/// What a screensaver shows for one loop, and where.
struct SlideChoice {
    std::size_t slide = 0;
    Preset preset{};
    detail::Vector position{};  ///< shares of the room that the slide leaves
    std::uint64_t seed = 0;
};

/// Deals every number below a count once, and then again. Shuffled, it never deals the same one twice running.
class ShuffleBag {
public:
    ShuffleBag(std::size_t count, bool shuffled);

    [[nodiscard]] std::size_t next(std::mt19937_64& random);

private:
    std::vector<std::size_t> indices_;
    std::size_t taken_ = 0;
    bool shuffled_;
};

/// An endless list of stops, each well away from the one before.
class SlidePicker {
public:
    SlidePicker(std::size_t slides, Preset preset, Shuffle shuffle, std::uint64_t seed);

    [[nodiscard]] SlideChoice next();

private:
    std::mt19937_64 random_;
    ShuffleBag slides_;
    ShuffleBag presets_;
    bool keeps_preset_;
    SlideChoice last_;
};

}  // namespace sandglyph::player
