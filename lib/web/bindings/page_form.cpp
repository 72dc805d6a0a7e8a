#include "page_form.hpp"

#include "base/values.hpp"
#include "conversions.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace sandglyph::web {
namespace {

const char* name_of(app::Form::Tone tone) {
    constexpr std::array names{"plain", "quiet", "changed", "good", "bad"};
    return names.at(static_cast<std::size_t>(tone));
}

}  // namespace

const std::string* PageForm::add(const char* kind, const std::string& name, nlohmann::json control) {
    control["kind"] = kind;
    control["id"] = std::string{kind} + "/" + group_ + "/" + name;
    control["name"] = group_.empty() || group_ == name ? name : (name.empty() ? group_ : group_ + ": " + name);
    control["width"] = widths_.empty() ? 1 : widths_.back();
    if (control.value("tip", "").empty()) control["tip"] = group_tip_;
    if (!widths_.empty()) widths_.pop_back();
    controls_.push_back(std::move(control));
    return use_of({});
}

const std::string* PageForm::use_of(const std::string& part) const {
    return use_ && use_->control == controls_.back().value("id", "") + part ? &use_->value : nullptr;
}

void PageForm::row(std::vector<float> proportions) {
    // A row that is not full keeps the next one from moving up.
    if (const float rest = std::accumulate(widths_.begin(), widths_.end(), 0.0F); rest > 0) {
        widths_ = {rest};
        text({}, Tone::plain);
    }
    const float sum = std::accumulate(proportions.begin(), proportions.end(), 0.0F);
    widths_.assign(proportions.rbegin(), proportions.rend());
    for (float& width : widths_) width /= sum;
}

void PageForm::group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) {
    group_ = name;
    group_tip_ = tip;
    lay_out();
    group_.clear();
    group_tip_.clear();
}

void PageForm::heading(const std::string& text) {
    add("heading", std::to_string(controls_.size()), {{"label", text}});
}

void PageForm::text(const std::string& text, Tone tone) {
    add("text", std::to_string(controls_.size()), {{"label", text}, {"tone", name_of(tone)}});
}

bool PageForm::tile(const Button& button, const Thumbnail& picture) {
    nlohmann::json control{{"label", button.label}, {"enabled", button.enabled}, {"tip", button.tip}};
    if (button.selected) control["selected"] = *button.selected;
    if (button.stands_out) control["tone"] = "changed";
    if (button.swatch) control["swatch"] = to_css(*button.swatch);
    if (!picture.key.empty()) control["picture"] = picture.key;
    return add("button", button.name.empty() ? button.label : button.name, std::move(control)) != nullptr &&
           button.enabled;
}

bool PageForm::toggle(const std::string& label, bool& on, Tone tone) {
    const std::string* value = add("toggle", label, {{"label", label}, {"selected", on}, {"tone", name_of(tone)}});
    if (value != nullptr) on = *value == "true";
    return value != nullptr;
}

bool PageForm::slider(const Slider& slider, int& value) {
    const std::string shown = std::to_string(value) + slider.unit;
    const std::string* moved = add("slider", slider.label,
                                   {{"label", slider.label + " " + shown},
                                    {"value", std::to_string(value)},
                                    {"spoken", shown},
                                    {"least", slider.min},
                                    {"most", slider.max},
                                    {"step", 1}});
    if (moved != nullptr) value = std::clamp(detail::parse_number<int>(slider.label, *moved), slider.min, slider.max);
    return moved != nullptr;
}

bool PageForm::bar(const Bar& bar, float& fraction) {
    const std::string* moved = add("slider", bar.name,
                                   {{"label", bar.caption},
                                    {"value", detail::format_number(fraction)},
                                    {"spoken", bar.value},
                                    {"least", 0},
                                    {"most", 1},
                                    {"zero", bar.zero},
                                    {"tone", name_of(bar.tone)}});
    if (moved != nullptr) fraction = std::clamp(detail::parse_number<float>(bar.name, *moved), 0.0F, 1.0F);
    return moved != nullptr;
}

bool PageForm::colour(const std::string& label, Colour& colour, Tone tone) {
    const std::string* picked =
        add("colour", label, {{"label", label}, {"value", to_css(colour).substr(0, 7)}, {"tone", name_of(tone)}});
    if (picked != nullptr) colour = detail::parse_colour(label, *picked);
    return picked != nullptr;
}

bool PageForm::list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) {
    const std::string* picked = add("list", name, {{"entries", entries}, {"value", std::to_string(selected)}});
    if (picked != nullptr)
        selected = std::min(static_cast<std::size_t>(detail::parse_number<int>(name, *picked)), entries.size() - 1);
    return picked != nullptr;
}

std::optional<app::Form::Timeline::Drag> PageForm::timeline(const Timeline& timeline) {
    float position = timeline.position;
    if (bar({"Timeline", timeline.caption, timeline.caption}, position)) return Timeline::Drag{{}, position};
    for (const Timeline::Span& span : timeline.spans)
        controls_.back()["spans"].push_back({{"colour", to_css(span.colour)}, {"end", span.end}, {"tip", span.tip}});
    for (std::size_t span = 0; span < timeline.spans.size(); ++span) {
        for (const bool released : {false, true}) {
            if (const std::string* end = use_of((released ? "/release " : "/drag ") + std::to_string(span)))
                return Timeline::Drag{span, detail::parse_number<float>("Timeline", *end), released};
        }
    }
    return std::nullopt;
}

void PageForm::add_field(const char* kind, const std::string& label, std::string& text) {
    const std::string* typed = add(kind, label, {{"label", label}, {"value", text}, {"focus", take_focus_request()}});
    if (typed != nullptr) text = *typed;
}

bool PageForm::live_field(const std::string& label, std::string& text) {
    add_field("live-field", label, text);
    return use_of("/enter") != nullptr;
}

void PageForm::lines(const std::string& label, std::string& text) {
    add_field("lines", label, text);
}

std::optional<std::string> PageForm::field(const std::string& label, const std::string& text) {
    const std::string* typed = add("field", label, {{"label", label}, {"value", text}});
    return typed != nullptr ? std::optional{*typed} : std::nullopt;
}

void PageForm::value_field(const std::string& hint, const std::string& value,
                           const std::function<void(const std::string&)>& set) {
    if (const std::string* typed = add("field", {}, {{"label", hint}, {"value", value}})) set(*typed);
}

std::string PageForm::to_json() const {
    return dump(controls_);
}

std::string dump(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json to_json(const app::Notices& notices) {
    return {{"text", notices.text()}, {"isWarning", notices.is_warning()}};
}

}  // namespace sandglyph::web
