#include "simulation/direction.hpp"

#include "base/limits.hpp"
#include "base/units.hpp"
#include "grains/weather.hpp"

#include <array>
#include <string>

namespace sandglyph::detail {
namespace {

std::string in_seconds(Seconds time) {
    return format_number(std::round(time.count() * 1000) / 1000) + " s";
}

/// A part of a shot, as a duration is shared out.
struct TimedPart {
    std::string_view name;
    std::optional<Seconds>& time;
    double count;     ///< in a cycle
    Seconds natural;  ///< about what it takes if it is left alone
};

/// Checks that the times which were asked fit in a duration. If it `fills`, the other parts share what is left.
void share_duration(std::span<const TimedPart> parts, Seconds duration, bool fills) {
    constexpr Seconds min_motion{0.1};
    constexpr Seconds rounding{0.0005};
    Seconds asked{};
    Seconds free{};
    std::string names;
    for (const TimedPart& part : parts) {
        (part.time ? asked : free) += part.time.value_or(part.natural) * part.count;
        if (part.time && part.count > 0) names += (names.empty() ? "" : ", ") + std::string{part.name};
    }
    const Seconds left = duration - asked;
    const std::string sum = "duration: the times that are set (" + names + ") come to " + in_seconds(asked) + " in all";
    if (free == Seconds{0}) {
        if (std::chrono::abs(left) <= rounding) return;
        throw Error{sum + ", and not to " + in_seconds(duration) + ": leave one of them or the duration out"};
    }
    if (left < min_motion - rounding) throw Error{sum + ", which leaves the rest no time in " + in_seconds(duration)};
    for (const TimedPart& part : parts) {
        if (fills && !part.time && part.count > 0) part.time = part.natural * (left / free);
    }
}

/// Sand goes on as it leaves, so it comes from the other side. Otherwise it comes as the look's own air would bring it.
Entrance entrance_for(const Options& options) {
    constexpr float strong_wind = 300;
    const bool is_intro =
        options.mode == Mode::in_out || ((options.mode == Mode::reveal || options.in) && fades(options));
    if (options.enter != Entrance::automatic || (!is_intro && options.exit == Exit::fall)) return options.enter;
    if (options.exit == Exit::left) return Entrance::right;
    if (options.exit == Exit::right) return Entrance::left;
    // A shape at the side of the frame takes the short way in.
    constexpr std::array by_anchor{Entrance::automatic, Entrance::left,      Entrance::above, Entrance::right,
                                   Entrance::left,      Entrance::automatic, Entrance::right, Entrance::left,
                                   Entrance::below,     Entrance::right};
    if (const Entrance own = by_anchor.at(static_cast<std::size_t>(options.anchor)); own != Entrance::automatic)
        return own;
    if (std::abs(options.wind) > strong_wind) return options.wind > 0 ? Entrance::left : Entrance::right;
    if (options.exit == Exit::up || options.gravity < 0) return Entrance::below;
    if (options.snap) return Entrance::above;
    return options.exit == Exit::burst ? Entrance::around : Entrance::vortex;
}

// A longer time has more grains on their way one after another, and makes each only a little slower.
void plan_arrival(Options& options, std::optional<Seconds> in) {
    const Seconds natural = options.flight_time + options.reform_delay;
    const Seconds time = std::min(in.value_or(natural), longest_motion);
    const double longest_share = options.order == Order::together ? 0.62 : 0.42;
    const double of_entrance = stands_aside(options) ? 0.33 : 0.54;
    const Seconds flight = options.flight_time * std::sqrt(time / natural) * (enters(options) ? of_entrance : 1);
    const bool is_staggered = options.reform_delay > Seconds{0} || options.order != Order::together;
    options.flight_time = to_seconds(to_ticks(is_staggered ? std::min(flight, time * longest_share) : time));
    options.reform_delay = time - options.flight_time;
    if (!enters(options)) return;
    // Sand that is spread over the whole frame is thin, so its grains are shown larger and brighter.
    options.grain_variety = std::min(1.5F * options.grain_variety, 2.0F);
    options.self_shadow *= 0.55F;
    // Gusts would fold strands that wind into knots.
    if (options.enter == Entrance::around || options.enter == Entrance::vortex) options.gust *= 0.45F;
}

/// Scales the air so that grains take the same paths, this many times as fast.
void quicken_air(Options& options, float times) {
    for (float* force : {&options.gravity, &options.wind, &options.turbulence, &options.drift}) *force *= times * times;
    options.drag = std::min(options.drag * times, 0.1F);
    options.vanish_time /= static_cast<double>(times);
}

/// Returns about how long the last grains take, once that is at most `longest`.
Seconds plan_fall(Options& options, Seconds longest) {
    constexpr float height = 650;  // pt
    const float pull = std::max(length_of({options.wind, options.gravity}), 1.0F);
    const float at_top_speed = height * options.drag * ticks_per_second / pull;
    Seconds fall{std::sqrt(2 * height / pull + at_top_speed * at_top_speed)};
    if (fades(options)) fall = std::min(fall, 0.55 * options.vanish_time);
    if (fall > longest) quicken_air(options, static_cast<float>(fall / longest));
    return std::min(fall, longest);
}

/// Adds a wind that takes the sand out of the frame in about this long.
void plan_wind(Options& options, Seconds time, const Stencil& shape) {
    const auto seconds = static_cast<float>(time.count());
    const Rect cells = shape.bounds();
    const int across = options.exit == Exit::left ? cells.right : shape.grid().width - cells.left;
    const float distance =
        0.72F * static_cast<float>(options.exit == Exit::up ? cells.bottom : across) / point_size(shape.grid());
    const float push = 2 * distance / (seconds * seconds) * (1 + options.drag * ticks_per_second * seconds / 3);
    options.gravity = options.exit == Exit::up ? -push : 0.1F * options.gravity - 0.04F * push;
    options.wind = options.exit == Exit::up ? options.wind : (options.exit == Exit::left ? -push : push);
    options.turbulence += options.snap ? 0 : 0.3F * push;
    options.drift += 0.12F * push;
    options.clumps *= 0.3F;
    options.vanish_time = 2.4 * time;
    options.vanish_spread *= 0.6F;
    if (options.exit == Exit::up && options.release_pattern == ReleasePattern::sweep)
        options.release_pattern = ReleasePattern::top;
}

// The air stops the grains of a burst, which then hang and sink as they fade.
void plan_burst(Options& options, Seconds time) {
    options.drag = std::clamp(static_cast<float>(0.07 / time.count()), 0.06F, 0.14F);
    options.gravity *= 0.45F;
    options.turbulence *= 2;
    options.vanish_time = 1.25 * time;
    options.vanish_spread = 0.35F;
    options.release_pattern = ReleasePattern::centre;
}

void plan_leaving(Options& options, std::optional<Seconds> out, const Stencil& shape) {
    constexpr Seconds bang{0.08};
    const bool bursts_at_once = options.exit == Exit::burst && options.order == Order::together;
    const Seconds natural = Seconds{1.4} + (bursts_at_once ? Seconds{0} : options.release_time / 2);
    const Seconds time = std::min(out.value_or(natural), longest_motion);
    Seconds last_grains = bursts_at_once ? time : std::min(0.55 * time, Seconds{1.3});
    if (options.exit == Exit::fall) {
        last_grains = plan_fall(options, 0.6 * time);
    } else if (options.exit == Exit::burst) {
        plan_burst(options, last_grains);
    } else {
        plan_wind(options, last_grains, shape);
    }
    options.release_time = bursts_at_once ? bang : time - last_grains;
    // The break must show on its very frame.
    options.release_ease *= 0.5F;
}

}  // namespace

ShotTimes times_of(const Options& options, std::size_t shapes) {
    const auto count = static_cast<double>(shapes);
    const bool ends_gone = options.mode == Mode::dissolve || options.mode == Mode::in_out;
    const bool morphs = options.transition == ShapeTransition::morph && shapes > 1;
    const double arrivals = count - (options.mode == Mode::dissolve ? 1 : 0);
    const double leavings = (morphs ? 0 : count - 1) + (ends_gone || (options.mode == Mode::loop && !morphs) ? 1 : 0);
    ShotTimes times{.in = options.in, .hold = options.hold, .out = options.out};
    if (options.caption_delay > Seconds{0} && arrivals > 0) {
        if (times.hold && *times.hold < options.caption_delay) {
            throw Error{"caption_delay: the caption would come after the hold of " + in_seconds(*times.hold) +
                        " is over"};
        }
        times.caption = options.caption_delay;
        if (times.hold) *times.hold -= options.caption_delay;
    }
    if (!options.duration) return times;
    // An intro sells its entrance, so that gets the larger share.
    const Seconds leaving = (options.release_time + Seconds{1}) * (options.mode == Mode::in_out ? 0.45 : 1);
    const std::array parts{TimedPart{"in", times.in, arrivals, options.flight_time + options.reform_delay},
                           TimedPart{"caption_delay", times.caption, times.caption ? count : 0, {}},
                           TimedPart{"hold", times.hold, count, std::max(options.formed_hold, to_seconds(1))},
                           TimedPart{"out", times.out, leavings, leaving}};
    share_duration(parts, *options.duration, options.in || options.out || options.mode == Mode::in_out);
    return times;
}

Options directed(Options options, const ShotTimes& times, const Stencil& shape) {
    options.in = times.in;
    options.enter = entrance_for(options);
    options.caption_delay = times.caption.value_or(Seconds{0});
    if (arrives_on_cue(options)) plan_arrival(options, times.in);
    // A quicker fall must not make sand land that would have faded.
    options.vanish = fades(options);
    const std::optional<Seconds> out =
        times.out ? std::optional{*times.out - rest_within(options, *times.out)} : times.out;
    if (out || options.exit != Exit::fall) plan_leaving(options, out, shape);
    return options;
}

Options undirected(Options options) {
    options.vanish = options.vanish || enters(options) || options.exit != Exit::fall;
    options.in = options.out = {};
    options.enter = Entrance::automatic;
    options.exit = Exit::fall;
    options.order = Order::together;
    options.caption_delay = {};
    return options;
}

}  // namespace sandglyph::detail
