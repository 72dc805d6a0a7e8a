#include "ui/word/tuning_panel.hpp"

#include "app/panels/option_panel.hpp"
#include "base/names.hpp"
#include "export/word_job.hpp"
#include "import/text_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {
namespace {

ExportTask::MakeFrames film_of(Settings settings, FrameDefaults film) {
    std::erase_if(settings.slides, app::is_blank);
    return [=](const Destination& destination, const Warn& warn, const app::PollCallback& on_poll) {
        const WordJob job{.settings = settings};
        destination.protect(input_files(job));
        return frames_of(job, {film.size, destination.fps(film.fps)}, warn, on_poll);
    };
}

/// Lays out the options that make a film an intro.
void lay_out_intro(WordContext& context) {
    Options& options = context.settings.options;
    show_heading("Plays");
    if (const auto mode = context.form.choice(detail::names_of(Mode{}), static_cast<std::size_t>(options.mode))) {
        options.mode = static_cast<Mode>(*mode);
    }
    if (context.settings.slides.size() > 1) app::lay_out_option(context.form, context, "transition");
    if (bool clean = options.finish == ShapeFinish::clean;
        context.controls.toggle("Sharp and exact while whole", clean)) {
        options.finish = clean ? ShapeFinish::clean : ShapeFinish::sand;
    }
    if (bool fades = options.fade_in + options.fade_out > Seconds{0};
        context.controls.toggle("Start and end on an empty frame", fades)) {
        options.fade_in = options.fade_out = fades ? app::default_fade : Seconds{0};
    }
}

}  // namespace

void TuningPanel::save(WordContext& context) {
    if (saver_) return saver_->keep(context);
    if (file_.save_again(context)) return;
    page_ = Page::file;
    file_.ask_for_path();
}

void TuningPanel::take_files(WordContext& context, std::span<const std::filesystem::path> files) {
    bool has_logo = false;
    for (const std::filesystem::path& file : files) {
        context.notices.attempt([&] {
            take_file(context, file, has_logo);
            has_logo |= is_picture(kind_of(file));
        });
    }
}

void TuningPanel::take_file(WordContext& context, const std::filesystem::path& file, bool as_new_slide) {
    Settings& settings = context.settings;
    if (saver_ && is_directory(file)) {
        show_folder(settings, file);
        return context.apply(0);
    }
    const FileKind kind = kind_of(file);
    switch (kind) {
        case FileKind::json:
            file_.open(context, file);
            context.unsaved |= saver_.has_value();
            return;
        case FileKind::bitmap:
        case FileKind::drawing:
            app::set_logo(as_new_slide ? settings.slides.emplace_back() : settings.slides[slides_.slide(settings)],
                          file.string());
            break;
        case FileKind::font:
            slides_.font_in(settings) = file.string();
            settings.options.font_face = 0;
            break;
        case FileKind::texts: {
            std::vector<Settings::Slide> lines;
            for (std::string& line : load_lines(file)) lines.push_back({.text = std::move(line)});
            settings.slides = std::move(lines);
            break;
        }
        case FileKind::video: settings.film.backdrop = file.string(); break;
        case FileKind::sound:
            settings.film.sound = file.string();
            context.notices.inform("'" + file.filename().string() + "' is now the sound of an exported video");
            break;
        case FileKind::unknown:
            throw Error{"'" + file.string() +
                        "' is not a picture, a font, a video, a sound, a text, a scene or settings"};
    }
    page_ = kind == FileKind::video || kind == FileKind::sound ? Page::film : Page::slides;
    context.apply(slides_.slide(settings));
}

void TuningPanel::lay_out(WordContext& context) {
    page_ = static_cast<Page>(context.controls.begin_page(
        {"Show", "Shape", "Look", "Motion", saver_ ? "Saver" : "File", "Export"}, static_cast<std::size_t>(page_)));
    switch (page_) {
        case Page::slides: slides_.lay_out(context); break;
        case Page::shape: app::lay_out_options(context.form, context, app::OptionPage::shape); break;
        case Page::look: app::lay_out_options(context.form, context, app::OptionPage::look); break;
        case Page::motion: app::lay_out_options(context.form, context, app::OptionPage::motion); break;
        case Page::file: saver_ ? saver_->lay_out(context) : file_.lay_out(context); break;
        case Page::film: {
            const Settings before = context.settings;
            film_.lay_out(
                context.controls, context.notices, context.settings, [&] { lay_out_intro(context); },
                std::bind_front(film_of, std::cref(context.settings)));
            if (context.settings != before) context.apply();
            break;
        }
    }
    Controls::end_page();
}

}  // namespace sandglyph::player
