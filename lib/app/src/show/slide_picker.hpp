#pragma once

#include "app/show/animation.hpp"
#include "base/names.hpp"
#include "base/vec2.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

namespace sandglyph::app {

/// What a screensaver shows for one loop, and where.
struct SlideChoice {
    std::size_t slide = 0;
    Preset preset{};
    Vec2 position{};  ///< as fractions of the space that the slide leaves free
    std::uint64_t seed = 0;
};

/// Gives every index below a count once, and then starts again. Shuffled, it never gives the same index twice running.
class ShuffleBag {
public:
    ShuffleBag(std::size_t count, bool shuffled) : indices_(count), shuffled_{shuffled} {
        std::iota(indices_.begin(), indices_.end(), 0);
    }

    [[nodiscard]] std::size_t next(std::mt19937_64& random) {
        if (shuffled_ && taken_ % indices_.size() == 0) {
            const std::size_t last = indices_.back();
            std::shuffle(indices_.begin(), indices_.end(), random);
            if (taken_ > 0 && indices_.front() == last) std::swap(indices_.front(), indices_.back());
        }
        return indices_[taken_++ % indices_.size()];
    }

private:
    std::vector<std::size_t> indices_;
    std::size_t taken_ = 0;
    bool shuffled_;
};

/// Chooses slides for ever, each with a position that is well away from the one before.
class SlidePicker {
public:
    SlidePicker(std::size_t slides, Preset preset, Shuffle shuffle, std::uint64_t seed)
        : random_{seed},
          slides_{slides, shuffle.slides},
          keeps_preset_{!shuffle.presets},
          last_{.preset = preset, .position = {0.5F, 0.5F}} {}

    [[nodiscard]] SlideChoice next() {
        // The position moves along both axes, since a slide may fill one of them.
        const auto away_from = [&](float fraction) {
            const float next = fraction + std::uniform_real_distribution{0.25F, 0.75F}(random_);
            return next - std::floor(next);
        };
        last_ = {slides_.next(random_),
                 keeps_preset_ ? last_.preset : static_cast<Preset>(presets_.next(random_)),
                 {away_from(last_.position.x), away_from(last_.position.y)},
                 random_()};
        return last_;
    }

private:
    std::mt19937_64 random_;
    ShuffleBag slides_;
    ShuffleBag presets_{detail::names_of(Preset{}).size(), true};
    bool keeps_preset_;
    SlideChoice last_;
};

}  // namespace sandglyph::app
