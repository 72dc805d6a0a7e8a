#pragma once

#include "support/catch.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <sstream>

// Making footage with ffmpeg, and reading what the player writes.
namespace test {

inline std::string printed_by(const Words& command) {
    const Outcome outcome = Process{command}.wait();
    CAPTURE(command, outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.output;
}

/// Makes a file from one of ffmpeg's own generators.
inline std::string generated(const std::string& source, const std::string& file) {
    printed_by({"ffmpeg", "-f", "lavfi", "-i", source, "file:" + file});
    return file;
}

/// A file's sound, in one channel at 48 kHz.
inline std::vector<float> samples_in(const std::string& file) {
    const std::string bytes =
        printed_by({"ffmpeg", "-i", "file:" + file, "-af", "pan=mono|c0=c0", "-ar", "48000", "-f", "f32le", "-"});
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return samples;
}

inline float peak_between(std::span<const float> samples, double from, double to) {
    float peak = 0;
    for (auto i = static_cast<std::size_t>(from * 48'000);
         i < std::min(samples.size(), static_cast<std::size_t>(to * 48'000)); ++i)
        peak = std::max(peak, std::abs(samples[i]));
    return peak;
}

inline std::vector<nlohmann::json> timeline_of(const Words& flags) {
    std::vector<nlohmann::json> frames;
    std::istringstream lines{printed_by(player_command(Words{"timeline"} + flags))};
    for (std::string line; std::getline(lines, line);) frames.push_back(nlohmann::json::parse(line));
    return frames;
}

}  // namespace test
