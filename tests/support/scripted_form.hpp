#pragma once

#include "app/panels/form.hpp"

#include <map>
#include <set>

namespace test {

using namespace sandglyph;
using namespace app;

/// A form on which the user works one control, which is named as in "Size: 9:16".
class ScriptedForm final : public Form {
public:
    void row(std::vector<float> /*proportions*/) override {}
    void group(const std::string& name, const std::string& /*tip*/, const std::function<void()>& lay_out) override {
        group_ = name.empty() ? "" : name + ": ";
        lay_out();
        group_.clear();
    }
    void heading(const std::string& /*text*/) override {}
    void text(const std::string& text, Tone /*tone*/) override { texts.insert(text); }
    bool button(const Button& button) override {
        if (button.selected == true) selected_buttons.insert(group_ + button.label);
        return button.enabled && is_used(button.label.empty() ? button.name : button.label);
    }
    bool tile(const Button& button, const Thumbnail& /*picture*/) override { return this->button(button); }
    bool toggle(const std::string& label, bool& on, Tone /*tone*/) override {
        if (is_used(label)) on = !on;
        return is_used(label);
    }
    bool slider(const Slider& /*slider*/, int& /*value*/) override { return false; }
    bool bar(const Bar& bar, float& fraction) override {
        if (is_used(bar.name)) fraction = 0.37F;
        return is_used(bar.name);
    }
    bool colour(const std::string& label, Colour& colour, Tone /*tone*/) override {
        swatches[label] = colour;
        if (is_used(label)) colour = {255, 0, 0};
        return is_used(label);
    }
    bool list(const std::string& name, const std::vector<std::string>& /*entries*/, std::size_t& selected) override {
        if (is_used(name)) selected = std::stoul(typed);
        return is_used(name);
    }
    std::optional<Timeline::Drag> timeline(const Timeline& timeline) override {
        strip = timeline;
        return is_used("Timeline") ? std::optional{drag} : std::nullopt;
    }
    bool live_field(const std::string& label, std::string& text) override {
        lines(label, text);
        return false;
    }
    void lines(const std::string& label, std::string& text) override {
        if (is_used(label)) text = typed;
    }
    std::optional<std::string> field(const std::string& label, const std::string& /*text*/) override {
        return is_used(label) ? std::optional{typed} : std::nullopt;
    }
    void value_field(const std::string& hint, const std::string& /*value*/,
                     const std::function<void(const std::string&)>& set) override {
        if (is_used(hint)) set(typed);
    }
    [[nodiscard]] bool is_idle() const override { return true; }

    std::string control;
    std::string typed;
    Timeline::Drag drag;
    Timeline strip;
    std::set<std::string> offered;
    std::set<std::string> selected_buttons;
    std::set<std::string> texts;
    std::map<std::string, Colour> swatches;

private:
    bool is_used(const std::string& label) { return *offered.insert(group_ + label).first == control; }

    std::string group_;
};

}  // namespace test
