#pragma once

#include "ground/pile.hpp"
#include "playback/living_word.hpp"

namespace sandglyph::detail {

/// A pile among the host's obstacles.
class ObstaclePile {
public:
    ObstaclePile(const Pile& pile, const Options& options);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const PileLight& light() const { return light_; }
    [[nodiscard]] Terrain terrain() { return Terrain{world_, slope_, &light_}; }

    /// In cells. Sand that is in the way is lifted onto them. Returns whether they differ from the last.
    bool set_obstacles(std::span<const Rect> areas, LivingWord& word);
    /// One tick: sand with nothing under it goes back to the word, to fall, and the rest slumps.
    /// Returns whether any moved.
    bool settle(LivingWord& word);
    /// The light goes a share of the way from what it was.
    void relight(float share);

private:
    World world_;
    PileLight light_;
    float slope_;
    Slump slump_;
    std::vector<Rect> obstacles_;
};

}  // namespace sandglyph::detail
