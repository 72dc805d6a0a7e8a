#include "import/text_file.hpp"
#include "ui/word/word_screen.hpp"

// The pages at the side of the word, and the files that are dropped on it.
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

void WordScreen::take_files(std::span<const std::filesystem::path> files) {
    bool has_logo = false;
    for (const std::filesystem::path& file : files) {
        model_.notices.attempt([&] {
            take_file(file, has_logo);
            has_logo |= is_picture(kind_of(file));
        });
    }
}

void WordScreen::take_file(const std::filesystem::path& file, bool as_new_slide) {
    Settings& settings = model_.settings;
    if (saver_ && is_directory(file)) {
        show_folder(settings, file);
        return model_.apply(0);
    }
    const FileKind kind = kind_of(file);
    switch (kind) {
        case FileKind::json:
            file_.open(model_, file);
            model_.unsaved |= saver_.has_value();
            return;
        case FileKind::bitmap:
        case FileKind::drawing:
            app::set_logo(as_new_slide ? settings.slides.emplace_back() : settings.slides[panel_.slide(settings)],
                          file.string());
            break;
        case FileKind::font: panel_.use_font(model_, file.string()); break;
        case FileKind::texts: {
            std::vector<Settings::Slide> lines;
            for (std::string& line : load_lines(file)) lines.push_back({.text = std::move(line)});
            settings.slides = std::move(lines);
            break;
        }
        case FileKind::video: settings.film.backdrop = file.string(); break;
        case FileKind::sound: app::set_music(settings.film, file.string()); break;
        case FileKind::unknown:
            throw Error{"'" + file.string() +
                        "' is not a picture, a font, a video, a sound, a text, a scene or settings"};
    }
    page_ = Page::show;
    model_.apply(panel_.slide(settings));
}

bool WordScreen::close_picker() {
    if (page_ == Page::show) return logo_.close() || font_.close() || film_.close_picker();
    if (page_ == Page::film) return film_.close_picker();
    return page_ == Page::file && saver_ && saver_->close_picker();
}

void WordScreen::lay_out_side_panel() {
    Settings& settings = model_.settings;
    const std::size_t slide = panel_.slide(settings);
    auto tabs = app::WordPanel::tabs;
    if (saver_) tabs[static_cast<std::size_t>(Page::file)] = "Saver";
    page_ = static_cast<Page>(form_.begin_page(tabs, static_cast<std::size_t>(page_)));

    const auto lay_out_export = [&] {
        film_.lay_out(
            form_, model_.notices, settings, [&] { app::lay_out_playing(form_, model_); },
            std::bind_front(film_of, std::cref(settings)));
    };
    if (page_ == Page::show && logo_.is_open()) {
        if (logo_.lay_out_picker(form_, "Logo")) {
            app::set_logo(settings.slides[slide], logo_.path().string());
            model_.apply(slide);
        }
    } else if (page_ == Page::show && font_.is_open()) {
        std::string font = panel_.font_in(settings);
        font_.lay_out(form_, font, panel_.unset_font(settings));
        if (font != panel_.font_in(settings)) panel_.use_font(model_, font);
    } else if (const Settings::Film film = settings.film;
               page_ == Page::show && film_.lay_out_picker(form_, settings.film)) {
        if (settings.film != film) model_.apply();
    } else {
        panel_.lay_out(
            form_, model_, page_,
            {.choose_logo = [&] { logo_.open(settings.slides[slide].logo); },
             .choose_font = [&] { font_.open(); },
             .lay_out_files = [&] { saver_ ? saver_->lay_out(form_, model_) : file_.lay_out(form_, model_); },
             .lay_out_export = lay_out_export,
             .offer = film_.offer(settings)});
    }
    PanelForm::end_page();
}

}  // namespace sandglyph::player
