#include "app/word/retiming.hpp"

#include "app/options/option.hpp"
#include "base/units.hpp"
#include "grains/weather.hpp"

#include <algorithm>

namespace sandglyph::app {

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

void extend_duration_for_holds(Settings& settings) {
    Options& options = settings.options;
    if (!options.hold || !options.duration) return;
    constexpr Seconds min_motion{0.1};
    const auto slides = static_cast<double>(settings.slides.size());
    if (*options.hold * slides + min_motion > *options.duration)
        set_near(options, "duration", 1.01 * slides * (options.hold->count() + 0.5));
}

}  // namespace sandglyph::app
