#pragma once

#include "base/blend.hpp"
#include "base/rects.hpp"

#include <sandglyph/picture.hpp>

#include <vector>

namespace sandglyph::app {

/// Fades from a still picture to the pictures that follow it.
class CrossFade {
public:
    static constexpr Seconds length{0.9};

    explicit CrossFade(const Picture& from)
        : from_{from.pixels.begin(), from.pixels.end()}, mixed_(from_.size()), whole_{detail::rect_of(from.size)} {}

    void update(Seconds elapsed) { age_ += elapsed; }
    [[nodiscard]] bool finished() const { return shown_ == detail::full_weight; }

    [[nodiscard]] Picture mix(const Picture& to) {
        using namespace detail;
        shown_ = weight_of(smoothstep(saturate(static_cast<float>(age_ / length))));
        std::ranges::transform(from_, to.pixels, mixed_.begin(),
                               [weight = shown_](auto old, auto now) { return blend(old, now, weight); });
        return {to.size, mixed_, {&whole_, 1}};
    }

private:
    std::vector<Colour> from_;
    std::vector<Colour> mixed_;
    Rect whole_;
    Seconds age_{};
    detail::Weight shown_ = 0;
};

}  // namespace sandglyph::app
