#pragma once

#include "options/option_table.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace sandglyph::player {

/// Between an option's range and the length of a slider.
class SliderScale {
public:
    explicit SliderScale(detail::Range range) : range_{range} {}

    [[nodiscard]] float fraction_of(double number) const {
        const double least = warped(range_.least);
        return static_cast<float>(std::clamp((warped(number) - least) / (warped(range_.most) - least), 0.0, 1.0));
    }

    /// A round number. It differs from `current` if the share does, so that a small step is never rounded away.
    [[nodiscard]] double number_at(float fraction, bool whole, std::optional<double> current) const {
        if (fraction >= 1) return range_.most;
        const double along = std::lerp(warped(range_.least), warped(range_.most), static_cast<double>(fraction));
        const double exact = range_.fine_near_zero ? along * along * along : along;
        const double size = range_.fine_near_zero ? std::abs(exact) : range_.most / 2;
        const double step = std::max(whole ? 1 : 0.001, std::pow(10, std::floor(std::log10(size + 1e-9)) - 1));
        double number = std::round(exact / step) * step;
        if (current && std::abs(number - *current) < step / 2 && std::abs(fraction - fraction_of(*current)) > 0.009F) {
            number += exact > *current ? step : -step;
        }
        return std::clamp(number + 0.0, range_.least, range_.most);
    }

private:
    [[nodiscard]] double warped(double number) const { return range_.fine_near_zero ? std::cbrt(number) : number; }

    detail::Range range_;
};

}  // namespace sandglyph::player
