#pragma once

#include "app/base/task.hpp"
#include "app/word/preview.hpp"

namespace sandglyph::app {

/// Plays the sound that an export would have, in step with a Preview. Samples are laid out as a Soundtrack's are.
class PreviewSound {
public:
    using Samples = std::vector<std::int16_t>;

    /// Stops any work, and waits for that.
    ~PreviewSound() { is_stale_ = true; }

    /// Must follow each build of the preview. The old sound plays until the new one is made.
    void outdate() { is_stale_ = true; }
    /// Is to be called every frame. Returns whether a new sound has come. Throws Error if the music cannot be read.
    bool poll(Preview& preview, const Settings& settings);
    /// Is to be called whenever the preview has played on, and `stop` whenever it has not.
    void follow(Preview& preview);
    void stop();
    /// The music's peak, from 0 to 1, in each of some equal parts of a time. It is empty if there is no music.
    [[nodiscard]] std::vector<float> waveform(Seconds start, Seconds end, std::size_t columns) const;

    bool is_on = false;
    // The front end supplies these three. The first two are used on another thread, so they share nothing.
    ShowHost host{};
    std::function<Samples(const Settings::Film&, Seconds length, const PollCallback&)> load_music{};
    /// Plays samples from a time on, in place of any others. It throws Error if there is no device.
    std::function<void(std::span<const std::int16_t>, Seconds from, bool loops)> speaker{};

private:
    Samples music_;
    Samples mix_;
    bool loops_ = false;
    const Samples* playing_ = nullptr;
    Seconds started_at_{};  ///< the time of day at which the sound that plays was at the film's start
    std::atomic<bool> is_stale_ = true;
    std::future<std::pair<Samples, Samples>> making_;  ///< is destroyed first, since its thread uses the members above
};

}  // namespace sandglyph::app
