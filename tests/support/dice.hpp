#pragma once

#include <cstdint>
#include <random>

namespace test {

/// Seeded random numbers that are the same with every standard library, which the distributions are not.
class Dice {
public:
    explicit Dice(int seed) : engine_{static_cast<std::uint32_t>(seed)} {}

    int between(int min, int max) {
        return min + static_cast<int>(engine_() % static_cast<std::uint32_t>(max - min + 1));
    }

    bool chance(int per_cent) { return between(0, 99) < per_cent; }

private:
    std::mt19937 engine_;
};

/// FNV-1a, for pinning results.
template <typename Bytes>
std::uint64_t hash_of(const Bytes& bytes, std::uint64_t hash = 0xcbf29ce484222325U) {
    for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
    return hash;
}

}  // namespace test
