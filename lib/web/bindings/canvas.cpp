#include "canvas.hpp"

#include "base/rects.hpp"

#include <numeric>

namespace sandglyph::web {

Canvas::Canvas(const val& element) : element_{element}, context_{element.call<val>("getContext", val{"2d"})} {}

void Canvas::show(const Picture& picture, bool is_opaque) {
    const Size size = picture.size;
    const Rect whole{0, 0, size.width, size.height};
    const bool is_new = size_ != size || was_opaque_ != is_opaque;
    size_ = size;
    was_opaque_ = is_opaque;
    const std::span<const Rect> changed = is_new ? std::span{&whole, 1} : picture.changed;
    if (changed.empty()) return;
    if (is_new) {
        element_.set("width", size.width);
        element_.set("height", size.height);
        straight_ = {};
    }
    if (!is_opaque) app::update_image(straight_, picture);

    // One call for all the changes costs the browser less than one for each.
    const Rect dirty =
        std::accumulate(changed.begin(), changed.end(), Rect{}, [](Rect a, Rect b) { return detail::joined(a, b); });
    context_.call<void>("putImageData", view_as_image_data(size, is_opaque ? picture.pixels : straight_.pixels()), 0, 0,
                        dirty.left, dirty.top, dirty.width(), dirty.height());
}

}  // namespace sandglyph::web
