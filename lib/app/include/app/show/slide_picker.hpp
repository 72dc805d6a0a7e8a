#pragma once

#include "base/vec2.hpp"

#include <sandglyph/options.hpp>

#include <random>
#include <vector>

namespace sandglyph::app {

struct Shuffle {
    bool slides = false;
    bool presets = false;
};

/// What a screensaver shows for one loop, and where.
struct SlideChoice {
    std::size_t slide = 0;
    Preset preset{};
    Vec2 position{};  ///< as fractions of the room that the slide leaves free
    std::uint64_t seed = 0;
};

/// Gives every index below a count once, and then starts again. Shuffled, it never gives the same index twice running.
class ShuffleBag {
public:
    ShuffleBag(std::size_t count, bool shuffled);

    [[nodiscard]] std::size_t next(std::mt19937_64& random);
    [[nodiscard]] std::size_t size() const { return indices_.size(); }

private:
    std::vector<std::size_t> indices_;
    std::size_t taken_ = 0;
    bool shuffled_;
};

/// Chooses slides for ever, each with a position that is well away from the one before.
class SlidePicker {
public:
    SlidePicker(std::size_t slides, Preset preset, Shuffle shuffle, std::uint64_t seed);

    [[nodiscard]] SlideChoice next();
    [[nodiscard]] std::size_t slide_count() const { return slides_.size(); }

private:
    std::mt19937_64 random_;
    ShuffleBag slides_;
    ShuffleBag presets_;
    bool keeps_preset_;
    SlideChoice last_;
};

}  // namespace sandglyph::app
