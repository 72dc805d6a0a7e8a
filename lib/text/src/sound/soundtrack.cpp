#include <sandglyph/soundtrack.hpp>

#include <sandglyph/show.hpp>
#include "playback/effect_internals.hpp"
#include "sound/synthesiser.hpp"

#include <algorithm>
#include <set>

namespace sandglyph {
namespace {

constexpr int steps_a_second = 60;
constexpr std::int64_t samples_in_a_step = Soundtrack::sample_rate / steps_a_second;

/// Adds music to a sample of the sand's. Its gain drops at once if the sum would pass the ceiling, so nothing is
/// delayed.
std::int16_t mixed(float sand, float music, float ceiling, float& gain) {
    constexpr float recovery = 1 / (0.15F * Soundtrack::sample_rate * Soundtrack::channels);
    gain += (1 - gain) * recovery;
    if (std::abs(sand + gain * music) > ceiling) gain = (std::copysign(ceiling, music) - sand) / music;
    return static_cast<std::int16_t>(detail::round_to_int(sand + gain * music));
}

}  // namespace

Soundtrack::Soundtrack(Seconds length) : length_{std::llround(length.count() * sample_rate)} {}

Soundtrack::Soundtrack(Show& show, Seconds length, const std::function<void()>& on_poll) : Soundtrack{length} {
    show.seek({});
    Effect& effect = show.effect();
    const Options options = detail::EffectInternals::playhead(effect).shapes().options();
    seed_ = options.seed;
    const bool has_feed = show.settings().feed.has_value();
    // A hit is noticed on a step, and up to a tick early, so it is moved to the exact moment that it marks.
    std::set<Seconds> cues;
    for (const PhaseSpan& span : effect.phases())
        cues.insert({span.end, span.phase == Phase::reforming ? span.end - options.caption_delay : span.end});
    const Seconds last_moment = effect.duration() - Seconds{1e-6};
    for (std::int64_t step = 1; (step - 1) * samples_in_a_step < length_; ++step) {
        if (on_poll) on_poll();
        const Seconds time = std::min(Seconds{static_cast<double>(step) / steps_a_second}, last_moment);
        // A step sounds as the sand was at its start, so that nothing of a burst is heard before its hit.
        steps_.push_back(effect.activity());
        has_feed ? show.seek(time) : effect.update(time - effect.time());
        if (effect.activity().hit <= steps_.back().hit) continue;
        const Seconds step_start = time - Seconds{1.0 / steps_a_second};
        const Seconds cue_of_feed = detail::stands(effect.phase()) ? time : step_start;
        const Seconds cue = has_feed ? cue_of_feed : *cues.lower_bound(step_start - Seconds{1e-4});
        const bool is_start_of_loop = cue > last_moment && options.mode == Mode::loop;
        hits_[is_start_of_loop ? 0 : std::llround(cue.count() * sample_rate)] = effect.activity().hit;
    }
}

std::vector<std::int16_t> Soundtrack::samples(std::span<const std::int16_t> music) const {
    std::vector<std::int16_t> all;
    const auto read_music = [&](std::span<std::int16_t> block) {
        const std::size_t from = std::min(all.size(), music.size());
        std::ranges::copy(music.subspan(from, std::min(block.size(), music.size() - from)), block.begin());
    };
    render([&](std::span<const std::int16_t> block) { all.insert(all.end(), block.begin(), block.end()); }, read_music);
    return all;
}

void Soundtrack::render(const Take& take, const std::function<void(std::span<std::int16_t>)>& read_music) const {
    constexpr float fade_samples = 0.03F * sample_rate;
    // The room above a mix is for a lossy encoder's overshoot. Music alone is left as it is.
    const float ceiling = steps_.empty() ? 32'768 : 27'500;
    float music_gain = 1;
    detail::Synthesiser synthesiser{detail::Random{seed_, detail::Stream::sound}};
    for (std::int64_t played = 0; played < length_;) {
        // A block ends with its step, or where a hit starts.
        const std::int64_t step = played / samples_in_a_step;
        const auto next_hit = hits_.upper_bound(played);
        const std::int64_t end =
            std::min({(step + 1) * samples_in_a_step, length_, next_hit == hits_.end() ? length_ : next_hit->first});
        std::vector<std::int16_t> block(static_cast<std::size_t>(channels * (end - played)));
        std::vector<std::int16_t> music = block;
        if (read_music) read_music(music);
        if (!steps_.empty()) {
            SandActivity sand = steps_[static_cast<std::size_t>(step)];
            sand.hit = hits_.contains(played) ? hits_.at(played) : 0;
            synthesiser.play(sand, block);
        }
        for (std::size_t i = 0; i < block.size(); ++i) {
            const float fade = detail::smoothstep(0, fade_samples, static_cast<float>(length_ - 1 - played));
            block[i] =
                mixed(fade * static_cast<float>(block[i]), fade * static_cast<float>(music[i]), ceiling, music_gain);
            played += static_cast<std::int64_t>(i % channels);
        }
        take(block);
    }
}

}  // namespace sandglyph
