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
    Settings::Slide slide;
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
    /// Each round after the first has the slides that `shuffle.list_slides` then gives, if there is that.
    SlidePicker(std::vector<Settings::Slide> slides, Preset preset, Shuffle shuffle, std::uint64_t seed)
        : random_{seed},
          slides_{std::move(slides)},
          shuffle_{std::move(shuffle)},
          order_{slides_.size(), shuffle_.slides},
          last_{.slide = {}, .preset = preset, .position = {0.5F, 0.5F}} {}

    [[nodiscard]] SlideChoice next() {
        // The position moves along both axes, since a slide may fill one of them.
        const auto away_from = [&](float fraction) {
            const float next = fraction + std::uniform_real_distribution{0.25F, 0.75F}(random_);
            return next - std::floor(next);
        };
        last_ = {next_slide(),
                 shuffle_.presets ? static_cast<Preset>(presets_.next(random_)) : last_.preset,
                 {away_from(last_.position.x), away_from(last_.position.y)},
                 random_()};
        return last_;
    }

    /// How many rounds have been completed.
    [[nodiscard]] std::size_t rounds() const { return rounds_; }

private:
    [[nodiscard]] Settings::Slide next_slide() {
        if (taken_in_round_ == slides_.size()) start_round();
        ++taken_in_round_;
        return slides_[order_.next(random_)];
    }

    void start_round() {
        ++rounds_;
        taken_in_round_ = 0;
        if (!shuffle_.list_slides) return;
        std::vector<Settings::Slide> listed = shuffle_.list_slides();
        if (listed == slides_) return;
        slides_ = std::move(listed);
        order_ = {slides_.size(), shuffle_.slides};
    }

    std::mt19937_64 random_;
    std::vector<Settings::Slide> slides_;
    Shuffle shuffle_;
    ShuffleBag order_;
    std::size_t taken_in_round_ = 0;
    std::size_t rounds_ = 0;
    ShuffleBag presets_{detail::names_of(Preset{}).size(), true};
    SlideChoice last_;
};

}  // namespace sandglyph::app
