#include "sound/synthesiser.hpp"

namespace sandglyph::detail {
namespace {

/// Tiles ring, where grains only tick.
Patter::Timbre grit_for(const SandActivity& sand, float hertz) {
    return {hertz * mix(1, 0.55F, sand.tiles + sand.snow), mix(1.2F, 24, sand.tiles), mix(0.0012F, 0.012F, sand.tiles)};
}

/// Rounds off the peaks, so that no sample passes a ceiling.
float limited(float sample, float ceiling) {
    return sample / std::sqrt(1 + sample * sample / (ceiling * ceiling));
}

}  // namespace

void Synthesiser::Ear::tune(const SandActivity& sand) {
    pour.tune(mix(3200, 5600, saturate(sand.speed)) * mix(1, 0.4F, sand.snow), 0.7F);
    ground.tune(mix(420, 130, sand.fire), 0.8F);
    air.tune(mix(260, 1900, sand.speed / (sand.speed + 0.9F)), 1.5F);
    cracks.tune({mix(1500, 2600, sand.fire), 2.5F, mix(0.014F, 0.004F, sand.fire)});
    thuds.tune({110, 2, 0.05F});
    grit.tune(grit_for(sand, 5200));
    taps.tune(grit_for(sand, 1100));
    spray.tune(mix(500, 3400, std::max(sand.swell, saturate(thump.level))) * mix(1, 0.45F, sand.snow + sand.fire / 2),
               0.9F);
}

float Synthesiser::Ear::next(const SandActivity& sand) {
    const float hard = mix(1, 0.3F, sand.snow);
    const float fine = 1 - 0.85F * sand.tiles;
    const float falling = std::sqrt(sand.falling);
    const float flying = std::sqrt(sand.flying) * mix(0.55F, 1, sand.swell);
    const float rush = sand.speed / (sand.speed + 0.5F);
    const float knocks = mix(2600, 90, sand.tiles);
    return pour.next(0.075F * fine * hard * (falling + 0.5F * flying * rush)) +
           ground.next(0.09F * fine * hard * std::sqrt(sand.landing) + 0.13F * sand.fire * (falling + flying)) +
           air.next(rush * (0.25F * flying + 0.2F * std::max(sand.wind, 0.6F * sand.snow) * falling)) +
           cracks.next(sand.stone * (30 * sand.breaking + 260 * sand.clumping) + 90 * sand.fire * falling,
                       0.22F * hard) +
           thuds.next(28 * sand.stone * sand.landing, 0.22F * hard) +
           grit.next(knocks * (sand.breaking + sand.arriving), mix(0.09F, 0.16F, sand.tiles) * hard) +
           taps.next(knocks * sand.landing, mix(0.1F, 0.24F, sand.tiles) * hard) +
           spray.next(0.3F * sand.swell * sand.swell + 0.15F * hard * thump.level);
}

void Synthesiser::glide_to(const SandActivity& sand) {
    constexpr float glide = 0.08F;
    constexpr float faintest_break = 0.01F;
    // However much sand is in the air, it is no louder than one whole title.
    now_ = now_ * (1 - glide) + sand * (glide / std::max(1.0F, sand.falling + sand.flying));
    // Stone cracks as it starts to break. If much has fallen already, the film has only been sought to here.
    const bool is_early = sand.falling < faintest_break + sand.breaking / 4;
    const bool starts_to_break = !has_broken_ && is_early && sand.breaking > faintest_break;
    has_broken_ = (has_broken_ || starts_to_break) && now_.falling + sand.falling > 0;
    for (Ear& ear : ears_) {
        ear.tune(now_);
        if (!starts_to_break) continue;
        ear.cracks.knock(0.4F * sand.stone);
        ear.thuds.knock(0.35F * sand.stone);
    }
}

void Synthesiser::Ear::hit(const SandActivity& sand, float strength) {
    // Stone is the deepest, and a soft hit is higher, as a smaller thing's would be.
    thump = {1.3F * strength, mix(56, 46, sand.stone) * mix(1.5F, 1, strength) * mix(1, 1.3F, sand.tiles)};
    strike.tune({mix(2200, 700, sand.snow), mix(0.8F, 24, sand.tiles), mix(0.012F, 0.06F, sand.tiles)});
    strike.knock(strength * mix(0.9F, 0.4F, sand.snow));
}

void Synthesiser::play(const SandActivity& sand, std::span<std::int16_t> samples) {
    constexpr std::size_t samples_in_a_millisecond = LiveSound::channels * LiveSound::sample_rate / 1000;
    for (Ear& ear : ears_) {
        if (sand.hit > last_hit_ + 0.1F) ear.hit(sand, saturate(sand.hit - last_hit_));
    }
    last_hit_ = sand.hit;
    for (std::int16_t& sample : samples) {
        if (played_ % samples_in_a_millisecond == 0) glide_to(sand);
        const std::size_t channel = played_++ % LiveSound::channels;
        const float pan = 1 + (channel == 0 ? -0.6F : 0.6F) * now_.side;
        Ear& ear = ears_[channel];
        const float hit = ear.thump.next() + ear.strike.next(500 * ear.thump.level, 0.2F * ear.thump.level);
        // Only a hit comes near -3 dB. A lossy encoder's overshoot then cannot clip either.
        sample =
            static_cast<std::int16_t>(round_to_int(32767 * limited(limited(pan * ear.next(now_), 0.5F) + hit, 0.7F)));
    }
}

}  // namespace sandglyph::detail
