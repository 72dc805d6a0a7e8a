#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/settings.hpp>

#include <cmath>
#include <vector>

namespace sandglyph::app {

/// The phases of the transition that an effect is playing, from one slide to the next, to be drawn and scrubbed along.
class PhaseTimeline {
public:
    /// Simulates the transition's fall, if it has not been played yet.
    explicit PhaseTimeline(Effect& effect);
    /// Makes the timeline that a user is shown. For one slide that plays once, that is the whole film, although its
    /// forming and its crumbling are two transitions.
    [[nodiscard]] static PhaseTimeline to_scrub(Effect& effect);

    /// The times are those of `Effect::time`.
    [[nodiscard]] const std::vector<PhaseSpan>& phases() const { return phases_; }
    [[nodiscard]] Seconds start() const { return phases_.front().start; }
    [[nodiscard]] Seconds end() const { return phases_.back().end; }
    [[nodiscard]] Seconds length() const { return end() - start(); }
    /// Whether the sand flies straight into the next slide.
    [[nodiscard]] bool morphs() const;

    /// Says how far along a time is, from 0 to 1.
    [[nodiscard]] float fraction_of(Seconds time) const;
    /// At 1 the time is one tick short of the end, which belongs to the next transition.
    [[nodiscard]] Seconds time_at(float fraction) const;

private:
    std::vector<PhaseSpan> phases_;
};

/// How long ago the present cycle began. A film that plays once stays in its only cycle.
[[nodiscard]] inline Seconds time_in_cycle(const Effect& effect) {
    if (effect.cycles_played() == 0 || effect.finished()) return effect.time();
    return Seconds{std::fmod(effect.time().count(), effect.duration().count())};
}

/// Changes the options that time one phase of a timeline, so that it lasts `length` for every slide. A hold or a
/// release gets just that length, and a fall about that. Any duration changes too, so that the other phases keep their
/// lengths.
void retime(Settings& settings, const PhaseTimeline& timeline, std::size_t phase_index, Seconds length);

}  // namespace sandglyph::app
