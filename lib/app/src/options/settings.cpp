#include "app/options/settings.hpp"

#include <algorithm>
#include <cmath>
#include "options/option_table.hpp"
#include "settings_format.hpp"
#include "show/source.hpp"

namespace sandglyph::app {

Options options_to_show(const Settings& settings) {
    return detail::options_to_show(settings);
}

bool holds_settings(std::string_view json) {
    return detail::names_settings_format(json);
}

void set_logo(Settings::Slide& slide, const std::string& file) {
    if (slide.logo.empty() && slide.text == default_settings().slides.front().text) slide.text.clear();
    slide.logo = file;
}

void set_near(Options& options, std::string_view name, double value) {
    const OptionInfo& option = option_named(name);
    const double unit = value == 0 ? 1 : std::pow(10, std::floor(std::log10(std::abs(value))) - 2);
    const double nearest = std::clamp(std::round(value / unit) * unit, option.range.min, option.range.max);
    option.set(options, name, detail::format_number(nearest));
}

}  // namespace sandglyph::app
