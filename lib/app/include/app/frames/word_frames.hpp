#pragma once

#include "app/frames/frame_source.hpp"
#include "export/formats.hpp"
#include "ui/word/word_job.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

namespace sandglyph::player {

/// One cycle of the effect, with no window.
class WordFrames final : public FrameSource {
public:
    /// Throws Error if the job cannot be used.
    WordFrames(const WordJob& job, FrameDefaults defaults, const Warn& warn);

    /// The first call simulates every fall.
    [[nodiscard]] VideoInfo info() const override;
    [[nodiscard]] Frame frame(std::int64_t index) override;
    [[nodiscard]] bool has_frame(std::int64_t index) override;

    [[nodiscard]] Effect& effect() { return effect_; }
    [[nodiscard]] Seconds time_of(std::int64_t frame) const;
    /// Takes the effect to a frame, without drawing it.
    void seek_frame(std::int64_t frame);
    /// The effect as it stands. It must not be mixed with `frame`.
    [[nodiscard]] const Image& picture();

private:
    Options options_;
    Size size_;
    double fps_;
    Effect effect_;
    mutable std::optional<Seconds> duration_;
    Image image_;
};

}  // namespace sandglyph::player
