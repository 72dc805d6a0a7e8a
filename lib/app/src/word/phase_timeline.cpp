#include "app/word/phase_timeline.hpp"

#include "base/units.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>

namespace sandglyph::app {

PhaseTimeline::PhaseTimeline(Effect& effect)
    : phases_{detail::EffectInternals::playhead(effect).phases_of_transition()} {}

PhaseTimeline PhaseTimeline::to_scrub(Effect& effect) {
    PhaseTimeline timeline{effect};
    const detail::Playhead& playhead = detail::EffectInternals::playhead(effect);
    if (playhead.playlist().options().mode != Mode::loop && playhead.playlist().size() == 1)
        timeline.phases_ = playhead.phases();
    return timeline;
}

bool PhaseTimeline::morphs() const {
    return std::ranges::none_of(
        phases_, [](const PhaseSpan& span) { return span.phase == Phase::falling || span.phase == Phase::piled; });
}

float PhaseTimeline::fraction_of(Seconds time) const {
    return static_cast<float>(std::clamp((time - start()) / length(), 0.0, 1.0));
}

Seconds PhaseTimeline::time_at(float fraction) const {
    return start() + (length() - detail::to_seconds(1)) * static_cast<double>(fraction);
}

}  // namespace sandglyph::app
