#pragma once

#include "logo/logo_files.hpp"
#include "platform/files.hpp"
#include "word/word_job.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

#include <cstdint>

namespace player {

/// The effect as `render` and `timeline` play it, with no window.
class Film {
public:
    explicit Film(const WordJob& job)
        : effect_{slides_of(job, job.size.value_or(default_size)), job.settings.options},
          fps_{job.fps.value_or(default_fps)} {}

    [[nodiscard]] sandglyph::Effect& effect() { return effect_; }

    /// Calls `visit()` with the effect at each frame of one cycle.
    template <typename Visit>
    void for_each_frame(Visit&& visit) {
        for (std::int64_t frame = 0;; ++frame) {
            effect_.seek(sandglyph::Seconds{static_cast<double>(frame) / fps_});
            if (effect_.cycles_played() > 0) return;
            visit();
        }
    }

private:
    static constexpr sandglyph::Size default_size{1920, 1080};
    static constexpr double default_fps = 60;

    static sandglyph::Sequence slides_of(const WordJob& job, sandglyph::Size canvas) {
        return sequence_of(LogoFiles{}.load(job.settings.slides, canvas), canvas, job.settings.options, report_warning);
    }

    sandglyph::Effect effect_;
    double fps_;
};

}  // namespace player
