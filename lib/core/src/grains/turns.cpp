#include "grains/turns.hpp"

namespace sandglyph::detail {

Turns turns_of(const Stencil& /*stencil*/, const Options& /*options*/) {
    return {};
}

}  // namespace sandglyph::detail
