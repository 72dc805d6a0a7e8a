#include "ui/widgets/film_controls.hpp"
#include "base/limits.hpp"
#include "base/range.hpp"

#include "app/options/option.hpp"
#include "app/options/settings.hpp"
#include "ui/window/control_report.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <array>

namespace sandglyph::player {
namespace {

using Setter = std::function<void(const std::string&)>;

struct CommonValue {
    std::string label;
    std::string text;  ///< as it would be typed
    bool enabled = true;
};

struct ValueRow {
    const char* label;
    std::string value;  ///< empty while it is unset
    std::string unset;  ///< what that stands for
    Setter set;
};

void lay_out_common(Controls& controls, const ValueRow& row, const std::vector<CommonValue>& common) {
    std::vector<Shortcut> buttons;
    buttons.reserve(common.size());
    for (const auto& [label, text, enabled] : common)
        buttons.push_back({label, text == row.value || (row.value.empty() && text == row.unset), enabled});
    ImGui::PushID(row.label);
    ControlReport::set_group(row.label);
    if (const auto chosen = controls.shortcuts(buttons)) row.set(common[*chosen].text);
    ControlReport::set_group({});
    ImGui::PopID();
}

void lay_out_row(Controls& controls, const ValueRow& row, const std::vector<CommonValue>& common) {
    ImGui::PushID(row.label);
    ImGui::Dummy({0, em(0.1F)});
    ImGui::AlignTextToFramePadding();
    show_text(row.label, theme::quiet);
    ImGui::SameLine(em(10));
    ControlReport::set_group(row.label);
    controls.value_field(row.unset.c_str(), row.value, row.set);
    ImGui::PopID();
    lay_out_common(controls, row, common);
}

ValueRow film_row(Settings::Film& film, std::string_view key, const char* label, std::string unset) {
    return {label, app::format_film_setting(film, key), std::move(unset),
            [&film, key, label](const std::string& text) { app::set_film_setting(film, key, label, text); }};
}

/// A size of a shape such as 16:9, with a shorter side of some pixels. Video needs the longer one to be even.
std::string size_text(Size shape, int shorter) {
    const int min = std::min(shape.width, shape.height);
    const auto side = [&](int length) { return length == min ? shorter : (shorter * length + min) / (2 * min) * 2; };
    return detail::format_size({side(shape.width), side(shape.height)});
}

}  // namespace

void lay_out_length(Controls& controls, Options& options, std::string_view option, const char* label,
                    std::initializer_list<double> common) {
    const OptionInfo& length = option_named(option);
    std::vector<CommonValue> values{{"Auto", ""}};
    for (const double seconds : common)
        values.push_back({detail::format_number(seconds), detail::format_number(seconds)});
    const auto set = [&](const std::string& text) { length.set(options, label, text.empty() ? "auto" : text); };
    lay_out_row(controls, {label, length.number(options) ? length.format(options) : "", "auto", set}, values);
}

void lay_out_size(Controls& controls, Settings::Film& film, const FormatRow& format) {
    const Size size = film.size.value_or(format.defaults.size);
    const ValueRow row = film_row(film, "size", "Size", detail::format_size(format.defaults.size));
    const int shorter = std::clamp(std::min(size.width, size.height), 16, 2160);
    Size shape = size;
    std::vector<CommonValue> shapes;
    for (const Size common : {Size{16, 9}, Size{9, 16}, Size{1, 1}, Size{4, 5}}) {
        shapes.push_back(
            {std::to_string(common.width) + ":" + std::to_string(common.height), size_text(common, shorter)});
        if (shapes.back().text == detail::format_size(size)) shape = common;
    }
    lay_out_row(controls, row, shapes);
    // A strip's longer side would pass the limit.
    if (std::max(shape.width, shape.height) > 3 * std::min(shape.width, shape.height)) shape = {16, 9};
    std::vector<CommonValue> sizes;
    for (const int side : {540, 720, 1080, 2160})
        sizes.push_back({side == 2160 ? "4K" : std::to_string(side) + "p", size_text(shape, side)});
    lay_out_common(controls, row, sizes);
}

void lay_out_rate(Controls& controls, Settings::Film& film, const FormatRow& format) {
    ValueRow row = film_row(film, "fps", "Frames a second", detail::format_number(format.defaults.fps));
    row.set = [&, set = row.set](const std::string& text) {
        set(text);
        if (film.fps > format.fastest) film.fps = format.fastest;
    };
    std::vector<CommonValue> rates;
    for (const double rate : {24.0, 25.0, 29.97, 30.0, 50.0, 60.0})
        rates.push_back({detail::format_number(rate), detail::format_number(rate), rate <= format.fastest});
    lay_out_row(controls, row, rates);
}

void lay_out_quality(Controls& controls, Settings::Film& film) {
    lay_out_row(controls, film_row(film, "quality", "Quality, of 100", "80"),
                {{"Low", "40"}, {"Medium", "60"}, {"High", "80"}, {"Best", "100"}});
}

void lay_out_max_size(Controls& controls, Settings::Film& film) {
    lay_out_row(controls, film_row(film, "max_size", "Largest file", "any"),
                {{"Any", ""}, {"2 MB", "2MB"}, {"5 MB", "5MB"}, {"10 MB", "10MB"}, {"25 MB", "25MB"}});
}

}  // namespace sandglyph::player
