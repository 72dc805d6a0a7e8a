#include "app/word/word_model.hpp"

#include "app/word/phase_timeline.hpp"

#include <algorithm>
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
      history_{settings} {}

void WordModel::apply(std::optional<std::size_t> slide) {
    extend_duration_for_holds(settings);
    preview.change(with_placeholders(settings), slide);
    unsaved = true;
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
    // Making room for the holds is no edit of its own.
    history_[step] = settings;
}

bool WordModel::poll() {
    const auto report = preview.poll();
    // A canvas that is too small for the word needs no notice: the front end scales the last picture.
    if (!report || !report->settings_changed) return report.has_value();
    std::string message = failure = report->failure;
    for (const std::string& warning : report->warnings) message += (message.empty() ? "" : "\n") + warning;
    if (!message.empty() || has_build_notice_) notices.warn(message);
    has_build_notice_ = !message.empty();
    return true;
}

void WordModel::play(Seconds elapsed, bool repeats) {
    if (paused) return;
    preview.update(elapsed);
    const bool has_ended = settings.options.mode != Mode::loop && preview.effect().finished();
    since_end_ = repeats && has_ended ? since_end_ + elapsed : Seconds{0};
    if (since_end_ > Seconds{1}) preview.restart();
}

void WordModel::skip_slides(int count) {
    const auto slides = std::ssize(settings.slides);
    const auto shown = static_cast<std::ptrdiff_t>(preview.effect().slide());
    preview.show_slide(static_cast<std::size_t>((shown + count + slides) % slides));
}

}  // namespace sandglyph::app
