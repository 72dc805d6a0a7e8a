#include <sandglyph/live_sound.hpp>

#include "sound/synthesiser.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

namespace sandglyph {
namespace {

/// For how many samples an activity is heard. That bridges the frames of a game that draws only ten a second.
constexpr std::size_t activity_life = LiveSound::channels * LiveSound::sample_rate * 15 / 100;

}  // namespace

struct LiveSound::State {
    struct Source {
        const void* address = nullptr;  ///< tells it from the others, and is never followed
        SandActivity activity{};
        std::size_t since_changed = 0;  ///< in samples
        std::size_t since_heard = 0;
    };

    std::mutex mutex;
    std::vector<Source> sources;  ///< Only these are shared between the threads.
    SandActivity sum;
    detail::Synthesiser synthesiser{detail::Random{1, detail::Stream::sound}};
};

LiveSound::LiveSound() : state_{std::make_unique<State>()} {}
LiveSound::~LiveSound() = default;

void LiveSound::hear(const void* source, const SandActivity& activity) {
    const std::scoped_lock lock{state_->mutex};
    std::vector<State::Source>& sources = state_->sources;
    auto known = std::ranges::find(sources, source, &State::Source::address);
    if (known == sources.end()) known = sources.insert(known, {source});
    *known = {source, activity, known->activity == activity ? known->since_changed : 0};
    std::erase_if(sources, [](const State::Source& each) { return each.since_heard > 10 * activity_life; });
}

void LiveSound::render(std::span<std::int16_t> samples) {
    // While the game is writing, the last sum serves once more.
    if (const std::unique_lock lock{state_->mutex, std::try_to_lock}) {
        state_->sum = {};
        for (State::Source& source : state_->sources) {
            if (source.since_changed < activity_life) state_->sum = state_->sum + source.activity;
            source.since_changed = std::min(source.since_changed + samples.size(), activity_life);
            source.since_heard += samples.size();
        }
    }
    state_->synthesiser.play(state_->sum, samples);
}

}  // namespace sandglyph
