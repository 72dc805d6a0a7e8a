#pragma once

#include "ground/terrain.hpp"

#include <vector>

namespace sandglyph::detail {

/// A word's grains in the air and in the terrain at one moment, sorted by column. Within a column those in the air come
/// first, and then the rest from the top down.
class LooseGrains {
public:
    LooseGrains(Terrain& terrain, AirborneGrains& air);
    LooseGrains(const LooseGrains&) = delete;
    LooseGrains& operator=(const LooseGrains&) = delete;
    /// Removes the grains that were taken from the air. Until now they stayed, so that the indices held.
    ~LooseGrains();

    /// How many grains there were before any was taken.
    [[nodiscard]] std::size_t count() const { return entries_.size() + in_dune_; }
    /// The next grain of the column that is this fraction of the way across them all, or if that has none left, of the
    /// nearest that has. `take` must not be called more than `count` times.
    [[nodiscard]] Grain peek(float fraction) const;
    Grain take(float fraction);

private:
    [[nodiscard]] std::size_t column_at(float fraction) const;
    [[nodiscard]] Grain grain_of(std::size_t column, std::uint32_t entry) const;

    Terrain& terrain_;
    AirborneGrains& air_;
    std::vector<int> entries_;         ///< a row of the terrain, or the complement of an index in the air
    std::vector<std::uint32_t> ends_;  ///< for each column, the index after its last entry
    std::vector<std::uint32_t> next_;  ///< for each column, the index of its first entry not yet taken
    std::vector<bool> taken_from_air_;
    std::size_t in_dune_;  ///< These go only when the others have.
    std::size_t taken_ = 0;
};

}  // namespace sandglyph::detail
