#include "app/word/storyboard.hpp"

#include "app/options/reduced_motion.hpp"
#include "app/options/settings.hpp"
#include "app/word/backdrop.hpp"
#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"
#include "stoppable_sequence.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

/// A slide's preset takes the place of the film's. What the user changed stays, and so does the film's timing.
Options options_of(const Settings::Slide& slide, Settings film) {
    const Options before = film.options;
    if (slide.preset) change_preset(film, *slide.preset);
    Options& options = film.options;
    for (const OptionInfo& option : option_table()) {
        if (!option.applies_to.contains(OptionUse::slide)) option.copy(options, before);
    }
    if (slide.colour) options.top_colour = options.bottom_colour = *slide.colour;
    if (!slide.font.empty()) {
        options.font = slide.font;
        options.font_face = 0;
    }
    if (slide.photo) {
        options.logo_background = LogoBackground::keep;
        options.logo_colours = LogoColours::exact;
        options.finish = ShapeFinish::clean;
    }
    return options;
}

}  // namespace

Storyboard storyboard_of(const Settings& settings, std::vector<Slide> slides, bool reduced_motion) {
    const auto as_shown = [&](const Options& options) {
        return reduced_motion ? with_reduced_motion(options) : options;
    };
    Settings film{.preset = settings.preset, .options = options_to_show(settings)};
    if (!has_photos(settings)) film.options = with_backdrop_for(slides, film.options);

    Storyboard storyboard{std::move(slides), as_shown(film.options)};
    const auto is_plain = [](const Settings::Slide& slide) { return slide == Settings::Slide{slide.text, slide.logo}; };
    if (std::ranges::all_of(settings.slides, is_plain)) return storyboard;
    const auto preset_of = [&](const Settings::Slide& slide) { return slide.preset.value_or(settings.preset); };
    for (const Settings::Slide& slide : settings.slides) {
        storyboard.slide_options.push_back(as_shown(options_of(slide, film)));
        storyboard.mixes_presets |= preset_of(slide) != preset_of(settings.slides.front());
    }
    if (!storyboard.mixes_presets)
        storyboard.options = as_shown(options_of({.preset = settings.slides.front().preset}, film));
    // A shape is clean only if it was drawn so too.
    if (has_photos(settings)) storyboard.options.finish = ShapeFinish::clean;
    return storyboard;
}

Sequence shapes_of(const Storyboard& storyboard, Size canvas, const Warn& warn, const PollCallback& on_poll) {
    return detail::stoppable_sequence(storyboard.slides, canvas, storyboard.options, warn, on_poll,
                                      storyboard.slide_options);
}

Effect effect_of(const Storyboard& storyboard, Size canvas, const Warn& warn, const PollCallback& on_poll) {
    Sequence shapes = shapes_of(storyboard, canvas, warn, on_poll);
    if (!storyboard.mixes_presets) return Effect{std::move(shapes), storyboard.options};
    return detail::EffectInternals::styled(std::move(shapes), storyboard.options, storyboard.slide_options);
}

}  // namespace sandglyph::app
