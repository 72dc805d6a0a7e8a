#include "bench/timing.hpp"

#include <cstdio>
#include <exception>
#include <string_view>

// Prints times, each beside a plain job of the same size that was timed in the same run.
int main(int argc, char** argv) try {
    const std::string_view part = argc > 1 ? argv[1] : "";
    if (!part.empty() && part != "word" && part != "sandbox" && part != "physics" && part != "game" &&
        part != "debris") {
        std::fputs("Usage: sandglyph_bench [word|sandbox|physics|game|debris]\n", stderr);
        return 2;
    }
    if (part.empty() || part == "word") bench::measure_words();
    if (part.empty() || part == "sandbox") bench::measure_sandbox();
    if (part.empty() || part == "physics") bench::measure_physics();
    if (part.empty() || part == "game") bench::measure_game();
    if (part.empty() || part == "debris") bench::measure_debris();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
