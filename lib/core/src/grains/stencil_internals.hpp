#pragma once

#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// Gives the project's libraries the part of a Stencil that is text. Only that part takes the `surface` option.
struct StencilInternals {
    [[nodiscard]] static Rect& lettering(Stencil& stencil) { return stencil.lettering_; }
    [[nodiscard]] static Rect lettering(const Stencil& stencil) { return stencil.lettering_; }
};

}  // namespace sandglyph::detail
