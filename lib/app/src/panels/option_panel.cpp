#include "app/panels/word_panels.hpp"

#include "app/options/slider_scale.hpp"
#include "base/names.hpp"
#include "base/strings.hpp"
#include "base/thread_pool.hpp"
#include "base/values.hpp"
#include "options/option_table.hpp"
#include "settings/named_values.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

const char* hint_of(const OptionInfo& option) {
    if (option.kind() == OptionInfo::Kind::unbounded) return "0";
    if (option.name.ends_with("font")) return "A family, or a font file";
    return option.name == "heading" ? "None" : "auto";
}

/// The anchors make a grid of three by three, in their places.
void lay_out_choice(Form& form, const OptionInfo& option, Options& options, const std::string& label, Form::Tone tone) {
    auto names = option.choices();
    if (option.name == "anchor") {
        if (form.heading_button(label, {"None", options.anchor == Anchor::none})) options.anchor = Anchor::none;
        names = names.subspan(1);
    } else {
        tone == Form::Tone::plain ? form.heading(label) : form.text(label, tone);
    }
    const auto selected = std::ranges::find(names, option.format(options)) - names.begin();
    if (const auto chosen = form.choice(names, static_cast<std::size_t>(selected)))
        option.set(options, label, names[*chosen]);
}

void lay_out_control(Form& form, const WordModel& model, const OptionInfo& option, Options& options, Form::Tone tone) {
    using enum OptionInfo::Kind;
    const std::string label = caption_from(option.name);
    const auto set = [&](const std::string& typed) {
        option.set(options, label, typed.empty() && option.kind() != text ? "auto" : typed);
    };
    switch (option.kind()) {
        case toggle: form.toggle(label, options.*std::get<bool Options::*>(option.member), tone); return;
        case choice: return lay_out_choice(form, option, options, label, tone);
        case colour: return lay_out_colour(form, model, label, option.format(options), set, tone);
        case integer:
        case real: {
            const SliderScale scale{option};
            const std::optional<double> number = option.number(options);
            float fraction = number ? scale.fraction_of(*number) : 0;
            form.row({5, 2});
            if (form.bar({label, label, option.format(options), scale.fraction_of(0), tone}, fraction))
                set(detail::format_number(scale.number_at(fraction, number)));
            break;
        }
        case unbounded:
        case text:
            form.row({3, 5});
            form.text(label, tone);
            break;
    }
    // The field takes the same values as the option's flag.
    form.value_field(hint_of(option), option.format(options), set);
}

void reset_option(Settings& settings, std::string_view name) {
    option_named(name).copy(settings.options, default_settings(settings.preset).options);
    settings.pinned.erase(std::string{name});
}

/// Whether an option is for a way in or out that the film does not have.
bool lacks_part_for(const OptionInfo& option, const Settings& settings) {
    const Options& options = settings.options;
    const bool is_sequence = settings.slides.size() > 1;
    const bool arrives = is_sequence || options.mode != Mode::dissolve;
    const bool falls_between = is_sequence && options.transition == ShapeTransition::pile;
    const bool falls_at_end = options.mode != Mode::reveal && !(is_sequence && options.mode == Mode::loop);
    if (option.group == OptionGroup::reform) return !arrives && !settings.feed;
    if (option.name == "out" || option.name == "exit") return !falls_between && !falls_at_end;
    return !arrives && (option.name == "in" || option.name == "enter" || option.name == "caption_delay");
}

}  // namespace

bool has_effect(std::string_view name, const Settings& settings) {
    const OptionInfo& option = option_named(name);
    const Options& options = settings.options;
    const bool changes_shape = settings.slides.size() > 1 || settings.feed;
    const bool has_logo = !std::ranges::all_of(settings.slides, std::ranges::empty, &Settings::Slide::logo);
    const bool has_caption = std::ranges::any_of(settings.slides, [&](const Settings::Slide& slide) {
        return !slide.caption.empty() || (!slide.logo.empty() && !slide.text.empty() && !settings.feed);
    });
    if (!option.applies_to.contains(detail::use_of(settings)) || !detail::acts_on(options.stage, option)) return false;
    if (lacks_part_for(option, settings)) return false;
    if (options.card && (name == "order" || name == "caption_delay")) return false;
    if (name == "transition") return changes_shape;
    if (name == "formed_hold") return !options.hold;
    if (name == "threads") return detail::has_threads;
    if (name == "caption_size") return has_caption || !options.heading.empty();
    if (name.starts_with("caption_")) return has_caption;
    if (name.starts_with("logo_")) return has_logo;
    if (name.starts_with("position_")) return options.anchor == Anchor::none;
    if (name.starts_with("background_") || name == "glow") return options_to_show(settings).draw_background;
    return true;
}

void lay_out_colour(Form& form, const WordModel& model, const std::string& label, const std::string& value,
                    const std::function<void(const std::string&)>& set, Form::Tone tone) {
    Colour colour = value == "auto" ? Colour{128, 128, 128} : detail::parse_colour(label, value);
    form.row({5, 2});
    if (form.colour(label, colour, tone)) set(detail::format_colour(colour));
    form.value_field("#rrggbb", value, set);
    std::vector<Form::Button> swatches;
    for (const Colour own : model.logo_colours()) {
        const std::string hex = detail::format_colour(own);
        swatches.push_back({"", hex == value, true, own, "The logo's " + hex, hex});
    }
    if (const auto chosen = form.buttons(swatches, max_main_colours)) set(swatches[*chosen].name);
}

void lay_out_option(Form& form, WordModel& model, std::string_view name, bool changed) {
    if (!changed && !has_effect(name, model.settings)) return;
    const OptionInfo& option = option_named(name);
    const std::string range = "\n" + option.accepted_values() + ", " + std::string{option.unit};
    const Options shown = model.shown_options();
    Options edited = shown;
    form.group(caption_from(name), std::string{option.help} + (option.range.bounded() ? range : ""), [&] {
        lay_out_control(form, model, option, edited, changed ? Form::Tone::changed : Form::Tone::plain);
    });
    if (edited != shown) model.set_shown_options(edited);
    for (const char* position : {"position_x", "position_y"}) {
        if (edited.anchor != shown.anchor) reset_option(model.settings, position);
    }
}

void WordPanel::lay_out_more(Form& form, WordModel& model) {
    Settings& settings = model.settings;
    form.live_field("Find an option", search_);
    const std::string sought = detail::folded(search_);
    const std::size_t shown = sought.empty() ? static_cast<std::size_t>(group_) : SIZE_MAX;
    if (const auto group = form.choice(detail::names_of(group_), shown)) {
        group_ = static_cast<OptionGroup>(*group);
        search_.clear();
    }
    const std::vector<const OptionInfo*> chosen = detail::chosen_options(settings);
    const Form::Button reset{.label = "Reset",
                             .enabled = std::ranges::count(chosen, group_, &OptionInfo::group) > 0,
                             .tip = "To the preset's values"};
    const bool resets = sought.empty() && form.heading_button(std::string{detail::name_of(group_)}, reset);
    for (const OptionInfo& option : option_table()) {
        if (sought.empty() ? option.group != group_ : detail::folded(option.name).find(sought) == std::string::npos)
            continue;
        if (resets) reset_option(settings, option.name);
        // An option that has no effect is shown while it is changed, so that it can be changed back.
        lay_out_option(form, model, option.name, std::ranges::count(chosen, &option) > 0);
    }
}

}  // namespace sandglyph::app
