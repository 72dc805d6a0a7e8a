#pragma once

#include "base/range.hpp"
#include "document.hpp"
#include "simulation/word_simulation.hpp"

#include <optional>

// The exact motion of a living word, as strings of 32-bit numbers with eight hexadecimal digits each.
namespace sandglyph::detail {

/// A word with more grains than this is saved without its motion, which could take the file past its limit.
inline constexpr std::size_t max_saved_motions = 1'000'000;

[[nodiscard]] nlohmann::ordered_json motion_to_json(const WordSimulation::SavedMotion& motion);

/// Returns nothing if a number is damaged or out of range, since the word can go on without its motion.
/// `columns` is where a grain may be.
[[nodiscard]] std::optional<WordSimulation::SavedMotion> read_motion(const Field& field, Range columns);

}  // namespace sandglyph::detail
