#pragma once

#include "app/frames/frame_source.hpp"
#include "app/image/backdrop_source.hpp"
#include "app/image/scene_renderer.hpp"
#include "app/sandbox/recording.hpp"

#include <optional>

namespace sandglyph::app {

/// How fast and for how long a recording plays.
struct ScenePace {
    /// `multiple` multiplies the default speed of the scene's rules. With no `wanted_length`, the recording plays to
    /// its end, or for ten seconds if it has no steps.
    ScenePace(const Recording& recording, double multiple, std::optional<Seconds> wanted_length);

    [[nodiscard]] Seconds time_of(std::uint64_t step_count) const {
        return Seconds{static_cast<double>(step_count) / steps_per_second};
    }
    [[nodiscard]] std::uint64_t steps() const {
        return static_cast<std::uint64_t>(std::llround(length.count() * steps_per_second));
    }

    double steps_per_second;
    Seconds length;
};

/// The frames of a scene's run, with its recorded edits.
class SceneFrames final : public FrameSource {
public:
    /// Throws Error as SceneRenderer does.
    SceneFrames(Recording recording, const SceneFraming& framing, ScenePace pace, double fps);

    [[nodiscard]] VideoInfo info() const override { return info_; }
    [[nodiscard]] Frame frame(std::int64_t index) override;

    /// Renders the scene after some steps. `progress` is how far its turntable has got, from 0 to 1.
    [[nodiscard]] const Image& after(std::uint64_t steps, double progress = 0);
    /// Renders six evenly spaced moments of the run, side by side.
    [[nodiscard]] Image contact_sheet(BackdropSource* backdrop = nullptr);

private:
    Recording recording_;
    Scene scene_;
    SceneRenderer renderer_;
    ScenePace pace_;
    VideoInfo info_;
};

}  // namespace sandglyph::app
