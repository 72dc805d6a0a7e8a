#include "tuning/tuning_panel.hpp"

#include "options/names.hpp"
#include "tuning/option_controls.hpp"
#include "window/theme.hpp"
#include "word/film.hpp"

namespace player {
namespace {

ExportTask::MakeReel film_of(sandglyph::Settings settings, const ExportOrder& order) {
    std::erase(settings.slides, sandglyph::Settings::Slide{});
    if (order.duration) settings.options.duration = order.duration;
    settings.options.draw_background = !order.transparent;
    return [=](const Destination& destination, const sandglyph::Warn& warn) {
        return std::make_unique<Film>(WordJob{.settings = settings},
                                      FrameDefaults{order.size, destination.fps(order.fps)}, warn);
    };
}

/// The options that make a film an intro.
void lay_out_intro(Tuner& tuner) {
    sandglyph::Options& options = tuner.settings.options;
    show_heading("Plays");
    if (const auto mode =
            tuner.controls.choice(sandglyph::detail::names_of(options.mode), static_cast<std::size_t>(options.mode))) {
        options.mode = static_cast<sandglyph::Mode>(*mode);
        tuner.apply();
    }
    if (bool fades = options.fade_in + options.fade_out > sandglyph::Seconds{0};
        tuner.controls.toggle("Start and end on an empty frame", fades)) {
        options.fade_in = options.fade_out = fades ? usual_fade : sandglyph::Seconds{0};
        tuner.apply();
    }
}

}  // namespace

void TuningPanel::save(Tuner& tuner) {
    if (file_.save_again(tuner)) return;
    page_ = Page::file;
    file_.ask_for_path();
}

void TuningPanel::lay_out(Tuner& tuner) {
    using enum sandglyph::detail::OptionGroup;
    page_ = static_cast<Page>(tuner.controls.begin_page({"Show", "Shape", "Look", "Motion", "File", "Export"},
                                                        static_cast<std::size_t>(page_)));
    switch (page_) {
        case Page::slides: slides_.lay_out(tuner); break;
        case Page::shape: lay_out_options(tuner, {text, logo, grains}); break;
        case Page::look: lay_out_options(tuner, {colours, background}); break;
        case Page::motion: lay_out_options(tuner, {release, air, landing, reform, playing}); break;
        case Page::file: file_.lay_out(tuner); break;
        case Page::film:
            lay_out_intro(tuner);
            film_.lay_out(tuner.controls, tuner.notices, std::bind_front(film_of, std::cref(tuner.settings)),
                          !tuner.settings.options.draw_background);
            break;
    }
    Controls::end_page();
}

}  // namespace player
