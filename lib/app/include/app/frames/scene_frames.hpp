#pragma once

#include "app/frames/frame_source.hpp"
#include "app/image/scene_renderer.hpp"
#include "app/sandbox/recording.hpp"
#include "world/materials.hpp"

namespace sandglyph::player {

/// How fast and how long a run plays.
struct ScenePace {
    /// `multiple` is of the rules' usual speed. With no `wished` length, a recording's own, or else ten seconds.
    ScenePace(const Recording& recording, Rules rules, int multiple, std::optional<Seconds> wished)
        : steps_per_second{static_cast<double>(detail::row_of(rules).steps_per_second * multiple)},
          length{wished.value_or(recording.length() > 0 ? time_of(recording.length()) : Seconds{10})} {}

    [[nodiscard]] Seconds time_of(std::uint64_t steps) const {
        return Seconds{static_cast<double>(steps) / steps_per_second};
    }
    [[nodiscard]] std::uint64_t steps() const {
        return static_cast<std::uint64_t>(std::llround(length.count() * steps_per_second));
    }

    double steps_per_second;
    Seconds length;
};

/// A scene's run, with its recorded edits.
class SceneFrames final : public FrameSource {
public:
    /// Throws Error as SceneRenderer does.
    SceneFrames(Recording recording, const SceneFraming& framing, ScenePace pace, double fps)
        : recording_{std::move(recording)}, scene_{recording_.begin()}, camera_{scene_, framing}, pace_{pace} {
        info_ = {camera_.size(), fps, frames_within(pace.length, fps), true, framing.background == transparent};
    }

    [[nodiscard]] VideoInfo info() const override { return info_; }
    [[nodiscard]] Frame frame(std::int64_t index) override {
        const double steps = static_cast<double>(index) * pace_.steps_per_second / info_.fps;
        return after(static_cast<std::uint64_t>(steps), static_cast<double>(index) / static_cast<double>(info_.frames))
            .values();
    }

    [[nodiscard]] const Image& after(std::uint64_t steps, double progress = 0) {
        if (steps < recording_.step_of(scene_)) scene_ = recording_.begin();
        while (recording_.step_of(scene_) < steps) recording_.step(scene_);
        return camera_.render(scene_, progress);
    }

private:
    Recording recording_;
    Scene scene_;
    SceneRenderer camera_;
    ScenePace pace_;
    VideoInfo info_;
};

}  // namespace sandglyph::player
