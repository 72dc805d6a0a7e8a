#pragma once

#include "base/maths.hpp"

#include <sandglyph/options.hpp>

#include <random>
#include <vector>

namespace player {

struct Shuffle {
    bool slides = false;
    bool presets = false;
};

/// What a screensaver shows for one loop, and where.
struct Stop {
    std::size_t slide = 0;
    sandglyph::Preset preset{};
    sandglyph::detail::Vector place{};  ///< shares of the room that the slide leaves
    std::uint64_t seed = 0;
};

/// Deals every number below a count once, and then again. Shuffled, it never deals the same one twice running.
class Deck {
public:
    Deck(std::size_t count, bool shuffled);

    [[nodiscard]] std::size_t deal(std::mt19937_64& chance);

private:
    std::vector<std::size_t> cards_;
    std::size_t dealt_ = 0;
    bool shuffled_;
};

/// An endless list of stops, each well away from the one before.
class Itinerary {
public:
    Itinerary(std::size_t slides, sandglyph::Preset preset, Shuffle shuffle, std::uint64_t seed);

    [[nodiscard]] Stop next();

private:
    std::mt19937_64 chance_;
    Deck slides_;
    Deck presets_;
    bool keeps_preset_;
    Stop last_;
};

}  // namespace player
