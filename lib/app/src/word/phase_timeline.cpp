#include "app/word/phase_timeline.hpp"

#include "playback/effect_internals.hpp"

#include <algorithm>

namespace sandglyph::app {

PhaseTimeline::PhaseTimeline(Effect& effect)
    : phases_{detail::EffectInternals::playhead(effect).phases_of_transition()} {}

bool has_few_slides(Effect& effect) {
    return detail::EffectInternals::playhead(effect).shapes().size() <= 6;
}

PhaseTimeline PhaseTimeline::to_scrub(Effect& effect) {
    PhaseTimeline timeline{effect};
    const Seconds cycle_start = effect.time() - time_in_cycle(effect);
    for (PhaseSpan& span : timeline.phases_)
        span = {span.phase, span.start - cycle_start, span.end - cycle_start, span.slide};
    if (has_few_slides(effect)) timeline.phases_ = effect.phases();
    return timeline;
}

bool PhaseTimeline::morphs() const {
    return std::ranges::none_of(
        phases_, [](const PhaseSpan& span) { return span.phase == Phase::falling || span.phase == Phase::piled; });
}

Shot::Shot(Effect& effect) {
    const PhaseTimeline timeline = PhaseTimeline::to_scrub(effect);
    const auto add = [&](Part part, Seconds start, Seconds end) {
        if (spans.empty() || spans.back().part != part) spans.push_back({part, start, end});
        spans.back().end = end;
        if (part != hold) lengths.at(part) = end - spans.back().start;
    };
    // A late caption arrives in the reforming phase, but its time belongs to the hold.
    const Seconds delay = detail::EffectInternals::playhead(effect).shapes().options(0).caption_delay;
    for (const auto& [phase, start, end, slide] : timeline.phases()) {
        if (phase == Phase::formed) {
            add(hold, start, end);
            lengths[hold] = end - start + delay;
        } else if (phase == Phase::reforming) {
            add(in, start, end - delay);
            if (delay == Seconds{0}) continue;
            add(hold, end - delay, end);
            lengths[hold] = lengths[hold].value_or(delay);
            captions.push_back(end);
        } else {
            // A film may open on the pile that its first shape rises from, and a morph's release is its way in.
            add((phase == Phase::piled && spans.empty()) || timeline.morphs() ? in : out, start, end);
        }
    }
}

}  // namespace sandglyph::app
