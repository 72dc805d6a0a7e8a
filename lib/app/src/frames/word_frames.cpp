#include "app/frames/word_frames.hpp"

#include "app/frames/frames_over_backdrop.hpp"
#include "app/word/phase_timeline.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

namespace {

/// Returns the fractions of a phase at which the sheet of one slide shows it. Every mode gets an even number of tiles.
std::vector<double> fractions_shown(Phase phase, Mode mode) {
    if (mode == Mode::in_out && phase == Phase::piled) return {};
    if (mode == Mode::in_out && phase == Phase::falling) return {0.1};
    switch (phase) {
        case Phase::releasing: return {0.35, 0.65};
        case Phase::falling: return mode == Mode::loop ? std::vector{0.1} : std::vector{0.1, 0.4};
        case Phase::reforming:
            return mode == Mode::loop ? std::vector{0.34, 0.5, 0.68} : std::vector{0.26, 0.42, 0.56, 0.72};
        case Phase::formed:
        case Phase::piled: break;
    }
    return {0.5};
}

/// The sheet of a sequence has a row of four tiles for each slide.
std::vector<double> fractions_shown_of_many(Phase phase, Mode mode, bool morphs) {
    if (morphs && phase == Phase::reforming) return {0.1, 0.4};
    return phase == (mode == Mode::in_out ? Phase::piled : Phase::falling) ? std::vector<double>{} : std::vector{0.5};
}

/// The motion blur follows the rate.
Settings at_rate(Settings settings, double fps) {
    settings.film.fps = fps;
    return settings;
}

}  // namespace

WordFrames::WordFrames(const Settings& settings, Size size, double fps, ShowHost host, const Warn& warn)
    : show_{at_rate(settings, fps), size, std::move(host)}, fps_{fps} {
    if (settings.feed && settings.feed->kind == Settings::Feed::Kind::watch)
        throw Error{"watch: a file's text is known only as it changes, so it cannot be rendered"};
    if (settings.feed && (settings.slides.size() > 1 || has_photos(settings)))
        throw Error{"the film of a clock or a countdown has one text or logo, and no photographs: remove the others"};
    // A feed has a film, and so a length, once it is sought.
    if (settings.feed) show_.seek({});
    if (warn) std::ranges::for_each(show_.warnings(), warn);
}

FrameSource::VideoInfo WordFrames::info() const {
    if (has_feed() && effect().duration() > std::chrono::hours{6} + std::chrono::minutes{1} && !options().duration)
        throw Error{"the countdown is past the limit of 6 hours for a film: give a --duration to write its start"};
    if (!duration_) duration_ = effect().duration();
    const bool pans = options().stage != ShapeStage::flat && options().camera != CameraMove::still;
    return {show_.size(), fps_, frames_within(*duration_, fps_), loops(), !is_opaque(), pans};
}

Seconds WordFrames::time_of(std::int64_t frame) const {
    return Seconds{static_cast<double>(frame) / fps_};
}

void WordFrames::seek_frame(std::int64_t frame) {
    // A loop's end is its first frame again. The end of a reveal or dissolve stays on the screen, so its last
    // frame must reach it.
    show_.seek(!loops() && frame + 1 == info().frames ? *duration_ : time_of(frame));
}

// A loop's length is needed only once its end has been played, and by then it is known at no cost.
bool WordFrames::has_frame(std::int64_t index) {
    if (!loops()) return FrameSource::has_frame(index);
    show_.seek(time_of(index));
    return (effect().cycles_played() == 0 && !duration_) || FrameSource::has_frame(index);
}

Frame WordFrames::frame(std::int64_t index) {
    seek_frame(index);
    // With a background every pixel is opaque, and so has straight alpha already.
    return is_opaque() ? show_.draw().pixels : draw_image().pixels();
}

std::optional<Seconds> WordFrames::middle_of(Phase phase) {
    // A feed is whole from its start, unless it fades or flies in.
    if (has_feed()) {
        if (phase != Phase::formed) return std::nullopt;
        show_.seek(options().fade_in);
        while (effect().phase() != Phase::formed && !show_.finished()) show_.seek(effect().time() + Seconds{0.1});
        return effect().time();
    }
    // The search goes one transition at a time, so that a long sequence is not all simulated.
    for (show_.seek({}); effect().cycles_played() == 0;) {
        const PhaseTimeline timeline{show_.effect()};
        const auto span = std::ranges::find(timeline.phases(), phase, &PhaseSpan::phase);
        if (span != timeline.phases().end()) return (span->start + span->end) / 2;
        show_.seek(timeline.end());
    }
    return std::nullopt;
}

const Image& WordFrames::image_at(Seconds time) {
    show_.seek(time);
    return draw_image();
}

Image WordFrames::contact_sheet(const Warn& warn, BackdropSource* backdrop) {
    if (has_feed()) throw Error{"--sheet needs plain text: --at shows one moment of a clock or countdown"};
    constexpr std::size_t max_slides = 24;
    const std::size_t slide_count = show_.settings().slides.size();
    if (slide_count > max_slides) warn("the sheet shows the first " + std::to_string(max_slides) + " slides");
    const bool many = slide_count > 1;
    const int side = many ? sheet_tile_side / 2 : sheet_tile_side;
    std::vector<Image> tiles;
    const auto add_tile = [&](Seconds time) { tiles.push_back(sheet_tile(image_at(time), time, backdrop, side)); };
    show_.seek({});
    const std::size_t transitions = slide_count + (options().mode == Mode::in_out ? 1 : 0);
    for (std::size_t transition = 0; transition < std::min(transitions, max_slides); ++transition) {
        const PhaseTimeline timeline{show_.effect()};
        for (const PhaseSpan span : timeline.phases()) {
            for (const double fraction : many ? fractions_shown_of_many(span.phase, options().mode, timeline.morphs())
                                              : fractions_shown(span.phase, options().mode))
                add_tile(span.start + (span.end - span.start) * fraction);
        }
        show_.seek(timeline.end());
    }
    return many ? side_by_side(tiles, 4) : side_by_side(tiles);
}

const Image& WordFrames::draw_image() {
    update_image(image_, show_.draw());
    return image_;
}

}  // namespace sandglyph::app
