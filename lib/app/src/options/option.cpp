#include "app/options/option.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {

void set_near(Options& options, std::string_view name, double value) {
    const OptionInfo& option = option_named(name);
    const double unit = value == 0 ? 1 : std::pow(10, std::floor(std::log10(std::abs(value))) - 2);
    const double nearest = std::clamp(std::round(value / unit) * unit, option.range.min, option.range.max);
    option.set(options, name, detail::format_number(nearest));
}

}  // namespace sandglyph::app
