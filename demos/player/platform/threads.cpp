#include "platform/threads.hpp"

#include <algorithm>
#include <thread>

namespace sandglyph::player {

int default_threads() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
}

}  // namespace sandglyph::player
