#pragma once

#include <sandglyph/option_table.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace sandglyph::app {

/// Maps between the range of a numeric option and a fraction of a slider's length.
class SliderScale {
public:
    explicit SliderScale(const OptionInfo& option)
        : range_{option.range}, whole_{option.kind() == OptionInfo::Kind::integer} {}

    [[nodiscard]] float fraction_of(double number) const {
        const double min = warped(range_.min);
        return static_cast<float>(std::clamp((warped(number) - min) / (warped(range_.max) - min), 0.0, 1.0));
    }

    /// Returns a round number. A small step is never rounded away: if the fraction is not `current`'s, nor is the
    /// result.
    [[nodiscard]] double number_at(float fraction, std::optional<double> current) const {
        if (fraction <= 0) return range_.min;
        if (fraction >= 1) return range_.max;
        const double along = std::lerp(warped(range_.min), warped(range_.max), static_cast<double>(fraction));
        const double exact = range_.fine_near_zero ? along * along * along : along;
        const double size = range_.fine_near_zero ? std::abs(exact) : range_.max / 2;
        const double step = std::max(whole_ ? 1 : 0.001, std::pow(10, std::floor(std::log10(size + 1e-9)) - 1));
        double number = std::round(exact / step) * step;
        if (current && std::abs(number - *current) < step / 2 && std::abs(fraction - fraction_of(*current)) > 0.009F) {
            number += exact > *current ? step : -step;
        }
        return std::clamp(number + 0.0, range_.min, range_.max);
    }

private:
    [[nodiscard]] double warped(double number) const { return range_.fine_near_zero ? std::cbrt(number) : number; }

    Range range_;
    bool whole_;
};

}  // namespace sandglyph::app
