#pragma once

#include <sandglyph/types.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace sandglyph {

/// What some sand did in its last update, which is all that its sound is made from.
struct SandActivity {
    // Amounts are fractions of a title's sand, and rates are such fractions a second.
    float breaking = 0;  ///< the rate at which grains come loose
    float clumping = 0;  ///< the rate at which they do so in clumps
    float falling = 0;
    float landing = 0;   ///< a rate
    float flying = 0;    ///< the amount that is flying into a shape
    float arriving = 0;  ///< a rate

    float speed = 0;  ///< of the grains in the air, in heights of the picture a second
    float side = 0;   ///< where those grains are, from -1 on the left to 1

    // How far it sounds like each of these, from 0 to 1.
    float stone = 0;
    float fire = 0;
    float tiles = 0;
    float snow = 0;
    float wind = 0;

    Seconds time{};  ///< grows with each update, which tells sand that is playing from sand that has been stopped

    float swell = 0;  ///< how much has arrived of a shape that is about to lock, from 0 to 1
    /// Rises by up to 1 as a shape locks or bursts. It stays up for 0.1 s, so that a listener cannot miss it.
    float hit = 0;

    friend bool operator==(const SandActivity&, const SandActivity&) = default;
};

/// Both at once. The amounts and rates add up, and the rest is a mean in which the louder counts for more.
[[nodiscard]] SandActivity operator+(SandActivity a, const SandActivity& b);
/// The same, by more or less sand.
[[nodiscard]] SandActivity operator*(SandActivity activity, float factor);

/// The sound of sand as it plays, for a game's own mixer. `listen` and `render` may be called on different threads.
class LiveSound {
public:
    static constexpr int sample_rate = 48'000;
    static constexpr int channels = 2;

    LiveSound();
    ~LiveSound();

    /// Hears what some things did in their last update, so call it every frame. Each needs only an `activity()`, and no
    /// reference to it is kept. One that is not updated and heard again within 0.15 s of sound fades out.
    template <typename... Sand>
    void listen(const Sand&... sand) {
        (hear(&sand, sand.activity()), ...);
    }
    /// Writes the next samples, with left and right side by side. It never waits or allocates.
    void render(std::span<std::int16_t> samples);

private:
    void hear(const void* source, const SandActivity& activity);

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
