#include "app/options/option.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sandglyph::app {

std::string with_dashes(std::string_view name) {
    std::string spelt{name};
    std::ranges::replace(spelt, '_', '-');
    return spelt;
}

std::string flag_of(std::string_view name) {
    return "--" + with_dashes(name);
}

std::string suggest_option(const std::string& name) {
    std::vector<std::string> names;
    for (const OptionInfo& option : option_table())
        names.push_back(name.starts_with('-') ? flag_of(option.name) : with_dashes(option.name));
    return detail::suggest_name(name, names);
}

void set_near(Options& options, std::string_view name, double value) {
    const OptionInfo& option = option_named(name);
    const double unit = value == 0 ? 1 : std::pow(10, std::floor(std::log10(std::abs(value))) - 2);
    const double nearest = std::clamp(std::round(value / unit) * unit, option.range.min, option.range.max);
    option.set(options, name, detail::format_number(nearest));
}

}  // namespace sandglyph::app
