#include "word/film.hpp"

#include "logo/logo_files.hpp"
#include "word/calm.hpp"

namespace player {

using namespace sandglyph;

Film::Film(const WordJob& job, FrameDefaults defaults, const Warn& warn)
    : options_{job.reduced_motion ? calmed(job.settings.options) : job.settings.options},
      size_{job.size.value_or(defaults.size)},
      fps_{job.fps.value_or(defaults.fps)},
      effect_{sequence_of(LogoFiles{}.load(job.settings.slides, size_, warn), size_, options_, warn), options_} {}

Reel::Facts Film::facts() const {
    if (!duration_) duration_ = effect_.duration();
    return {size_, fps_, frames_within(*duration_, fps_), options_.mode == Mode::loop, !options_.draw_background};
}

Seconds Film::time_of(std::int64_t frame) const {
    return Seconds{static_cast<double>(frame) / fps_};
}

void Film::wind_to(std::int64_t frame) {
    // A loop's end is its first frame again. A one-shot's is what stays on the screen, so it must be reached.
    const Facts film = facts();
    effect_.seek(!film.loops && frame + 1 == film.frames ? *duration_ : time_of(frame));
}

const Image& Film::frame(std::int64_t index) {
    wind_to(index);
    return picture();
}

const Image& Film::picture() {
    follow(image_, effect_.draw());
    return image_;
}

}  // namespace player
