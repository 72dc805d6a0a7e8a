#pragma once

#include "base/packed_point.hpp"
#include "effect/air.hpp"
#include "effect/eddies.hpp"
#include "effect/pile.hpp"
#include "effect/ranking.hpp"
#include "effect/word.hpp"

#include <sandglyph/options.hpp>

#include <cstdint>
#include <vector>

namespace sandglyph::detail {

/// Flies the pile back into the word.
class Reform {
public:
    /// Plans every flight but for its start in the pile. `word` must be whole.
    Reform(const Word& word, Size grid, const Options& options);

    /// Gives each flight a grain of the pile, which must hold them all.
    void pair_with(const Pile& pile);
    /// Plays one tick, counted from 0: lifts the grains that are due, and moves those in the air.
    void step(Pile& pile, Air& air, Word& word, Tick tick);

private:
    struct Flight {
        PackedPoint from;
        PackedPoint to;
        Colour from_colour;
        Colour to_colour;
        std::uint16_t start = 0;   ///< tick
        std::uint16_t length = 0;  ///< ticks
    };

    [[nodiscard]] Vector position(std::uint32_t flight, float progress) const;

    Ranking ranking_;
    std::vector<Flight> flights_;  ///< in order of their start
    std::vector<std::uint32_t> flight_of_rank_;
    std::uint32_t lifted_ = 0;
    Random random_;
    Eddies gusts_;
    Vector last_cell_;
    float arc_;  ///< in cells, as are the next two
    float wobble_;
    float gust_;
};

}  // namespace sandglyph::detail
