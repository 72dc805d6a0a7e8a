#pragma once

#include "simulation/on_demand_flights.hpp"
#include "simulation/planned_flights.hpp"

#include <variant>

namespace sandglyph::detail {

struct NoFlights {
    [[nodiscard]] static bool pending() { return false; }
    static void cancel() {}
};

/// Decides which grains fly home, and when.
using Launcher = std::variant<NoFlights, PlannedFlights, OnDemandFlights>;

/// A shape with the flights that build it, which take a while to plan.
struct PreparedShape {
    /// The flights are on demand, and so take the sand from wherever it is.
    PreparedShape(SharedPlan shape, Size grid, const Options& options)
        : plan{std::move(shape)}, flights{OnDemandFlights{*plan, grid, options}}, path{grid, options} {}

    /// The flights are planned, for a source that will hold just so many grains.
    PreparedShape(SharedPlan shape, Size grid, const Options& options, PlannedFlights::Source source,
                  std::size_t grains)
        : plan{std::move(shape)}, flights{PlannedFlights{grains, *plan, grid, options, source}}, path{grid, options} {}

    SharedPlan plan;
    Launcher flights;
    FlightPath path;
};

}  // namespace sandglyph::detail
