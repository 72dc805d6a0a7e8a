#pragma once

#include "simulation/word_simulation.hpp"

#include <cstdint>

namespace sandglyph::detail {

/// What an Effect is playing: its film, or the sand as the host has touched it.
class Playback {
public:
    virtual ~Playback() = default;

    virtual void update(Seconds elapsed) = 0;

    // These mean what Effect's calls of the same names do.
    [[nodiscard]] virtual Seconds time() const = 0;
    [[nodiscard]] virtual std::int64_t cycles_played() const = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    /// The index of the shape that stands, crumbles or is being built.
    [[nodiscard]] virtual std::size_t shape() const = 0;

    [[nodiscard]] virtual const WordSimulation& word() const = 0;
    [[nodiscard]] virtual SandView view() const = 0;
    virtual void mark_drawn() = 0;

protected:
    Playback() = default;
    Playback(const Playback&) = default;
    Playback(Playback&&) = default;
    Playback& operator=(const Playback&) = default;
    Playback& operator=(Playback&&) = default;
};

}  // namespace sandglyph::detail
