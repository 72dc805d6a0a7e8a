#pragma once

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

#include <cstddef>
#include <optional>

// The options that direct a shot say what is wanted. These functions turn them into times, forces and flights.
namespace sandglyph::detail {

/// How long the parts of each shape's shot must take. One that is unset takes what its motion does.
struct ShotTimes {
    std::optional<Seconds> in{};
    std::optional<Seconds> caption{};  ///< from when the shape is whole until its caption is
    std::optional<Seconds> hold{};     ///< from when both are whole
    std::optional<Seconds> out{};
};

/// The times that the options ask of a film of this many shapes. Throws Error if they cannot be met.
[[nodiscard]] ShotTimes times_of(const Options& options, std::size_t shapes);
inline void check_times(const Options& options, std::size_t shapes) {
    static_cast<void>(times_of(options, shapes));
}

/// Plans the flights and the forces that give a shape its entrance and its exit, in about their times. `shape`
/// is a typical one.
[[nodiscard]] Options directed(Options options, const ShotTimes& times, const Stencil& shape);

/// The options for sand that keeps changing, and so has no entrance, exit or order.
[[nodiscard]] Options undirected(Options options);

}  // namespace sandglyph::detail
