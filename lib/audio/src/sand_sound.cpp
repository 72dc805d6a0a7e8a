#include <sandglyph/sand_sound.hpp>

namespace sandglyph {

SandSound::SandSound() {
#if SFML_VERSION_MAJOR >= 3
    initialize(channels, sample_rate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
    // SFML 2 never places a stereo sound in space, where it would fade as the listener moves.
    setSpatializationEnabled(false);
#else
    // With no device, SFML 2 keeps no position, and would spin and print errors for as long as the stream played.
    setPosition(0, 0, 1);
    if (getPosition().z != 0) initialize(channels, sample_rate);
#endif
}

// SFML's thread must stop asking for samples before the members are gone.
SandSound::~SandSound() {
    sf::SoundStream::stop();
}

bool SandSound::onGetData(Chunk& chunk) {
    render(block_);
    chunk = {block_.data(), block_.size()};
    return true;
}

}  // namespace sandglyph
