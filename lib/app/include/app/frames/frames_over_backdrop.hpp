#pragma once

#include "app/frames/frame_source.hpp"
#include "app/image/backdrop_source.hpp"
#include "base/blend.hpp"

namespace sandglyph::app {

/// All three have one size, and the result may hold the sand.
inline void lay_over(Frame sand, const Image& backdrop, Image& result) {
    std::ranges::transform(backdrop.pixels(), sand, result.pixels().begin(), [](Colour under, Colour grain) {
        return detail::blend(under, detail::opaque(grain), detail::opacity_of(grain));
    });
}

/// Makes a contact sheet's tile from one moment of a film. The backdrop may be null.
[[nodiscard]] inline Image sheet_tile(Image image, Seconds time, BackdropSource* backdrop, int side) {
    if (backdrop != nullptr) lay_over(image.pixels(), backdrop->at(time, image.size()), image);
    return shrunk(image, side);
}

/// Lays transparent frames over a backdrop. Both must outlive it.
class FramesOverBackdrop final : public FrameSource {
public:
    FramesOverBackdrop(FrameSource& sand, BackdropSource& backdrop)
        : sand_{sand}, backdrop_{backdrop}, image_{sand.info().size} {}

    [[nodiscard]] VideoInfo info() const override {
        VideoInfo film = sand_.info();
        film.transparent = false;
        return film;
    }

    [[nodiscard]] Frame frame(std::int64_t index) override {
        lay_over(sand_.frame(index), backdrop_.at(sand_.time_of(index), image_.size()), image_);
        return image_.pixels();
    }

    [[nodiscard]] Soundtrack soundtrack(const PollCallback& on_poll) override { return sand_.soundtrack(on_poll); }

private:
    FrameSource& sand_;
    BackdropSource& backdrop_;
    Image image_;
};

}  // namespace sandglyph::app
