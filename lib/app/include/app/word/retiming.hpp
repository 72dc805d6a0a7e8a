#pragma once

#include "app/word/phase_timeline.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::app {

/// Changes the options that time one phase of a timeline, so that it lasts `length` for every slide. A hold or a
/// release gets just that length, and a fall about that. Any duration changes too, so that the other phases keep their
/// lengths.
void retime(Settings& settings, const PhaseTimeline& timeline, std::size_t phase_index, Seconds length);

/// Lengthens a duration that the holds would leave no time in.
void extend_duration_for_holds(Settings& settings);

}  // namespace sandglyph::app
