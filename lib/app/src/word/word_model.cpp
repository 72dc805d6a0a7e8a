#include "app/word/word_model.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

WordModel::WordModel(Settings first_settings, Size canvas, Motion motion, Preview::Services services)
    : settings{std::move(first_settings)},
      preview{settings, canvas, motion == Motion::fading, std::move(services)},
      paused{motion == Motion::paused} {}

void WordModel::apply(std::optional<std::size_t> slide) {
    Settings shown = settings;
    // A slide that is still blank gets a placeholder, so that the later slides keep their numbers.
    std::ranges::replace(shown.slides, Settings::Slide{}, Settings::Slide{.text = "…"});
    preview.change(shown, slide);
    unsaved = true;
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

void WordModel::skip_slides(int count) {
    const auto slides = std::ssize(settings.slides);
    const auto shown = static_cast<std::ptrdiff_t>(preview.effect().slide());
    preview.show_slide(static_cast<std::size_t>((shown + count + slides) % slides));
}

}  // namespace sandglyph::app
