#pragma once

#include "options/option_text.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <string_view>

// Values as people type them. Each `parse` throws Error with a message that starts with `flag`.
namespace sandglyph::player {

using detail::choices;
using detail::lower_case;
using detail::parse_choice;
using detail::parse_colour;
using detail::parse_number;
using detail::refuse;
using detail::to_number;

[[nodiscard]] inline double parse_fps(std::string_view flag, std::string_view text) {
    return parse_number<double>(flag, text, {1, 1000});
}

/// WIDTHxHEIGHT, within the limits of a canvas.
[[nodiscard]] Size parse_size(std::string_view flag, std::string_view text);

}  // namespace sandglyph::player
