#pragma once

#include "base/blend.hpp"
#include "base/rects.hpp"

#include <sandglyph/picture.hpp>

#include <vector>

namespace player {

/// Lets a still picture give way to whatever follows it.
class CrossFade {
public:
    static constexpr sandglyph::Seconds length{0.9};

    explicit CrossFade(const sandglyph::Picture& from)
        : from_{from.pixels.begin(), from.pixels.end()},
          mixed_(from_.size()),
          whole_{sandglyph::detail::rect_of(from.size)} {}

    void update(sandglyph::Seconds elapsed) { age_ += elapsed; }
    [[nodiscard]] bool finished() const { return shown_ == sandglyph::detail::full_weight; }

    [[nodiscard]] sandglyph::Picture mix(const sandglyph::Picture& to) {
        using namespace sandglyph::detail;
        shown_ = weight_of(smoothstep(saturate(static_cast<float>(age_ / length))));
        std::ranges::transform(from_, to.pixels, mixed_.begin(),
                               [weight = shown_](auto old, auto now) { return blend(old, now, weight); });
        return {to.size, mixed_, {&whole_, 1}};
    }

private:
    std::vector<sandglyph::Colour> from_;
    std::vector<sandglyph::Colour> mixed_;
    sandglyph::Rect whole_;
    sandglyph::Seconds age_{};
    sandglyph::detail::Weight shown_ = 0;
};

}  // namespace player
