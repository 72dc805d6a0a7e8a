#pragma once

#include "cli/arguments.hpp"
#include "settings/named_values.hpp"

#include <vector>

namespace sandglyph::player {

/// What the arguments that are not flags stand for.
enum class BareWords {
    texts,
    texts_or_photos,  ///< A word that names a photograph, or a folder that holds some, stands for that.
    left_for_caller,
};

/// Adds the flags that say what to show.
void add_slide_flags(Arguments& arguments);

/// Lists the texts, logos, photographs and captions in the order in which they were typed.
[[nodiscard]] std::vector<detail::NamedValue> slide_values(const Arguments& arguments, BareWords words);

/// If the flags or the file ask for a feed, returns its slide and any photographs, and else the slides that were typed.
/// With no slides, those of the file stay. Throws Error for a text or a logo too many.
[[nodiscard]] std::vector<Settings::Slide> slides_for_feed(const std::vector<Settings::Slide>& typed,
                                                           const Arguments& arguments, const Settings& in_file);

}  // namespace sandglyph::player
