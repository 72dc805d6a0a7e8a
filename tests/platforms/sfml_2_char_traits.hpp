#pragma once

#include <string>

// SFML 2's headers declare strings of integers, for which libc++ 19 no longer has traits.
template <>
struct std::char_traits<unsigned> : std::char_traits<char32_t> {
    using char_type = unsigned;
};
