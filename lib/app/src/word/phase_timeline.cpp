#include "app/word/phase_timeline.hpp"

#include "app/options/settings.hpp"
#include "base/units.hpp"
#include "grains/weather.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>

namespace sandglyph::app {

PhaseTimeline::PhaseTimeline(Effect& effect)
    : phases_{detail::EffectInternals::playhead(effect).phases_of_transition()} {}

PhaseTimeline PhaseTimeline::to_scrub(Effect& effect) {
    PhaseTimeline timeline{effect};
    const detail::Playhead& playhead = detail::EffectInternals::playhead(effect);
    if (playhead.shapes().options().mode != Mode::loop && playhead.shapes().size() == 1)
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

void retime(Settings& settings, const PhaseTimeline& timeline, std::size_t phase_index, Seconds length) {
    Options& options = settings.options;
    const PhaseSpan span = timeline.phases().at(phase_index);
    const Seconds before = span.end - span.start;
    const double times = length / before;
    const auto scale = [&](std::string_view name, double factor) {
        set_near(options, name, option_named(name).number(options).value_or(0) * factor);
    };
    switch (span.phase) {
        case Phase::formed: set_near(options, "hold", length.count()); break;
        case Phase::releasing: scale(timeline.morphs() ? "reform_delay" : "release_time", times); break;
        case Phase::falling:
            if (detail::fades(options)) {
                scale("vanish_time", times);
            } else {
                // Sand that landed must go on landing.
                scale("gravity", 1 / (times * times));
                options.gravity = std::max(options.gravity, detail::min_gravity_to_land);
            }
            break;
        case Phase::piled:
            options.piled_hold = std::max(options.piled_hold, detail::to_seconds(1));
            scale("piled_hold", times);
            break;
        case Phase::reforming:
            scale("flight_time", times);
            if (!timeline.morphs()) scale("reform_delay", times);
            break;
    }
    if (!options.duration) return;
    const Seconds duration = *options.duration + (length - before) * static_cast<double>(settings.slides.size());
    set_near(options, "duration", duration.count());
}

}  // namespace sandglyph::app
