#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/live_sound.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace sandglyph {

class Show;

/// A film's own sound, made from what its grains do: the crack, the pour, the landing, the rush home and the hits. It
/// ends on silence, so that it loops with no click.
class Soundtrack {
public:
    static constexpr int sample_rate = LiveSound::sample_rate;
    static constexpr int channels = LiveSound::channels;

    using Take = std::function<void(std::span<const std::int16_t>)>;

    /// Plays the Show's film from its start to its end, without drawing it. `length` may be a little more than the
    /// film's. `on_poll` is called now and then, and may throw to end the work.
    Soundtrack(Show& show, Seconds length, const std::function<void()>& on_poll = {});
    /// Is silent, for music alone.
    explicit Soundtrack(Seconds length);

    /// How many samples each channel has.
    [[nodiscard]] std::int64_t length() const { return length_; }
    /// The whole sound, with left and right side by side. Any music, in the same form, is mixed in. It keeps
    /// its level, except that it gives way for a moment where the sum would pass -1.5 dB.
    [[nodiscard]] std::vector<std::int16_t> samples(std::span<const std::int16_t> music = {}) const;
    /// Gives the same samples to `take` a block at a time, so that a long film takes little memory. `read_music` puts
    /// the music's next samples into a block of silence.
    void render(const Take& take, const std::function<void(std::span<std::int16_t>)>& read_music = {}) const;

private:
    std::int64_t length_;
    std::uint64_t seed_ = 0;
    std::vector<SandActivity> steps_;
    std::map<std::int64_t, float> hits_;  ///< the strength of each, by its first sample
};

}  // namespace sandglyph
