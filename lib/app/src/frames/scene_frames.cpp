#include "app/frames/scene_frames.hpp"

#include "app/frames/frames_over_backdrop.hpp"

#include <utility>

namespace sandglyph::app {

ScenePace::ScenePace(const Recording& recording, double multiple, std::optional<Seconds> wanted_length)
    : steps_per_second{describe(recording.start().rules()).steps_per_second * multiple},
      length{wanted_length.value_or(recording.length() > 0 ? time_of(recording.length()) : Seconds{10})} {}

SceneFrames::SceneFrames(Recording recording, const SceneFraming& framing, ScenePace pace, double fps)
    : recording_{std::move(recording)},
      scene_{recording_.begin()},
      renderer_{scene_, framing},
      pace_{pace},
      info_{.size = renderer_.size(),
            .fps = fps,
            .frames = frames_within(pace.length, fps),
            .loops = true,
            .transparent = framing.background == transparent} {}

Frame SceneFrames::frame(std::int64_t index) {
    const double steps = static_cast<double>(index) * pace_.steps_per_second / info_.fps;
    const double progress = static_cast<double>(index) / static_cast<double>(info_.frames);
    return after(static_cast<std::uint64_t>(steps), progress).pixels();
}

const Image& SceneFrames::after(std::uint64_t steps, double progress) {
    if (steps < recording_.step_of(scene_)) scene_ = recording_.begin();
    while (recording_.step_of(scene_) < steps) recording_.step(scene_);
    return renderer_.render(scene_, progress);
}

Image SceneFrames::contact_sheet(BackdropSource* backdrop) {
    constexpr std::uint64_t tiles = 6;
    std::vector<Image> sheet;
    for (std::uint64_t tile = 0; tile < tiles; ++tile) {
        const std::uint64_t steps = pace_.steps() * tile / (tiles - 1);
        const Image& image = after(steps, static_cast<double>(tile) / tiles);
        sheet.push_back(sheet_tile(image, pace_.time_of(steps), backdrop, sheet_tile_side));
    }
    return side_by_side(sheet);
}

}  // namespace sandglyph::app
