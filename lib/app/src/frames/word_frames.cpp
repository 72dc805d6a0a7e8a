#include "app/frames/word_frames.hpp"

#include "app/options/reduced_motion.hpp"
#include "import/logo_files.hpp"

namespace sandglyph::player {

WordFrames::WordFrames(const WordJob& job, FrameDefaults defaults, const Warn& warn)
    : options_{job.reduced_motion ? with_reduced_motion(job.settings.options) : job.settings.options},
      size_{job.size.value_or(defaults.size)},
      fps_{job.fps.value_or(defaults.fps)},
      effect_{sequence_from_slides(LogoFiles{}.load(job.settings.slides, size_, warn), size_, options_, warn),
              options_} {}

FrameSource::VideoInfo WordFrames::info() const {
    if (!duration_) duration_ = effect_.duration();
    return {size_, fps_, frames_within(*duration_, fps_), options_.mode == Mode::loop, !options_.draw_background};
}

Seconds WordFrames::time_of(std::int64_t frame) const {
    return Seconds{static_cast<double>(frame) / fps_};
}

void WordFrames::seek_frame(std::int64_t frame) {
    // A loop's end is its first frame again. A one-shot's is what stays on the screen, so it must be reached.
    effect_.seek(options_.mode != Mode::loop && frame + 1 == info().frames ? *duration_ : time_of(frame));
}

// Only at a loop's end is its length wanted, and by then it is known.
bool WordFrames::has_frame(std::int64_t index) {
    if (options_.mode != Mode::loop) return FrameSource::has_frame(index);
    effect_.seek(time_of(index));
    return (effect_.cycles_played() == 0 && !duration_) || FrameSource::has_frame(index);
}

Frame WordFrames::frame(std::int64_t index) {
    seek_frame(index);
    // With a background every pixel is opaque, and so has straight alpha already.
    return options_.draw_background ? effect_.draw().pixels : picture().values();
}

const Image& WordFrames::picture() {
    update_image(image_, effect_.draw());
    return image_;
}

}  // namespace sandglyph::player
