#include "ui/word/tuning_panel.hpp"

#include "app/frames/word_frames.hpp"
#include "options/names.hpp"
#include "ui/window/theme.hpp"
#include "ui/word/option_controls.hpp"

namespace sandglyph::player {
namespace {

ExportTask::MakeFrames film_of(Settings settings, const ExportSettings& film) {
    std::erase(settings.slides, Settings::Slide{});
    if (film.duration) settings.options.duration = film.duration;
    settings.options.draw_background = !film.transparent;
    return [=](const Destination& destination, const Warn& warn) {
        return std::make_unique<WordFrames>(WordJob{.settings = settings},
                                            FrameDefaults{film.size, destination.fps(film.fps)}, warn);
    };
}

/// The options that make a film an intro.
void lay_out_intro(WordContext& context) {
    Options& options = context.settings.options;
    show_heading("Plays");
    if (const auto mode =
            context.controls.choice(detail::names_of(options.mode), static_cast<std::size_t>(options.mode))) {
        options.mode = static_cast<Mode>(*mode);
        context.apply();
    }
    if (bool fades = options.fade_in + options.fade_out > Seconds{0};
        context.controls.toggle("Start and end on an empty frame", fades)) {
        options.fade_in = options.fade_out = fades ? default_fade : Seconds{0};
        context.apply();
    }
}

}  // namespace

void TuningPanel::save(WordContext& context) {
    if (file_.save_again(context)) return;
    page_ = Page::file;
    file_.ask_for_path();
}

void TuningPanel::lay_out(WordContext& context) {
    using enum detail::OptionGroup;
    page_ = static_cast<Page>(context.controls.begin_page({"Show", "Shape", "Look", "Motion", "File", "Export"},
                                                          static_cast<std::size_t>(page_)));
    switch (page_) {
        case Page::slides: slides_.lay_out(context); break;
        case Page::shape: lay_out_options(context, {text, logo, grains}); break;
        case Page::look: lay_out_options(context, {colours, background}); break;
        case Page::motion: lay_out_options(context, {release, air, landing, reform, playing}); break;
        case Page::file: file_.lay_out(context); break;
        case Page::film:
            lay_out_intro(context);
            film_.lay_out(context.controls, context.notices, std::bind_front(film_of, std::cref(context.settings)),
                          !context.settings.options.draw_background);
            break;
    }
    Controls::end_page();
}

}  // namespace sandglyph::player
