#include "app/show/show_with_inset.hpp"

#include "base/blend.hpp"
#include "base/rects.hpp"

namespace sandglyph::app {

void ShowWithInset::update(Seconds elapsed) {
    main_->update(elapsed);
    inset_->update(elapsed);
}

Picture ShowWithInset::draw() {
    using namespace detail;
    const Picture main = main_->draw();
    const Picture inset = inset_->draw();
    const Point corner{0, main.size.height - inset.size.height};
    const Rect whole = rect_of(main.size);
    const Rect bottom = moved_by(rect_of(inset.size), corner);
    pixels_.resize(main.pixels.size());
    changed_.assign(main.changed.begin(), main.changed.end());
    for (const Rect area : inset.changed) changed_.push_back(moved_by(area, corner));
    for (const Rect area : changed_) {
        for (int y = area.top; y < area.bottom; ++y) {
            const std::size_t first = offset_in(whole, {area.left, y});
            std::copy_n(&main.pixels[first], area.width(), &pixels_[first]);
        }
        for_each_point(overlap(area, bottom), [&](Point pixel) {
            Colour* const shown = &pixels_[offset_in(whole, pixel)];
            store_bits(shown, over(bits_at(shown), bits_of(inset.pixels[offset_in(bottom, pixel)])));
        });
    }
    return {main.size, pixels_, changed_};
}

}  // namespace sandglyph::app
