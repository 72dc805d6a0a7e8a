#include "app/word/preview_sound.hpp"

#include "playback/effect_internals.hpp"

#include <algorithm>

namespace sandglyph::app {

bool PreviewSound::poll(Preview& preview, const Settings& settings) {
    if (is_ready(making_) && !is_stale_) {
        stop();
        music_ = mix_ = {};
        std::tie(music_, mix_) = making_.get();
        return true;
    }
    if (!is_stale_ || (making_.valid() && !is_ready(making_)) || !load_music) return false;
    is_stale_ = false;
    const bool has_sand = is_on && settings.film.has_own_sound();
    // A countdown's sound could take gigabytes.
    const bool is_silent = !has_sand && !settings.film.has_music();
    const Seconds length = is_silent ? Seconds{0} : std::min(preview.effect().duration(), Seconds{600});
    loops_ = settings.feed ? settings.feed->kind == Settings::Feed::Kind::clock : settings.options.mode == Mode::loop;
    ShowHost own = host;
    const auto start = host.now() - std::chrono::round<std::chrono::milliseconds>(preview.effect().time());
    own.now = [start] { return start; };
    own.on_poll = [this] {
        if (is_stale_) throw Error{"the sound is out of date"};
    };
    making_ = in_background([=, this, canvas = preview.canvas()] {
        const Samples music = settings.film.has_music() ? load_music(settings.film, length, own.on_poll) : Samples{};
        if (!has_sand) return std::pair{music, music};
        Show show{settings, canvas, own};
        return std::pair{music, Soundtrack{show, length, own.on_poll}.samples(music)};
    });
    return false;
}

void PreviewSound::follow(Preview& preview) {
    const Effect& effect = preview.effect();
    if (!is_on || effect.finished()) return stop();
    // Sand that the pointer has thrown no longer does what the film's sound says.
    const detail::PhaseMachine& machine = detail::EffectInternals::playhead(effect).machine();
    const Samples& wanted = machine.is_on_film() || machine.changes_text() ? mix_ : music_;
    const Seconds started_at = host.now().time_since_epoch() - effect.time();
    if (playing_ == &wanted && std::chrono::abs(started_at - started_at_) < Seconds{0.06}) return;
    const Seconds length{static_cast<double>(wanted.size()) / Soundtrack::channels / Soundtrack::sample_rate};
    const Seconds from{loops_ ? std::fmod(effect.time().count(), length.count()) : effect.time().count()};
    speaker(from < length ? std::span{wanted} : std::span<const std::int16_t>{}, from, loops_);
    playing_ = &wanted;
    started_at_ = started_at;
}

void PreviewSound::stop() {
    if (playing_ != nullptr) speaker({}, {}, false);
    playing_ = nullptr;
}

std::vector<float> PreviewSound::waveform(Seconds start, Seconds end, std::size_t columns) const {
    std::vector<float> peaks(music_.empty() ? 0 : columns);
    const auto index_of = [&](std::size_t column) {
        const Seconds time = start + (end - start) * column / columns;
        return std::min(static_cast<std::size_t>(time.count() * Soundtrack::sample_rate) * Soundtrack::channels,
                        music_.size());
    };
    for (std::size_t column = 0; column < peaks.size(); ++column) {
        for (std::size_t i = index_of(column), last = index_of(column + 1); i < last; ++i)
            peaks[column] = std::max(peaks[column], std::abs(static_cast<float>(music_[i])) / 32768);
    }
    return peaks;
}

}  // namespace sandglyph::app
