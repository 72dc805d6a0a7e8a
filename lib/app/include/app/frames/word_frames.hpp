#pragma once

#include "app/frames/frame_source.hpp"
#include "app/image/backdrop_source.hpp"

#include <sandglyph/show.hpp>

#include <optional>

namespace sandglyph::app {

/// The frames of one cycle of a Show, or of the film of its feed.
class WordFrames final : public FrameSource {
public:
    /// With a backdrop, the frames are of the sand alone, and the host must have `sample_backdrop`.
    /// Throws Error as a Show does.
    WordFrames(const Settings& settings, Size size, double fps, ShowHost host = {}, const Warn& warn = {});

    /// The first call simulates every fall. Throws Error for a countdown that is too long for a film.
    [[nodiscard]] VideoInfo info() const override;
    [[nodiscard]] Frame frame(std::int64_t index) override;
    [[nodiscard]] bool has_frame(std::int64_t index) override;
    [[nodiscard]] Soundtrack soundtrack(const PollCallback& on_poll) override {
        return {show_, info().length(), on_poll};
    }

    [[nodiscard]] bool has_feed() const { return show_.settings().feed.has_value(); }
    [[nodiscard]] const Effect& effect() const { return show_.effect(); }
    [[nodiscard]] Seconds time_of(std::int64_t frame) const override;
    /// Takes the effect to a frame, without drawing it.
    void seek_frame(std::int64_t frame);
    /// Finds the middle of a phase, the first time that it plays. The time is unset if the mode lacks that phase.
    [[nodiscard]] std::optional<Seconds> middle_of(Phase phase);

    // A source is used either for `frame` or for the two functions below, since each takes the effect's changes.

    /// Renders one moment. The image is valid until the next call.
    [[nodiscard]] const Image& image_at(Seconds time);
    /// Renders telling moments of each slide, side by side. `warn` is told if there are too many slides to show.
    [[nodiscard]] Image contact_sheet(const Warn& warn, BackdropSource* backdrop = nullptr);

private:
    [[nodiscard]] const Options& options() const { return show_.settings().options; }
    [[nodiscard]] bool is_opaque() const { return options().draw_background && show_.settings().film.backdrop.empty(); }
    [[nodiscard]] bool loops() const { return options().mode == Mode::loop && !has_feed(); }
    [[nodiscard]] const Image& draw_image();

    Show show_;
    double fps_;
    mutable std::optional<Seconds> duration_;
    Image image_;
};

}  // namespace sandglyph::app
