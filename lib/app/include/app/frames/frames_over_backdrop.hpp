#pragma once

#include "app/frames/frame_source.hpp"
#include "app/image/backdrop_source.hpp"
#include "base/blend.hpp"

namespace sandglyph::app {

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
        const Image& behind = backdrop_.at(sand_.time_of(index), image_.size());
        std::ranges::transform(behind.pixels(), sand_.frame(index), image_.pixels().begin(),
                               [](Colour under, Colour sand) {
                                   return detail::blend(under, detail::opaque(sand), detail::opacity_of(sand));
                               });
        return image_.pixels();
    }

    [[nodiscard]] Soundtrack soundtrack(const PollCallback& on_poll) override { return sand_.soundtrack(on_poll); }

private:
    FrameSource& sand_;
    BackdropSource& backdrop_;
    Image image_;
};

}  // namespace sandglyph::app
