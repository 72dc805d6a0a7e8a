#pragma once

// Hints that each compiler spells in its own way. None of them changes a result.
#if defined(__GNUC__)
#define SANDGLYPH_ALWAYS_INLINE [[gnu::always_inline]] inline
#define SANDGLYPH_NEVER_INLINE [[gnu::noinline]]
#elif defined(_MSC_VER)
#define SANDGLYPH_ALWAYS_INLINE __forceinline
#define SANDGLYPH_NEVER_INLINE __declspec(noinline)
#else
#define SANDGLYPH_ALWAYS_INLINE inline
#define SANDGLYPH_NEVER_INLINE
#endif
