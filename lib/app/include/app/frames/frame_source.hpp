#pragma once

#include "app/base/task.hpp"
#include "app/image/image.hpp"

#include <sandglyph/soundtrack.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

namespace sandglyph::app {

/// Rows of pixels from the top, with straight alpha.
using Frame = std::span<const Colour>;

/// The frames of something to export, made as they are asked for.
class FrameSource {
public:
    struct VideoInfo {
        Size size;
        double fps = 1;
        std::int64_t frames = 1;
        bool loops = false;
        bool transparent = false;
        bool pans = false;  ///< whether a camera moves the whole picture

        [[nodiscard]] Seconds length() const { return Seconds{static_cast<double>(frames) / fps}; }
    };

    virtual ~FrameSource() = default;

    [[nodiscard]] virtual VideoInfo info() const = 0;
    /// The frame is valid until the next call. Asking for an earlier frame than the last may be slow.
    [[nodiscard]] virtual Frame frame(std::int64_t index) = 0;
    /// A source may be able to answer this more cheaply than `info`, which needs its whole length.
    [[nodiscard]] virtual bool has_frame(std::int64_t index) { return index < info().frames; }
    [[nodiscard]] virtual Seconds time_of(std::int64_t frame) const {
        return Seconds{static_cast<double>(frame) / info().fps};
    }
    /// The film's own sound, which is as long as its frames. Throws Error if it has none.
    [[nodiscard]] virtual Soundtrack soundtrack(const PollCallback& /*on_poll*/) {
        throw Error{"a scene or a single frame has no sound of its own"};
    }
};

/// Counts the frames that start within a time. There is always at least one.
[[nodiscard]] inline std::int64_t frames_within(Seconds time, double fps) {
    return std::max<std::int64_t>(1, std::llround(std::ceil(time.count() * fps - 1e-6)));
}

/// A source whose only frame is an image.
class StillFrame final : public FrameSource {
public:
    /// `time` is its moment in the film that it is from.
    StillFrame(Image image, bool with_alpha, Seconds time = {})
        : image_{std::move(image)}, transparent_{with_alpha}, time_{time} {}

    [[nodiscard]] VideoInfo info() const override { return {.size = image_.size(), .transparent = transparent_}; }
    [[nodiscard]] Frame frame(std::int64_t /*index*/) override { return image_.pixels(); }
    [[nodiscard]] Seconds time_of(std::int64_t /*frame*/) const override { return time_; }

private:
    Image image_;
    bool transparent_;
    Seconds time_;
};

}  // namespace sandglyph::app
