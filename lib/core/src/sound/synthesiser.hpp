#pragma once

#include "sound/voices.hpp"

#include <array>
#include <span>

namespace sandglyph::detail {

/// Makes the sound of what sand does, for a film and for a game alike. It allocates nothing.
class Synthesiser {
public:
    explicit Synthesiser(Random random) : ears_{Ear{random.fork(0)}, Ear{random.fork(1)}} {}

    /// Writes the next samples, with left and right side by side. The sound glides to that of `sand`, but
    /// a hit starts on the first sample.
    void play(const SandActivity& sand, std::span<std::int16_t> samples);

private:
    /// The two ears have unrelated noise, which makes the sand sound wide.
    struct Ear {
        void tune(const SandActivity& sand);
        void hit(const SandActivity& sand, float strength);
        float next(const SandActivity& sand);

        Random random;
        Hiss pour{random.fork(0)};
        Hiss ground{random.fork(1)};
        Hiss air{random.fork(2)};
        Patter cracks{random.fork(3)};
        Patter thuds{random.fork(4)};
        Patter grit{random.fork(5)};
        Patter taps{random.fork(6)};
        Hiss spray{random.fork(7)};  ///< rises in the swell, and falls in a hit's tail
        Patter strike{random.fork(8)};
        Thump thump{};
    };

    void glide_to(const SandActivity& sand);

    std::array<Ear, LiveSound::channels> ears_;
    SandActivity now_;
    float last_hit_ = 0;
    bool has_broken_ = false;
    std::size_t played_ = 0;
};

}  // namespace sandglyph::detail
