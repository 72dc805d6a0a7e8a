#include "page_screen.hpp"

#include "base/strings.hpp"
#include "base/values.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace sandglyph::web {
namespace {

const char* name_of(app::Form::Tone tone) {
    constexpr std::array names{"plain", "quiet", "changed", "good", "bad"};
    return names.at(static_cast<std::size_t>(tone));
}

/// Lays a panel out as a list of controls, which demos/web/src/form.ts turns into HTML. It may carry one use of a
/// control, which the panel then acts on.
class PageForm final : public app::Form {
public:
    struct Use {
        std::string control;  ///< the id of the control, or empty if the user has let go of it
        std::string value;
    };

    explicit PageForm(std::optional<Use> use = {}) : use_{std::move(use)} {}

    void row(std::vector<float> proportions) override {
        // A row that is not full keeps the next one from moving up.
        if (const float rest = std::accumulate(widths_.begin(), widths_.end(), 0.0F); rest > 0) {
            widths_ = {rest};
            text({}, Tone::plain);
        }
        const float sum = std::accumulate(proportions.begin(), proportions.end(), 0.0F);
        widths_.assign(proportions.rbegin(), proportions.rend());
        for (float& width : widths_) width /= sum;
    }

    void group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) override {
        group_ = name;
        group_tip_ = tip;
        lay_out();
        group_.clear();
        group_tip_.clear();
    }

    void heading(const std::string& text) override {
        add("heading", std::to_string(controls_.size()), {{"label", text}});
    }

    void text(const std::string& text, Tone tone) override {
        add("text", std::to_string(controls_.size()), {{"label", text}, {"tone", name_of(tone)}});
    }

    bool button(const Button& button) override { return tile(button, {}); }

    bool tile(const Button& button, const Thumbnail& picture) override {
        nlohmann::json control{{"label", button.label}, {"enabled", button.enabled}, {"tip", button.tip}};
        if (button.selected) control["selected"] = *button.selected;
        if (button.stands_out) control["tone"] = "changed";
        if (button.swatch) control["swatch"] = to_css(*button.swatch);
        if (!picture.key.empty()) control["picture"] = picture.key;
        return add("button", button.name.empty() ? button.label : button.name, std::move(control)) != nullptr &&
               button.enabled;
    }

    bool toggle(const std::string& label, bool& on, Tone tone) override {
        const std::string* value = add("toggle", label, {{"label", label}, {"selected", on}, {"tone", name_of(tone)}});
        if (value != nullptr) on = *value == "true";
        return value != nullptr;
    }

    bool slider(const Slider& slider, int& value) override {
        const std::string shown = std::to_string(value) + slider.unit;
        const std::string* moved = add("slider", slider.label,
                                       {{"label", slider.label + " " + shown},
                                        {"value", std::to_string(value)},
                                        {"spoken", shown},
                                        {"min", slider.min},
                                        {"max", slider.max},
                                        {"step", 1}});
        if (moved != nullptr)
            value = std::clamp(detail::parse_number<int>(slider.label, *moved), slider.min, slider.max);
        return moved != nullptr;
    }

    bool bar(const Bar& bar, float& fraction) override {
        const std::string* moved = add("slider", bar.name,
                                       {{"label", bar.caption},
                                        {"value", detail::format_number(fraction)},
                                        {"spoken", bar.value},
                                        {"min", 0},
                                        {"max", 1},
                                        {"zero", bar.zero},
                                        {"tone", name_of(bar.tone)}});
        if (moved != nullptr) fraction = std::clamp(detail::parse_number<float>(bar.name, *moved), 0.0F, 1.0F);
        return moved != nullptr;
    }

    bool colour(const std::string& label, Colour& colour, Tone tone) override {
        const std::string* picked =
            add("colour", label, {{"label", label}, {"value", to_css(colour).substr(0, 7)}, {"tone", name_of(tone)}});
        if (picked != nullptr) colour = detail::parse_colour(label, *picked);
        return picked != nullptr;
    }

    bool list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) override {
        const std::string* picked = add("list", name, {{"entries", entries}, {"value", std::to_string(selected)}});
        if (picked != nullptr)
            selected = std::min(static_cast<std::size_t>(detail::parse_number<int>(name, *picked)), entries.size() - 1);
        return picked != nullptr;
    }

    std::optional<Timeline::Drag> timeline(const Timeline& timeline) override {
        int position = timeline.position;
        if (slider({"Timeline", 0, timeline.frames}, position)) return Timeline::Drag{{}, position};
        nlohmann::json& control = controls_.back();
        control["spoken"] = timeline.spoken;
        for (const auto& [left, top, right, bottom, colour, text, min_width] : timeline.marks)
            control["marks"].push_back({left, top, right, bottom, to_css(colour), text, min_width});
        for (std::size_t handle = 0; const auto& [frame, tip] : timeline.handles) {
            control["handles"].push_back({{"frame", frame}, {"tip", tip}});
            for (const bool released : {false, true}) {
                if (const std::string* moved = use_of((released ? "/release " : "/drag ") + std::to_string(handle)))
                    return Timeline::Drag{handle, detail::parse_number<int>("Timeline", *moved), released};
            }
            ++handle;
        }
        return std::nullopt;
    }

    bool live_field(const std::string& label, std::string& text) override {
        add_field("live-field", label, text);
        return use_of("/enter") != nullptr;
    }

    void lines(const std::string& label, std::string& text) override { add_field("lines", label, text); }

    std::optional<std::string> field(const std::string& label, const std::string& text) override {
        const std::string* typed = add("field", label, {{"label", label}, {"value", text}});
        return typed != nullptr ? std::optional{*typed} : std::nullopt;
    }

    void value_field(const std::string& hint, const std::string& value,
                     const std::function<void(const std::string&)>& set) override {
        if (const std::string* typed = add("field", {}, {{"label", hint}, {"value", value}})) set(*typed);
    }

    [[nodiscard]] bool is_idle() const override { return use_ && use_->control.empty(); }
    [[nodiscard]] std::string to_json() const { return dump(controls_); }

private:
    /// Lists a control. Returns the value that the user has given it, if this is the one that was used.
    const std::string* add(const char* kind, const std::string& name, nlohmann::json control) {
        control["kind"] = kind;
        control["id"] = std::string{kind} + "/" + group_ + "/" + name;
        control["name"] = group_.empty() || group_ == name ? name : (name.empty() ? group_ : group_ + ": " + name);
        control["width"] = widths_.empty() ? 1 : widths_.back();
        if (control.value("tip", "").empty()) control["tip"] = group_tip_;
        if (!widths_.empty()) widths_.pop_back();
        controls_.push_back(std::move(control));
        return use_of({});
    }

    void add_field(const char* kind, const std::string& label, std::string& text) {
        const std::string* typed =
            add(kind, label, {{"label", label}, {"value", text}, {"focus", take_focus_request()}});
        if (typed != nullptr) text = *typed;
    }

    /// Returns the value that the user has given to a part of the last control, such as its key Enter.
    [[nodiscard]] const std::string* use_of(const std::string& part) const {
        return use_ && use_->control == controls_.back().value("id", "") + part ? &use_->value : nullptr;
    }

    std::optional<Use> use_;
    nlohmann::json controls_ = nlohmann::json::array();
    std::vector<float> widths_;  ///< of the rest of the row, as fractions, with the last first
    std::string group_;
    std::string group_tip_;
};

}  // namespace

void PageScreen::lay_out(app::Form& form, const std::string& panel) {
    const auto tab = static_cast<std::size_t>(std::ranges::find(tabs_, panel, detail::lower_case) - tabs_.begin());
    panel == "bar" ? lay_out_bar(form) : lay_out_page(form, tab);
}

std::string PageScreen::describe(const std::string& panel) {
    PageForm form;
    lay_out(form, panel);
    return form.to_json();
}

void PageScreen::use(const std::string& panel, const std::string& control, const std::string& value) {
    PageForm form{{{control, value}}};
    if (!form.is_idle()) notices().outdate_warning();
    notices().attempt([&] { lay_out(form, panel); });
    after_use(form.is_idle());
}

std::string PageScreen::notice() {
    return dump(
        {{"text", notices().text()}, {"isWarning", notices().is_warning()}, {"isQuestion", notices().asking()}});
}

void PageScreen::notify(const std::string& text, bool is_warning) {
    is_warning ? notices().warn(text) : notices().inform(text);
}

std::string dump(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

EMSCRIPTEN_BINDINGS(page_screen) {
    emscripten::class_<PageScreen>("PageScreen")
        .function("tabs", &PageScreen::tabs)
        .function("describe", &PageScreen::describe)
        .function("use", &PageScreen::use)
        .function("notice", &PageScreen::notice)
        .function("notify", &PageScreen::notify);
}

}  // namespace sandglyph::web
