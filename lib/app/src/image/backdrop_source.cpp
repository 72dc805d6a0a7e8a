#include "app/image/backdrop_source.hpp"

#include "show/backdrop.hpp"

#include <algorithm>

namespace sandglyph::app {

const Image& StillBackdrop::at(Seconds /*time*/, Size size) {
    if (fitted_.size() == size) return fitted_;
    fitted_ = Image{size};
    std::ranges::copy(detail::covering(size, picture_->size, picture_->pixels).values(), fitted_.pixels().begin());
    return fitted_;
}

}  // namespace sandglyph::app
