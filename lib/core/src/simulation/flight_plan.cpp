#include "simulation/flight_plan.hpp"

#include "base/counting_sort.hpp"
#include "base/noise.hpp"
#include "grains/weather.hpp"
#include "simulation/entrance.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

/// Companions need this much spread in their flight times, or they would fly as clumps.
constexpr float min_companion_spread = 0.16F;
/// Of the grains that arrive on cue, so many wait for the beat.
constexpr float waiting_fraction = 0.24F;

std::uint32_t strip_count(std::size_t pile_grains, std::size_t word_grains, ReformPattern pattern) {
    const auto square = static_cast<std::size_t>(std::sqrt(static_cast<double>(std::max(pile_grains, word_grains))));
    return pattern == ReformPattern::random ? 1
                                            : static_cast<std::uint32_t>(std::min({square, pile_grains, word_grains}));
}

/// The fraction of the longest delay that a grain waits, given its position in the ranking. The pile's top goes first.
/// `lag` is its strip's own. A `steep` front eats the pile from its ends, so that what is left is still a heap.
float delay_fraction(const ReformStyle& style, Vec2 position, float lag, float random_unit, bool steep) {
    const float uneven = lag + 0.03F * random_unit;
    const float along = style.leftward ? 1 - position.x : position.x;
    const float off_centre = std::abs(2 * position.x - 1);
    const float depth = position.y * (1 - 0.7F * off_centre);
    switch (style.pattern) {
        case ReformPattern::sweep: return (steep ? 0.72F : 0.5F) * along + (steep ? 0.18F : 0.4F) * position.y + uneven;
        case ReformPattern::centre: return 0.65F * off_centre + 0.25F * position.y + uneven;
        // Once the heap's ends have run out, its middle goes faster, which keeps the flow up.
        case ReformPattern::bottom: return 0.9F * (steep ? depth * (1.6F - 0.6F * depth) : position.y) + uneven;
        case ReformPattern::random:
        case ReformPattern::varied: break;
    }
    return random_unit;
}

/// `deviation` is the fraction by which the flight is longer than the mean. Where grains settle, most come sooner, and
/// only the few whose `lateness` is near 1 take the whole time.
Tick flight_length(const Options& options, float deviation, float lateness) {
    lateness = std::max(lateness, 0.5F);  // This avoids denormal numbers, which are slow.
    for (int squaring = 0; squaring < 5; ++squaring) lateness *= lateness;
    const float shortened = 1 - 0.36F * options.settle * (1 - lateness);
    return std::max(2, round_to_int(static_cast<float>(to_ticks(options.flight_time)) * (1 + deviation) * shortened));
}

/// When a flight leaves and how long it takes, in ticks.
struct FlightTime {
    Tick start = 0;
    Tick length = 0;
};

/// Times the flights of a shape that must be whole on a given tick, back from when each is to arrive.
class Arrivals {
public:
    Arrivals(const Turns& turns, const Options& options, bool morphs)
        : turns_{turns},
          flight_{to_ticks(options.flight_time)},
          lock_{to_ticks(options.flight_time + options.reform_delay)},
          end_{lock_ + (options.caption_delay > Seconds{0} ? to_ticks(options.caption_delay) : 0)},
          // A cell holds one grain, so in a morph all must leave before any arrives.
          last_start_{morphs ? std::max(0, flight_ - 2) : end_} {}

    [[nodiscard]] Tick end() const { return end_; }

    /// `fraction` is how far through its part's turn the grain comes. `shortening` is the fraction by which its flight
    /// is shorter than the longest. One that `waits` comes near its cell then, and home as that turn ends.
    [[nodiscard]] FlightTime time_of(Point cell, float fraction, float shortening, bool waits) const {
        const Tick longest = is_caption(cell) ? std::min(flight_, half_of_delay()) : flight_;
        const Tick length = round_to_int(static_cast<float>(longest) * (1 - shortening));
        const Tick start = std::min(arrival(cell, fraction) - length, last_start_);
        return {start, arrival(cell, waits ? 1 : fraction) - start};
    }

private:
    [[nodiscard]] bool is_caption(Point cell) const { return turns_.of(cell) >= turns_.caption; }
    /// A caption's grains set out once the shape is whole, if that leaves them the time.
    [[nodiscard]] Tick half_of_delay() const { return std::max((end_ - lock_) / 2, ticks_per_second / 3); }

    [[nodiscard]] Tick arrival(Point cell, float fraction) const {
        constexpr float window = 1.3F;  // in turns, which so overlap a little
        const int turn = turns_.of(cell) - (is_caption(cell) ? turns_.caption : 0);
        const int count = is_caption(cell) ? turns_.count - turns_.caption : turns_.caption;
        // The flow swells toward the end of a turn.
        const float swollen = fraction * (1.45F - 0.45F * fraction);
        const float passed = (static_cast<float>(turn) + window * swollen) / (static_cast<float>(count - 1) + window);
        const Tick spread = is_caption(cell) ? std::min(lock_ - flight_, half_of_delay()) : lock_ - flight_;
        return (is_caption(cell) ? end_ : lock_) - round_to_int(static_cast<float>(spread) * (1 - passed));
    }

    const Turns& turns_;
    Tick flight_;
    Tick lock_;
    Tick end_;
    Tick last_start_;
};

}  // namespace

ReformStyle::ReformStyle(const ShapePlan& word, const Options& options)
    : pattern{options.reform_pattern},
      leftward{sweeps_leftward(options)},
      random{options.seed + std::uint64_t{word.variation} * 0x9e3779b9U, Stream::flight} {
    if (enters(options) && (pattern == ReformPattern::sweep || pattern == ReformPattern::varied)) {
        // A stream builds the side that it reaches first, and what is poured fills the shape from its foot.
        pattern = options.enter == Entrance::above ? ReformPattern::bottom : ReformPattern::centre;
        if (heading_of(options.enter).x != 0) pattern = ReformPattern::sweep;
    }
    if (enters(options)) leftward = options.enter == Entrance::right;
    if (pattern != ReformPattern::varied) return;
    constexpr std::array in_turn{ReformPattern::sweep, ReformPattern::centre, ReformPattern::sweep,
                                 ReformPattern::bottom};
    const auto turn = static_cast<std::size_t>((options.seed - 1 + word.variation) % in_turn.size());
    pattern = in_turn[turn];
    leftward = leftward != (turn == 2);
}

Tick shortest_flight(const Options& options) {
    return flight_length(options, -options.flight_spread, 0);
}

Options for_flights(Options options, bool from_nowhere) {
    options.vanish = from_nowhere;
    if (from_nowhere) return options;
    options.mode = Mode::loop;
    options.enter = Entrance::automatic;
    options.exit = Exit::fall;
    options.gravity = std::max(options.gravity, min_gravity_to_land);
    return options;
}

Options for_morph(Options options) {
    options = for_flights(std::move(options), false);
    // The way is short, so grains that settled early would leave the new shape standing through most of the change.
    options.settle = std::min(options.settle, 0.2F);
    if (arrives_on_cue(options)) return options;
    const Tick shortest = flight_length(options, -std::max(options.flight_spread, min_companion_spread), 0);
    options.reform_delay = std::min(options.reform_delay, to_seconds(shortest - 2));
    return options;
}

FlightPlan::FlightPlan(std::size_t pile_grains, const ShapePlan& word, Size grid, const Options& options, bool morphs)
    : style_{word, options},
      flights_(std::max(pile_grains, word.grains)),
      origins_(flights_.size()),
      numbers_(flights_.size()),
      ranking_{static_cast<std::uint32_t>(flights_.size()), strip_count(pile_grains, word.grains, style_.pattern), grid,
               morphs} {
    // Until `pair_with`, the origins hold each flight's target. What stands on the ground is built from its foot.
    ranking_.rank(
        word.colours.bounds(), style_.pattern == ReformPattern::bottom || options.stage == ShapeStage::ground,
        [&](Point cell) { return word.colours[cell].a != 0; },
        [&](Point cell, FlightRange range) {
            for (std::uint32_t number = range.first; number < range.end; ++number) origins_[number] = PackedPoint{cell};
        });
    schedule(pile_grains, word, options, morphs);
    if (enters(options)) {
        start_outside(word, grid, options);
    } else if (fades(options)) {
        start_upwind(grid, options);
    }
}

float FlightPlan::fraction_of(Vec2 position, std::uint32_t number, const ShapePlan& word,
                              const Options& options) const {
    const Random delays = style_.random.fork(1);
    const std::uint32_t bits = delays.bits(number);
    if (enters(options) && style_.pattern != ReformPattern::bottom) {
        // With no pile to take from the top, the shape grows by a ragged front.
        const Vec2 target = to_vec2(origins_[number].unpacked()) / (1.3F * word.stroke + 4);
        position.y = 0.5F + 0.3F * noise(delays, target.x, target.y) + 0.2F * signed_unit(hash32(bits));
    }
    if (word.turns.caption > 1) return mix(position.y, unit(bits), 0.4F);
    const float lag = 0.07F * (0.5F + 0.5F * noise(delays, 9 * position.x, 0));
    const float fraction = delay_fraction(style_, position, lag, unit(bits), builds_by_a_front(options));
    // An entrance must show at once, so its first grains set out together.
    if (enters(options) && style_.pattern != ReformPattern::bottom) return smoothstep(0.17F, 1, fraction);
    // Few grains of a sweep have the least or the most delay, so the curve keeps it from starting as a trickle.
    const bool is_even = style_.pattern == ReformPattern::bottom || style_.pattern == ReformPattern::random;
    const float curve = arrives_on_cue(options) ? 1 : (builds_by_a_front(options) ? 0.2F : 0.6F);
    return mix(fraction, smoothstep(0, 1, fraction), is_even ? 0 : curve);
}

void FlightPlan::schedule(std::size_t pile_grains, const ShapePlan& word, const Options& options, bool morphs) {
    const Random lengths = style_.random.fork(2);
    const auto longest_delay = static_cast<float>(options.reform_delay.count() * ticks_per_second);
    const std::size_t leaders = std::min(pile_grains, word.grains);
    const Flight::Role companion = pile_grains > word.grains ? Flight::Role::merges : Flight::Role::splits_off;
    const bool is_on_cue = arrives_on_cue(options);
    const Arrivals arrivals{word.turns, options, morphs};
    const auto time_of = [&](std::uint32_t number, float fraction, float spread) -> FlightTime {
        const std::uint32_t bits = lengths.bits(number);
        // One in a hundred is as late as can be, so that the reform is about as long with few grains as with many.
        const float lateness = std::min(1.01F * unit(bits << 16U), 1.0F);
        if (!is_on_cue)
            return {round_to_int(longest_delay * fraction),
                    flight_length(options, spread * signed_unit(bits), lateness)};
        return arrivals.time_of(origins_[number].unpacked(), fraction, spread * unit(bits),
                                lateness < waiting_fraction || number == 0);
    };

    std::vector<std::uint16_t> starts(flights_.size());
    std::vector<std::uint16_t> flown(flights_.size());
    ticks_ = is_on_cue ? arrivals.end() : 0;
    ranking_.for_each_position(leaders, [&](Vec2 position, FlightRange range) {
        const float fraction = fraction_of(position, range.first, word, options);
        const FlightTime leader = time_of(range.first, fraction, options.flight_spread);
        for (std::uint32_t number = range.first; number < range.end; ++number) {
            const FlightTime own =
                number == range.first
                    ? leader
                    : time_of(number, fraction, std::max(options.flight_spread, min_companion_spread));
            const Tick length = std::max(2, own.start + own.length - leader.start);
            starts[number] = static_cast<std::uint16_t>(leader.start);
            flown[number] = static_cast<std::uint16_t>(length);
            ticks_ = std::max(ticks_, leader.start + length);
        }
    });

    // The sort is stable, so companions stay behind their grain.
    const std::vector<std::uint32_t> index_of = sorted_positions(starts);
    ranking_.for_each_position(leaders, [&](Vec2 /*position*/, FlightRange range) {
        for (std::uint32_t number = range.first; number < range.end; ++number) {
            numbers_[index_of[number]] = number;
            flights_[index_of[number]] = {.to = origins_[number],
                                          .to_colour = word.colours[origins_[number].unpacked()],
                                          .start = starts[number],
                                          .length = flown[number],
                                          .role = number == range.first ? Flight::Role::grain : companion};
        }
    });
}

void FlightPlan::start_outside(const ShapePlan& word, Size grid, const Options& options) {
    const Random random = style_.random.fork(3);
    EntrancePath entrance{options, grid};
    entrance.aim_at(word);
    for (std::uint32_t index = 0; index < flights_.size(); ++index) {
        Flight& flight = flights_[index];
        const Point cell = flight.to.unpacked();
        const std::uint32_t bits = random.bits(index);
        const bool is_caption = word.turns.of(cell) >= word.turns.caption;
        flight.from = origins_[numbers_[index]] =
            PackedPoint{is_caption ? entrance.source_near(bits, cell) : entrance.source(bits, flight.start)};
    }
}

// Sand that has faded lies nowhere, so it comes back the way that the air carries it.
void FlightPlan::start_upwind(Size grid, const Options& options) {
    const Random random = style_.random.fork(3);
    const Vec2 heading = heading_of_fall(options);
    const float reach = 520 * point_size(grid);
    const float pull =
        saturate(length_of({options.wind, options.gravity}) / 200);  // In still air a grain fades in on its cell.
    for (std::uint32_t index = 0; index < flights_.size(); ++index) {
        const Vec2 to = to_vec2(flights_[index].to.unpacked());
        const std::uint32_t bits = random.bits(index);
        const float back = pull * reach * mix(0.45F, 1, unit(bits));
        const float aside =
            0.3F * back * (noise(random, 6 * to.x / reach, 6 * to.y / reach) + 0.15F * signed_unit(hash32(bits)));
        flights_[index].from = origins_[numbers_[index]] =
            PackedPoint{{round_to_int(to.x - back * heading.x + aside * heading.y),
                         round_to_int(to.y - back * heading.y - aside * heading.x)}};
    }
}

}  // namespace sandglyph::detail
