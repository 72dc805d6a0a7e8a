#pragma once

namespace sandglyph::player {

/// How many threads share a frame unless the user says: one for each core, but few enough that each has work.
[[nodiscard]] int default_threads();

}  // namespace sandglyph::player
