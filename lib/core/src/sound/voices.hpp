#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"

#include <sandglyph/live_sound.hpp>

#include <cmath>

// The parts that the sound of sand is made of. Each gives one sample at a time.
namespace sandglyph::detail {

class WhiteNoise {
public:
    explicit WhiteNoise(Random random) : random_{random} {}

    /// From -1 to 1.
    float next() { return signed_unit(random_.bits(count_++)); }
    /// From 0 to 1.
    float chance() { return unit(random_.bits(count_++)); }

private:
    Random random_;
    std::uint32_t count_ = 0;
};

/// A state-variable filter, which stays stable while its frequency moves.
class BandPass {
public:
    /// `sharpness` is the filter's Q.
    void tune(float hertz, float sharpness) {
        const float turns = std::min(hertz / LiveSound::sample_rate, 0.4F) / 2;
        gain_ = sine(turns) / cosine(turns);
        damping_ = 1 / sharpness;
    }

    float pass(float input) {
        const float band = (band_ + gain_ * (input - low_)) / (1 + gain_ * (gain_ + damping_));
        // The offset is far too small to hear, and keeps silence from decaying into denormal numbers, which are slow.
        band_ = 2 * band - band_ + 1e-20F;
        low_ += 2 * gain_ * band;
        return band * damping_;
    }

private:
    float gain_ = 0;
    float damping_ = 1;
    float band_ = 0;
    float low_ = 0;
};

/// Noise in one band, as of air or of countless grains.
class Hiss {
public:
    explicit Hiss(Random random) : noise_{random} {}

    void tune(float hertz, float sharpness) {
        first_.tune(hertz, sharpness);
        second_.tune(hertz, sharpness);
        // A narrow band holds less of the noise, which is made up for.
        makeup_ = std::sqrt(LiveSound::sample_rate * sharpness / hertz);
    }

    float next(float level) { return second_.pass(first_.pass(level * makeup_ * noise_.next())); }

private:
    WhiteNoise noise_;
    BandPass first_;
    BandPass second_;
    float makeup_ = 1;
};

/// Knocks that come at random, each a burst of noise at a pitch of its own. Most are faint, and a few loud.
class Patter {
public:
    struct Timbre {
        float hertz;
        float sharpness;
        float seconds;  ///< in which a knock dies away
    };

    explicit Patter(Random random) : noise_{random} {}

    /// Sets the timbre of the knocks to come.
    void tune(Timbre timbre) { timbre_ = timbre; }

    float next(float knocks_a_second, float level) {
        if (noise_.chance() * LiveSound::sample_rate < knocks_a_second) {
            const float luck = noise_.chance();
            knock(level * (0.12F + luck * luck * luck));
        }
        strength_ = strength_ > 1e-6F ? strength_ * kept_ : 0;
        return filter_.pass(strength_ * noise_.next());
    }

    void knock(float level) {
        const float hertz = timbre_.hertz * mix(0.6F, 1.6F, noise_.chance());
        const float strength = level * std::sqrt(LiveSound::sample_rate * timbre_.sharpness / hertz);
        if (strength < strength_) return;
        strength_ = strength;
        kept_ = 1 - 1 / (1 + timbre_.seconds * LiveSound::sample_rate);
        filter_.tune(hertz, timbre_.sharpness);
    }

private:
    WhiteNoise noise_;
    Timbre timbre_{};
    float kept_ = 0;
    float strength_ = 0;
    BandPass filter_;
};

/// The body of a hit: a tone that drops in pitch as it dies away, as a large drum's does.
struct Thump {
    float next() {
        constexpr float sample = 1.0F / LiveSound::sample_rate;
        level = level > 1e-5F ? level * (1 - sample / 0.11F) : 0;
        bend = level > 0 ? bend * (1 - sample / 0.025F) : 0;
        turns += level > 0 ? hertz * (1 + bend) * sample : 0;
        // The octave lets a small speaker hint at the tone.
        return level * (sine(turns) + 0.3F * sine(2 * turns));
    }

    float level = 0;
    float hertz = 0;
    float bend = 3;
    float turns = 0;
};

}  // namespace sandglyph::detail
