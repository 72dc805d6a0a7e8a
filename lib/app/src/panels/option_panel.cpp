#include "app/panels/word_panels.hpp"

#include "app/options/slider_scale.hpp"
#include "base/names.hpp"
#include "base/thread_pool.hpp"
#include "base/values.hpp"
#include "settings/named_values.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

const char* hint_of(const OptionInfo& option) {
    if (option.kind() == OptionInfo::Kind::colour) return "#rrggbb";
    if (option.kind() == OptionInfo::Kind::unbounded) return "0";
    if (option.name == "font") return "A family, or a font file";
    return option.name == "heading" ? "None" : "auto";
}

void lay_out_control(Form& form, const OptionInfo& option, Options& options, const std::string& label,
                     Form::Tone tone) {
    using enum OptionInfo::Kind;
    switch (option.kind()) {
        case toggle: form.toggle(label, options.*std::get<bool Options::*>(option.member), tone); return;
        case choice: {
            form.text(label, tone);
            const auto names = option.choices();
            const auto selected = std::ranges::find(names, option.format(options)) - names.begin();
            if (const auto chosen = form.choice(names, static_cast<std::size_t>(selected)))
                option.set(options, label, names[*chosen]);
            return;
        }
        case colour:
            form.row({8, 3});
            form.colour(label, options.*std::get<Colour Options::*>(option.member), tone);
            break;
        case integer:
        case real: {
            const SliderScale scale{option};
            const std::optional<double> number = option.number(options);
            float fraction = number ? scale.fraction_of(*number) : 0;
            form.row({8, 3});
            if (form.bar({label, label, option.format(options), scale.fraction_of(0), tone}, fraction))
                option.set(options, label, detail::format_number(scale.number_at(fraction, number)));
            break;
        }
        case unbounded:
        case text:
            form.row({3, 8});
            form.text(label, tone);
            break;
    }
    // The field takes the same values as the option's flag.
    form.value_field(hint_of(option), option.format(options), [&](const std::string& typed) {
        option.set(options, label, typed.empty() && option.range.bounded() ? "auto" : typed);
    });
}

void lay_out_option_row(Form& form, const OptionInfo& option, Options& options, bool changed) {
    const std::string label = caption_from(option.name);
    const std::string range = "\n" + option.accepted_values() + ", " + std::string{option.unit};
    form.group(label, std::string{option.help} + (option.range.bounded() ? range : ""), [&] {
        lay_out_control(form, option, options, label, changed ? Form::Tone::changed : Form::Tone::plain);
    });
}

}  // namespace

std::vector<OptionGroup> groups_on(WordPanel::Page page) {
    using enum OptionGroup;
    if (page == WordPanel::Page::shape) return {text, logo, grains};
    if (page == WordPanel::Page::look) return {colours, background};
    return {playing, release, air, landing, reform};
}

void lay_out_option(Form& form, WordModel& model, std::string_view name) {
    const OptionInfo& option = option_named(name);
    const Options before = model.settings.options;
    lay_out_option_row(form, option, model.settings.options, false);
    if (option.differs(model.settings.options, before)) model.apply();
}

void lay_out_options(Form& form, WordModel& model, WordPanel::Page page) {
    const Options unchanged = default_settings(model.settings.preset).options;
    const Options before = model.settings.options;
    const std::vector<const OptionInfo*> chosen = detail::chosen_options(model.settings);
    const Options shown = model.shown_options();
    Options edited = shown;
    const OptionUse use = detail::use_of(model.settings);

    for (const OptionGroup group : groups_on(page)) {
        const std::string title{detail::name_of(group)};
        const bool reset =
            form.heading_button(title, {.label = "Reset",
                                        .enabled = std::ranges::count(chosen, group, &OptionInfo::group) > 0,
                                        .tip = "To the preset's values",
                                        .name = "Reset " + title});
        for (const OptionInfo& option : option_table()) {
            if (option.group != group) continue;
            if (reset) {
                option.copy(model.settings.options, unchanged);
                model.settings.pinned.erase(std::string{option.name});
            }
            if (option.name == "threads" && !detail::has_threads) continue;
            // An option that does not apply is shown only while it is changed, so that it can be changed back.
            const bool changed = std::ranges::count(chosen, &option) > 0;
            if (changed || option.applies_to.contains(use)) lay_out_option_row(form, option, edited, changed);
        }
    }
    if (edited != shown) model.set_shown_options(edited);
    if (model.settings.options != before || detail::chosen_options(model.settings) != chosen) model.apply();
}

}  // namespace sandglyph::app
