#pragma once

#include "base/thread_pool.hpp"
#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"
#include "simulation/depth_motion.hpp"
#include "simulation/flight_path.hpp"

#include <vector>

namespace sandglyph::detail {

/// A flight that was launched with a running start, as a saved scene keeps it.
struct SavedFlight {
    std::uint32_t number = 0;
    Flight::Role role = Flight::Role::grain;
    Tick flown = 0;
    Grain launched;
    Grain now;
};

/// The grains that are flying home to the word. PlannedFlights or OnDemandFlights decides which are launched when.
class Flights {
public:
    Flights(Size grid, const Options& options, ThreadPool pool);

    [[nodiscard]] const AirborneGrains& grains() const { return air_; }
    /// The arrays of grains, for lending their memory while they are empty.
    [[nodiscard]] AirborneGrains& storage() { return air_; }
    void reserve(std::size_t count) {
        flights_.for_each_array([&](auto& array) { array.reserve(count); });
    }
    /// Tells the flights which word they make for, and how deep it is as a solid.
    void set_shape(const ShapePlan& word, float depth) {
        path_.set_shape(word);
        solid_depth_ = depth;
    }

    /// Launches a grain that is at rest in the flight's first cell. `number` picks its sway.
    void launch(const Flight& flight, std::uint32_t number, float depth = 0);
    /// Launches a grain from wherever it is, which may be between cells and at speed. The grains that are in flight
    /// together must all have been launched in the same way.
    void launch(Flight flight, std::uint32_t number, const Grain& grain);

    /// Lets grains be launched with a running start, among those that were launched from rest. Calls `visit(number)`
    /// for each of those.
    template <typename Visit>
    void allow_running_starts(Visit&& visit) {
        running_starts_.reserve(air_.capacity());
        for (std::size_t i = running_starts_.size(); i < air_.count; ++i) {
            running_starts_.push_back({air_.tag[i], {}, {}});
            visit(air_.tag[i]);
        }
    }
    /// Has the grains in flight take on the colours of another plan with the same cells.
    void recolour(const ShapePlan& word) {
        for (std::size_t i = 0; i < air_.count; ++i) flights_.to_colours[i] = word.colours[flights_.to[i].unpacked()];
    }
    /// Takes the paths of other options. A grain in flight keeps its timing.
    void set_path(FlightPath path) { path_ = std::move(path); }
    /// How long it is until the last grain arrives.
    [[nodiscard]] Tick ticks_left() const;

    /// Flies on by some ticks. Each grain that arrives is put into the word, and its number given to `on_arrival`.
    template <typename OnArrival>
    void step(StandingGrains& word, Tick wind_tick, Tick ticks, OnArrival&& on_arrival) {
        clock_ = static_cast<std::uint16_t>(clock_ + ticks);
        // They go from the last to the first, so the grain that takes a gone one's index has had its turn.
        for (std::size_t end = air_.count; end > 0; end -= std::min(end, batch_size)) {
            std::array<std::uint32_t, batch_size> arrivals;
            for (const std::size_t i : find_arrivals(arrivals, end)) {
                if (flights_.roles[i] != Flight::Role::merges) {
                    word.put(flights_.to[i].unpacked(), flights_.to_colours[i]);
                    on_arrival(number_of(i));
                }
                remove(i);
            }
        }
        fly(wind_tick);
    }

    /// Every grain in flight must have been launched with a running start.
    [[nodiscard]] std::vector<SavedFlight> saved() const;
    /// Adds a grain that has flown part of `flight`.
    void restore(Flight flight, const SavedFlight& saved);

    /// Ends every flight, and lets its grain fall from where it is.
    void cancel(AirborneGrains& falling, Tick now);
    void clear();

private:
    /// The flight of each grain in the air, as one array for each property.
    struct FlightArrays {
        template <typename Visit>
        void for_each_array(Visit&& visit) {
            const auto each = [&](auto&... arrays) { (visit(arrays), ...); };
            each(from, to, from_colours, to_colours, lengths, roles);
        }

        std::vector<PackedPoint> from;
        std::vector<PackedPoint> to;
        std::vector<Colour> from_colours;
        std::vector<Colour> to_colours;
        std::vector<std::uint16_t> lengths;
        std::vector<Flight::Role> roles;
    };

    /// The momentum that a grain had when it was launched, which it loses on the way.
    struct RunningStart {
        std::uint32_t number = 0;
        Vec2 offset;  ///< from the flight's first cell
        Vec2 velocity;
    };

    /// A grain that was launched from rest has its number as its tag, which saves memory in a film.
    [[nodiscard]] std::uint32_t number_of(std::size_t i) const {
        return running_starts_.empty() ? air_.tag[i] : running_starts_[i].number;
    }
    [[nodiscard]] Tick ticks_left(std::size_t i) const { return static_cast<std::int16_t>(air_.timestamp[i] - clock_); }
    /// Lists the grains that are due among the batch that ends at `end`, from the last to the first.
    [[nodiscard]] std::span<const std::uint32_t> find_arrivals(std::span<std::uint32_t, batch_size> space,
                                                               std::size_t end) const;
    void add(const Flight& flight, const Grain& grain);
    void remove(std::size_t i);
    void fly(Tick wind_tick);
    void fly_batch(std::size_t first, std::size_t count, Tick wind_tick);
    void blow_away(FlightBatch& batch, std::size_t first, std::size_t count) const;
    void coast(FlightBatch& batch, std::size_t first, std::size_t count) const;

    FlightPath path_;
    DepthMotion depth_motion_;
    float solid_depth_ = 0;
    bool uncovers_;  ///< whether grains leave the cells that they stand for, as the sand over a buried shape does
    ThreadPool pool_;
    AirborneGrains air_;
    FlightArrays flights_;
    std::vector<RunningStart> running_starts_;  ///< one for each grain in the air, or none at all
    std::uint16_t clock_ = 0;                   ///< counts ticks, and wraps round, since no flight is that long
};

/// Gives an area of what stands new colours. A grain whose cell stays filled only changes its colour. The others fly
/// straight to the cells that are new, within `ticks`, and split or merge if their numbers differ. With fewer than two
/// ticks, the area changes at once. Nothing may be in flight already.
void launch_morph(StandingGrains& standing, Flights& flights, const Array2D<Colour>& target, Tick ticks, Random random);

/// Has the grains that stand in an area blow away, and the air bring the target's to its empty cells, within `ticks`.
/// They fade out or in about `away` from their cells.
void launch_through_air(StandingGrains& standing, Flights& flights, const Array2D<Colour>& target, Vec2 away,
                        Tick ticks, Random random);

}  // namespace sandglyph::detail
