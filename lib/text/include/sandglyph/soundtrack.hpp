#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/live_sound.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace sandglyph {

/// A film's own sound, made from what its grains do: the crack, the pour, the landing and the rush home. It starts and
/// ends on silence, so that it loops with no click.
class Soundtrack {
public:
    static constexpr int sample_rate = LiveSound::sample_rate;
    static constexpr int channels = LiveSound::channels;

    /// Plays the effect's film from its start to its end, without drawing it. `length` may be a little more than the
    /// film's. `on_poll` is called now and then, and may throw to end the work.
    Soundtrack(Effect& effect, Seconds length, const std::function<void()>& on_poll = {});

    /// How many samples each channel has.
    [[nodiscard]] std::int64_t length() const { return length_; }
    /// The whole sound, with left and right side by side.
    [[nodiscard]] std::vector<std::int16_t> samples() const;
    /// Gives the same samples to `take` a block at a time, so that a long film takes little memory.
    void render(const std::function<void(std::span<const std::int16_t>)>& take) const;

private:
    std::int64_t length_;
    std::uint64_t seed_;
    std::vector<SandActivity> steps_;
};

}  // namespace sandglyph
