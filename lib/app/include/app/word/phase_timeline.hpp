#pragma once

#include <sandglyph/effect.hpp>

#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace sandglyph::app {

/// The phases of the transition that an effect is playing, from one slide to the next, to be drawn and scrubbed along.
class PhaseTimeline {
public:
    /// Simulates the transition's fall, if it has not been played yet.
    explicit PhaseTimeline(Effect& effect);
    /// Makes the timeline that a user is shown: the whole film if it has few slides, and otherwise one transition. Its
    /// times count from the start of the present cycle.
    [[nodiscard]] static PhaseTimeline to_scrub(Effect& effect);

    [[nodiscard]] const std::vector<PhaseSpan>& phases() const { return phases_; }
    [[nodiscard]] Seconds start() const { return phases_.front().start; }
    [[nodiscard]] Seconds end() const { return phases_.back().end; }
    [[nodiscard]] Seconds length() const { return end() - start(); }
    /// Whether the sand flies straight into the next slide.
    [[nodiscard]] bool morphs() const;

private:
    std::vector<PhaseSpan> phases_;
};

/// How long ago the present cycle began. A film that plays once stays in its only cycle.
[[nodiscard]] inline Seconds time_in_cycle(const Effect& effect) {
    if (effect.cycles_played() == 0 || effect.finished()) return effect.time();
    return Seconds{std::fmod(effect.time().count(), effect.duration().count())};
}

/// Whether a film is short enough for its timeline to show all of it, which means simulating every slide's fall.
[[nodiscard]] bool has_few_slides(Effect& effect);

/// A timeline as a designer times it: each shape comes in, holds and goes out.
struct Shot {
    enum Part : std::size_t { in, hold, out };

    struct Span {
        Part part;
        Seconds start;
        Seconds end;
    };

    explicit Shot(Effect& effect);

    std::vector<Span> spans;
    std::array<std::optional<Seconds>, 3> lengths;  ///< of each part that plays
    std::vector<Seconds> captions;                  ///< when a late one is whole
};

}  // namespace sandglyph::app
