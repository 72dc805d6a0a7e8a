#pragma once

#include "app/sandbox/recording.hpp"

#include <map>

namespace sandglyph::app {

/// Copies of a scene at regular steps of its recording, so that going to any step replays little. They thin out to
/// stay within a budget of memory. Copies from a run that was undone or edited are skipped, and in time replaced.
class Keyframes {
public:
    static constexpr std::size_t default_budget = std::size_t{256} << 20U;

    explicit Keyframes(std::size_t budget = default_budget) : budget_{budget} {}

    /// Keeps a copy of the scene if one is due. It is to be called after each step.
    void record(const Recording& recording, const Scene& scene);
    /// Takes the scene and its recording toward a step that has been played, by no more than about a frame's work.
    /// Returns whether they have reached it.
    [[nodiscard]] bool seek(Recording& recording, Scene& scene, std::uint64_t step);
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Keyframe {
        Scene scene;
        Recording::Bookmark bookmark;
    };

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t spacing_ = 30;
    std::map<std::uint64_t, Keyframe> kept_;
};

/// Estimates the memory that a copy of a scene takes.
[[nodiscard]] std::size_t bytes_of(const Scene& scene);

}  // namespace sandglyph::app
