#include "app/panels/option_panel.hpp"

#include "app/options/settings.hpp"
#include "app/options/slider_scale.hpp"
#include "base/names.hpp"
#include "base/thread_pool.hpp"
#include "base/values.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

/// One option's row of a page.
class OptionControl {
public:
    OptionControl(Form& form, const OptionInfo& option, Options& options, bool changed)
        : form_{form},
          option_{option},
          options_{options},
          label_{caption_from(option.name)},
          tone_{changed ? Form::Tone::changed : Form::Tone::plain} {}

    void lay_out() {
        const std::string range = "\n" + option_.accepted_values() + ", " + std::string{option_.unit};
        form_.group(label_, std::string{option_.help} + (option_.range.bounded() ? range : ""),
                    [&] { lay_out_control(); });
    }

private:
    void lay_out_control() {
        using enum OptionInfo::Kind;
        switch (option_.kind()) {
            case toggle: form_.toggle(label_, options_.*std::get<bool Options::*>(option_.member), tone_); return;
            case choice: return lay_out_choice();
            case colour: return lay_out_colour();
            case integer:
            case real: return lay_out_slider();
            case unbounded: return lay_out_labelled_field("0");
            case text:
                return lay_out_labelled_field(option_.name == "font" ? "A family, or a font file"
                                                                     : (option_.name == "heading" ? "None" : "auto"));
        }
    }

    void lay_out_choice() {
        form_.text(label_, tone_);
        const auto names = option_.choices();
        const auto selected = std::ranges::find(names, option_.format(options_)) - names.begin();
        if (const auto chosen = form_.choice(names, static_cast<std::size_t>(selected)))
            option_.set(options_, label_, names[*chosen]);
    }

    void lay_out_labelled_field(const char* hint) {
        form_.row({3, 8});
        form_.text(label_, tone_);
        lay_out_field(hint);
    }

    void lay_out_slider() {
        const SliderScale scale{option_};
        const std::optional<double> number = option_.number(options_);
        float fraction = number ? scale.fraction_of(*number) : 0;
        form_.row({8, 3});
        if (form_.bar({label_, label_, option_.format(options_), scale.fraction_of(0), tone_}, fraction))
            option_.set(options_, label_, detail::format_number(scale.number_at(fraction, number)));
        lay_out_field("auto");
    }

    void lay_out_colour() {
        form_.row({8, 3});
        form_.colour(label_, options_.*std::get<Colour Options::*>(option_.member), tone_);
        lay_out_field("#rrggbb");
    }

    /// The field takes the same values as the option's flag.
    void lay_out_field(const char* hint) {
        form_.value_field(hint, option_.format(options_), [&](const std::string& typed) {
            option_.set(options_, label_, typed.empty() && option_.range.bounded() ? "auto" : typed);
        });
    }

    Form& form_;
    const OptionInfo& option_;
    Options& options_;
    std::string label_;
    Form::Tone tone_;
};

}  // namespace

std::vector<OptionGroup> groups_on(OptionPage page) {
    using enum OptionGroup;
    if (page == OptionPage::shape) return {text, logo, grains};
    if (page == OptionPage::look) return {colours, background};
    return {playing, release, air, landing, reform};
}

void lay_out_option(Form& form, WordModel& model, std::string_view name) {
    const OptionInfo& option = option_named(name);
    const Options before = model.settings.options;
    OptionControl{form, option, model.settings.options, false}.lay_out();
    if (option.differs(model.settings.options, before)) model.apply();
}

void lay_out_options(Form& form, WordModel& model, OptionPage page) {
    const Options unchanged = default_settings(model.settings.preset).options;
    const Options before = model.settings.options;
    Options& options = model.settings.options;
    const OptionUse use = model.settings.feed ? OptionUse::feed : OptionUse::film;

    for (const OptionGroup group : groups_on(page)) {
        const auto any_differs = [&](const Options& other) {
            return std::ranges::any_of(option_table(), [&](const OptionInfo& option) {
                return option.group == group && option.differs(options, other);
            });
        };
        const std::string title{detail::name_of(group)};
        form.row({3, 1});
        form.heading(title);
        const bool reset = form.button({.label = "Reset",
                                        .enabled = any_differs(unchanged),
                                        .tip = "To the preset's values",
                                        .name = "Reset " + title});
        for (const OptionInfo& option : option_table()) {
            if (option.group != group) continue;
            if (reset) option.copy(options, unchanged);
            if (option.name == "threads" && !detail::has_threads) continue;
            // An option that does not apply is shown only while it is changed, so that it can be changed back.
            const bool changed = option.differs(options, unchanged);
            if (changed || option.applies_to.contains(use)) OptionControl{form, option, options, changed}.lay_out();
        }
        if (any_differs(before)) model.apply();
    }
}

}  // namespace sandglyph::app
