#pragma once

#include <chrono>

namespace bench {

/// By the clock on the wall, so that threads show what they gain.
template <typename Work>
double milliseconds(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

template <typename Work>
double mean_milliseconds(int times, Work&& work) {
    return milliseconds([&] {
               for (int i = 0; i < times; ++i) work();
           }) /
           times;
}

void measure_words();
void measure_sandbox();
void measure_physics();
// These two need a display.
void measure_debris();
void measure_game();

}  // namespace bench
