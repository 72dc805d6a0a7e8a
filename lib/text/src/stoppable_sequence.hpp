#pragma once

#include <sandglyph/text.hpp>
#include "logo/legibility.hpp"

namespace sandglyph::detail {

/// Does what `sequence_from_slides` does. `on_poll`, unless it is empty, is called before the work on each slide, both
/// now and whenever the sequence makes a shape. It may throw to end that work. `slide_options` has the options of each
/// slide, or is empty if all have `options`. Logos are kept legible against `backdrop`.
[[nodiscard]] Sequence stoppable_sequence(const std::vector<Slide>& slides, Size canvas, const Options& options,
                                          const Warn& warn, const std::function<void()>& on_poll,
                                          const std::vector<Options>& slide_options = {},
                                          const BackdropSamples& backdrop = {});

}  // namespace sandglyph::detail
