#pragma once

#include "show/cross_fade.hpp"
#include "show/itinerary.hpp"
#include "show/show.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

#include <future>
#include <optional>

namespace player {

/// Slides that re-form in a new place each loop, for ever.
///
/// Each leg, from one stop to the next, is an Effect of its own. The next is built on a thread, and takes over with a
/// cross-fade while the slide stands, which is when the background's glow follows it and the preset changes.
class Tour final : public Show {
public:
    using OptionsOf = std::function<sandglyph::Options(sandglyph::Preset)>;

    /// Throws Error if no slide can be drawn at this size.
    Tour(std::vector<sandglyph::Slide> slides, OptionsOf options_of, Itinerary itinerary, sandglyph::Size canvas);

    void update(sandglyph::Seconds elapsed) override;
    [[nodiscard]] sandglyph::Picture draw() override;
    [[nodiscard]] sandglyph::Seconds rest() const override { return fade_ ? sandglyph::Seconds{0} : rest_; }

private:
    /// Both pass over a slide that is too small to draw.
    [[nodiscard]] sandglyph::Effect first_leg();
    [[nodiscard]] sandglyph::Effect next_leg();
    [[nodiscard]] sandglyph::Effect leg(const Stop& from, const Stop& to) const;

    std::vector<sandglyph::Slide> slides_;
    OptionsOf options_of_;
    Itinerary itinerary_;  ///< only for whoever is building, as is the next
    Stop stop_;
    sandglyph::Size canvas_;
    sandglyph::Effect effect_;
    std::optional<CrossFade> fade_;
    sandglyph::Seconds rest_{};
    std::future<sandglyph::Effect> next_;  ///< last, since its end waits for the thread
};

}  // namespace player
