#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <span>
#include <thread>

namespace sandglyph::player {

/// Returns the time since the machine started. It goes on while the machine sleeps, and setting the clock leaves it
/// alone.
[[nodiscard]] std::chrono::nanoseconds uptime();
/// Returns how long all of this program's threads have worked. On Windows, `std::clock` counts their waiting too.
[[nodiscard]] std::chrono::nanoseconds processor_time();

/// Reads a path that was typed where no shell saw it: ~/ is the home folder, if the user has one.
[[nodiscard]] std::filesystem::path typed_path(const std::string& typed);
/// Returns the folder where the player keeps scenes, by the system's convention. It may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();

/// How many threads share a frame unless the user says: one for each core, but few enough that each has work.
[[nodiscard]] inline int default_threads() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
}

/// Plays stereo at 48 kHz from a time on, in place of any that plays. Throws Error if no device can be opened.
void play_samples(std::span<const std::int16_t> samples, std::chrono::duration<double> from, bool loops);

/// From now on, a large block of memory goes back to the system when it is freed.
void return_freed_memory();

/// From now on Ctrl-C, a hang-up or a request to terminate only makes `asked_to_stop` true.
void catch_stop_requests();
inline std::atomic<bool> asked_to_stop = false;

}  // namespace sandglyph::player
