#include "app/show/slide_picker.hpp"

#include "base/names.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandglyph::app {

ShuffleBag::ShuffleBag(std::size_t count, bool shuffled) : indices_(count), shuffled_{shuffled} {
    std::iota(indices_.begin(), indices_.end(), 0);
}

std::size_t ShuffleBag::next(std::mt19937_64& random) {
    if (shuffled_ && taken_ % indices_.size() == 0) {
        const std::size_t last = indices_.back();
        std::shuffle(indices_.begin(), indices_.end(), random);
        if (taken_ > 0 && indices_.front() == last) std::swap(indices_.front(), indices_.back());
    }
    return indices_[taken_++ % indices_.size()];
}

SlidePicker::SlidePicker(std::size_t slides, Preset preset, Shuffle shuffle, std::uint64_t seed)
    : random_{seed},
      slides_{slides, shuffle.slides},
      presets_{detail::names_of(Preset{}).size(), true},
      keeps_preset_{!shuffle.presets},
      last_{.preset = preset, .position = {0.5F, 0.5F}} {}

SlideChoice SlidePicker::next() {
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

}  // namespace sandglyph::app
