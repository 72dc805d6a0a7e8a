#pragma once

#include <sandglyph/live_sound.hpp>

#include <SFML/Audio/SoundStream.hpp>

#include <array>

namespace sandglyph {

/// Plays the sound of sand as it moves. Call `play` once, and `listen` every frame.
class SandSound : public sf::SoundStream, private LiveSound {
public:
    SandSound();
    ~SandSound() override;

    using LiveSound::listen;

private:
    bool onGetData(Chunk& chunk) override;
    void onSeek(sf::Time /*offset*/) override {}

    /// SFML 2 queues three blocks and refills them every 10 ms, so with less than 20 ms in each it would run dry.
    std::array<std::int16_t, channels * sample_rate / 50> block_{};
};

}  // namespace sandglyph
