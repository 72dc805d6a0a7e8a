#include "app/word/word_model.hpp"

#include "app/image/image.hpp"
#include "settings/named_values.hpp"
#include "show/backdrop.hpp"

#include <utility>

namespace sandglyph::app {
namespace {

/// A slide that is still blank gets a placeholder, so that the later slides keep their numbers.
Settings with_placeholders(Settings settings) {
    for (Settings::Slide& slide : settings.slides) {
        if (is_blank(slide) && !settings.feed) slide.text = "…";
    }
    return settings;
}

}  // namespace

WordModel::WordModel(Settings first_settings, Size canvas, bool starts_paused, Preview::Services services)
    : settings{std::move(first_settings)},
      preview{settings, canvas, std::move(services)},
      paused{starts_paused && !settings.feed},
      history_{settings} {
    note_logo_colours();
}

void WordModel::apply(std::optional<std::size_t> slide) {
    drop_spare_time();
    preview.change(with_placeholders(settings), slide);
    unsaved = true;
}

// In, hold and out add up to the duration, so one of the four is spare. The one that is being edited stays.
void WordModel::drop_spare_time() {
    Options& options = settings.options;
    if (settings.feed || !options.in || !options.hold || !options.out || !options.duration) return;
    if (options.duration == history_[step_].options.duration) {
        options.duration.reset();
    } else {
        options.hold.reset();
    }
}

void WordModel::note_logo_colours() {
    if (preview.first_logo() == logo_) return;
    logo_ = preview.first_logo();
    logo_colours_.clear();
    if (logo_) logo_colours_ = main_colours(logo_->pixels, static_cast<std::size_t>(logo_->size.width));
}

Options WordModel::shown_options() const {
    // Reduced motion and a backdrop have controls of their own, so they are left out.
    Options shown = options_to_show(
        {.slides = settings.slides, .preset = settings.preset, .options = settings.options, .pinned = settings.pinned});
    if (!preview.is_on_paper()) return shown;
    Options light = detail::on_paper(shown);
    // This is the choice that led to the light background, so its control goes on showing it.
    light.logo_colours = shown.logo_colours;
    return light;
}

void WordModel::set_shown_options(const Options& edited) {
    const Options shown = shown_options();
    // A chosen colour ends the automatic light background, so the other colours are kept as they were seen.
    if (preview.is_on_paper() && gradients_of(edited) != gradients_of(shown))
        settings.options = detail::on_paper(settings.options);
    for (const OptionInfo& option : option_table()) {
        if (!option.differs(shown, edited)) continue;
        option.copy(settings.options, edited);
        settings.pinned.erase(std::string{option.name});
        // The preset's value needs a pin only where something else would show in its place.
        if (option.differs(shown_options(), edited)) detail::note_choice(settings, option);
    }
}

void WordModel::end_edit() {
    constexpr std::size_t max_steps = 200;
    if (settings == history_[step_]) return;
    history_.resize(step_ + 1);
    history_.push_back(settings);
    if (history_.size() > max_steps) history_.pop_front();
    step_ = history_.size() - 1;
    unsaved = true;
}

void WordModel::undo() {
    end_edit();
    if (step_ > 0) go_to_step(step_ - 1);
}

void WordModel::redo() {
    end_edit();
    if (can_redo()) go_to_step(step_ + 1);
}

void WordModel::go_to_step(std::size_t step) {
    step_ = step;
    settings = history_[step];
    apply();
    // Dropping a spare time is no edit of its own.
    history_[step] = settings;
}

bool WordModel::poll() {
    const auto report = preview.poll();
    note_logo_colours();
    if (report && report->failure.empty()) sound.outdate();
    bool has_news = report.has_value();
    notices.attempt([&] { has_news |= sound.poll(preview, with_placeholders(settings)); });
    // A canvas that is too small for the word needs no notice: the front end scales the last picture.
    if (!report || !report->settings_changed) return has_news;
    std::string message = failure = report->failure;
    for (const std::string& warning : report->warnings) message += (message.empty() ? "" : "\n") + warning;
    if (!message.empty() || notices.text() == build_notice_) notices.warn(message);
    build_notice_ = message;
    return true;
}

void WordModel::play(Seconds elapsed, bool repeats) {
    if (paused) return sound.stop();
    preview.update(elapsed);
    sound.follow(preview);
    const bool has_ended = settings.options.mode != Mode::loop && preview.effect().finished();
    since_end_ = repeats && has_ended ? since_end_ + elapsed : Seconds{0};
    if (since_end_ > Seconds{1}) preview.restart();
}

void WordModel::toggle_sound() {
    // The device is opened at once, since a browser allows that only while a control is being used.
    sound.is_on = !sound.is_on && notices.attempt([&] { sound.speaker({}, {}, false); });
    sound.outdate();
    if (!sound.is_on || !settings.film.sound.empty()) return;
    settings.film.sound = Settings::Film::own_sound;
    apply();
}

void WordModel::skip_slides(int count) {
    const auto slides = std::ssize(settings.slides);
    const auto shown = static_cast<std::ptrdiff_t>(preview.effect().slide());
    preview.show_slide(static_cast<std::size_t>((shown + count + slides) % slides));
}

}  // namespace sandglyph::app
