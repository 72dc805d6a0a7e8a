#pragma once

#include "base/packed_point.hpp"
#include "base/units.hpp"
#include "grains/shape_plan.hpp"
#include "simulation/ranking.hpp"

#include <span>
#include <vector>

namespace sandglyph::detail {

/// One grain's way from the pile to the word.
struct Flight {
    /// Where pile and word differ in size, a grain has companions, which follow it in the list and start with it.
    enum class Role : std::uint8_t {
        grain,
        splits_off,  ///< A companion that leaves the same cell of the pile.
        merges,      ///< A companion that makes for the same cell of the word, and fades as they meet.
    };

    PackedPoint from{};
    PackedPoint to{};
    Colour from_colour{};
    Colour to_colour{};
    std::uint16_t start = 0;   ///< the tick of its launch
    std::uint16_t length = 0;  ///< in ticks
    Role role = Role::grain;

    /// The colour from which a grain fades in, if it comes from nowhere.
    [[nodiscard]] Colour invisible_colour() const { return {to_colour.r, to_colour.g, to_colour.b, 0}; }
};

/// How one shape is rebuilt. Each has its own random numbers, and with `varied` its own pattern.
struct ReformStyle {
    ReformStyle(const ShapePlan& word, const Options& options);

    ReformPattern pattern;  ///< never `varied`
    bool leftward;          ///< whether a sweep starts on the right
    Random random;
};

/// The shortest that a flight can be, where the pile and the word have equally many grains.
[[nodiscard]] Tick shortest_flight(const Options& options);

/// The options for the flights to a shape, if their sand comes from a pile or another shape, or else from nowhere.
[[nodiscard]] Options for_flights(Options options, bool from_nowhere);
/// The options for flights from one shape to another. A cell holds one grain, so all leave before any arrives.
[[nodiscard]] Options for_morph(Options options);

/// Which grain flies where, and when.
class FlightPlan {
public:
    /// Plans each flight's target and timing, for a pile that will hold `pile_grains`. `pair_with` adds its origin.
    FlightPlan(std::size_t pile_grains, const ShapePlan& word, Size grid, const Options& options, bool morphs = false);

    /// Starts each flight at one of the cells within `bounds` for which `holds_grain` is true.
    template <typename HoldsGrain>
    void pair_with(Rect bounds, HoldsGrain&& holds_grain) {
        ranking_.rank(bounds, false, holds_grain, [&](Point cell, FlightRange range) {
            for (std::uint32_t number = range.first; number < range.end; ++number) origins_[number] = PackedPoint{cell};
        });
    }

    /// Where a flight starts, by its index in `flights`.
    [[nodiscard]] PackedPoint origin(std::size_t index) const { return origins_[numbers_[index]]; }
    /// The flights, in the order of their launch.
    [[nodiscard]] std::span<const Flight> flights() const { return flights_; }
    [[nodiscard]] std::vector<Flight> take_flights() && { return std::move(flights_); }
    /// How long it takes until the last grain has arrived.
    [[nodiscard]] Tick ticks() const { return ticks_; }

private:
    /// The fraction of the longest delay that a flight waits, given its position in the ranking.
    [[nodiscard]] float fraction_of(Vec2 position, std::uint32_t number, const ShapePlan& word,
                                    const Options& options) const;
    void schedule(std::size_t pile_grains, const ShapePlan& word, const Options& options, bool morphs);
    void start_outside(const ShapePlan& word, Size grid, const Options& options);
    void start_upwind(Size grid, const Options& options);

    ReformStyle style_;
    std::vector<Flight> flights_;
    /// Pairing must fit in a frame, so it writes these by the ranking's numbers, and not all over `flights_`.
    std::vector<PackedPoint> origins_;
    std::vector<std::uint32_t> numbers_;  ///< the ranking's number for each flight
    Ranking ranking_;
    Tick ticks_ = 0;
};

}  // namespace sandglyph::detail
