#include <sandglyph/soundtrack.hpp>

#include "playback/effect_internals.hpp"
#include "sound/synthesiser.hpp"

#include <algorithm>

namespace sandglyph {
namespace {

constexpr int steps_a_second = 60;
constexpr std::int64_t samples_in_a_step = Soundtrack::sample_rate / steps_a_second;

}  // namespace

Soundtrack::Soundtrack(Effect& effect, Seconds length, const std::function<void()>& on_poll)
    : length_{std::llround(length.count() * sample_rate)},
      seed_{detail::EffectInternals::playhead(effect).shapes().options().seed} {
    const Seconds last_moment = effect.duration() - Seconds{1e-6};
    effect.seek({});
    for (std::int64_t step = 1; (step - 1) * samples_in_a_step < length_; ++step) {
        if (on_poll) on_poll();
        effect.update(std::min(Seconds{static_cast<double>(step) / steps_a_second}, last_moment) - effect.time());
        steps_.push_back(effect.activity());
    }
}

std::vector<std::int16_t> Soundtrack::samples() const {
    std::vector<std::int16_t> all;
    render([&](std::span<const std::int16_t> block) { all.insert(all.end(), block.begin(), block.end()); });
    return all;
}

void Soundtrack::render(const std::function<void(std::span<const std::int16_t>)>& take) const {
    constexpr float fade_samples = 0.03F * sample_rate;
    detail::Synthesiser synthesiser{detail::Random{seed_, detail::Stream::sound}};
    std::vector<std::int16_t> block;
    std::int64_t played = 0;
    for (const SandActivity& sand : steps_) {
        block.resize(static_cast<std::size_t>(channels * std::min(samples_in_a_step, length_ - played / channels)));
        synthesiser.play(sand, block);
        for (std::int16_t& sample : block) {
            const std::int64_t from_end = std::min(played / channels, length_ - 1 - played / channels);
            const float fade = detail::smoothstep(0, fade_samples, static_cast<float>(from_end));
            sample = static_cast<std::int16_t>(fade * static_cast<float>(sample));
            ++played;
        }
        take(block);
    }
}

}  // namespace sandglyph
