#include "ui/word/tuning_panel.hpp"

#include "base/names.hpp"
#include "export/word_job.hpp"
#include "import/text_file.hpp"

namespace sandglyph::player {
namespace {

ExportTask::MakeFrames film_of(Settings settings, FrameDefaults film) {
    std::erase_if(settings.slides, is_blank);
    return [=](const Destination& destination, const Warn& warn, const app::PollCallback& on_poll) {
        const WordJob job{.settings = settings};
        destination.protect(input_files(job));
        return frames_of(job, {film.size, destination.fps(film.fps)}, warn, on_poll);
    };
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
            app::set_logo(as_new_slide ? settings.slides.emplace_back() : settings.slides[panel_.slide(settings)],
                          file.string());
            break;
        case FileKind::font: panel_.use_font(context, file.string()); break;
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
    page_ = kind == FileKind::video || kind == FileKind::sound ? Page::film : Page::show;
    context.apply(panel_.slide(settings));
}

bool TuningPanel::back_out() {
    if (page_ == Page::show) return logo_.close() || font_.close();
    if (page_ == Page::film) return film_.close_picker();
    return page_ == Page::file && saver_ && saver_->close_picker();
}

void TuningPanel::lay_out(WordContext& context) {
    Settings& settings = context.settings;
    PanelForm& form = context.form;
    auto tabs = app::WordPanel::tabs;
    if (saver_) tabs[static_cast<std::size_t>(Page::file)] = "Saver";
    page_ = static_cast<Page>(form.begin_page(tabs, static_cast<std::size_t>(page_)));

    const auto lay_out_export = [&] {
        film_.lay_out(
            context.form, context.notices, settings, [&] { app::lay_out_playing(form, context); },
            std::bind_front(film_of, std::cref(settings)));
    };
    if (page_ == Page::show && logo_.is_open()) {
        if (logo_.lay_out_picker(form, "Logo")) panel_.use_logo(context, logo_.path().string());
    } else if (page_ == Page::show && font_.is_open()) {
        std::string font = panel_.font_in(settings);
        font_.lay_out(form, font, panel_.unset_font(settings));
        if (font != panel_.font_in(settings)) panel_.use_font(context, font);
    } else {
        panel_.lay_out(form, context, page_,
                       {.choose_logo = [&] { logo_.open(settings.slides[panel_.slide(settings)].logo); },
                        .choose_font = [&] { font_.open(); },
                        .lay_out_files = [&] { saver_ ? saver_->lay_out(context) : file_.lay_out(context); },
                        .lay_out_export = lay_out_export});
    }
    PanelForm::end_page();
}

}  // namespace sandglyph::player
