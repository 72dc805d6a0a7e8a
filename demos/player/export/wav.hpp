#pragma once

#include "app/base/task.hpp"
#include "platform/atomic_file.hpp"

#include <sandglyph/soundtrack.hpp>

namespace sandglyph::player {

/// Writes 16-bit samples. Throws Error if they are too many for the format.
void write_wav(const AtomicFile& file, const Soundtrack& sound, const app::PollCallback& on_poll);

}  // namespace sandglyph::player
