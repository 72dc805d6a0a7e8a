#pragma once

#include "base/blend.hpp"
#include "base/rects.hpp"
#include "base/vectorised.hpp"

#include <sandglyph/picture.hpp>

#include <vector>

namespace sandglyph::app {

/// Fades from a still picture to the pictures that follow it.
class CrossFade {
public:
    static constexpr Seconds length{0.9};

    explicit CrossFade(const Picture& from)
        : mixed_{from.pixels.begin(), from.pixels.end()}, whole_{detail::rect_of(from.size)} {}

    void update(Seconds elapsed) { age_ += elapsed; }
    [[nodiscard]] bool finished() const { return step_ == steps; }

    [[nodiscard]] Picture mix(const Picture& to) {
        using namespace detail;
        const auto left_at = [](int step) { return 1 - smoothstep(static_cast<float>(step) / steps); };
        const int before = step_;
        step_ = static_cast<int>(steps * std::min(age_ / length, 1.0));
        if (step_ == before) return {to.size, mixed_, {}};
        vectorised([weight = weight_of(1 - left_at(step_) / left_at(before)), pixels = std::span{mixed_},
                    target = to.pixels.data()] {
            for (std::size_t i = 0; i < pixels.size(); ++i)
                store_bits(&pixels[i], blend(bits_at(&pixels[i]), bits_at(target + i), weight));
        });
        return {to.size, mixed_, {&whole_, 1}};
    }

private:
    /// Each step repaints the whole screen, so there are fewer of them than frames.
    static constexpr int steps = 24;

    std::vector<Colour> mixed_;  ///< It moves toward each new picture in place, which saves a copy of the old one.
    Rect whole_;
    Seconds age_{};
    int step_ = 0;
};

}  // namespace sandglyph::app
