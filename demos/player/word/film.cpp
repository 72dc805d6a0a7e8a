#include "word/film.hpp"

#include "import/logo_files.hpp"
#include "word/calm.hpp"

namespace player {

using namespace sandglyph;

Film::Film(const WordJob& job, FrameDefaults defaults, const Warn& warn)
    : options_{job.reduced_motion ? calmed(job.settings.options) : job.settings.options},
      size_{job.size.value_or(defaults.size)},
      fps_{job.fps.value_or(defaults.fps)},
      effect_{sequence_from_slides(LogoFiles{}.load(job.settings.slides, size_, warn), size_, options_, warn),
              options_} {}

Reel::Facts Film::facts() const {
    if (!duration_) duration_ = effect_.duration();
    return {size_, fps_, frames_within(*duration_, fps_), options_.mode == Mode::loop, !options_.draw_background};
}

Seconds Film::time_of(std::int64_t frame) const {
    return Seconds{static_cast<double>(frame) / fps_};
}

void Film::wind_to(std::int64_t frame) {
    // A loop's end is its first frame again. A one-shot's is what stays on the screen, so it must be reached.
    effect_.seek(options_.mode != Mode::loop && frame + 1 == facts().frames ? *duration_ : time_of(frame));
}

// Only at a loop's end is its length wanted, and by then it is known.
bool Film::has_frame(std::int64_t index) {
    if (options_.mode != Mode::loop) return Reel::has_frame(index);
    effect_.seek(time_of(index));
    return (effect_.cycles_played() == 0 && !duration_) || Reel::has_frame(index);
}

Frame Film::frame(std::int64_t index) {
    wind_to(index);
    // With a background every pixel is opaque, and so has straight alpha already.
    return options_.draw_background ? effect_.draw().pixels : picture().values();
}

const Image& Film::picture() {
    follow(image_, effect_.draw());
    return image_;
}

}  // namespace player
