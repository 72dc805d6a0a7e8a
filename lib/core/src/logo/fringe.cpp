#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

namespace sandglyph::detail {
namespace {

constexpr Colour page_white{255, 255, 255};

Colour on_page(Colour pixel) {
    return blend(page_white, opaque(pixel), opacity_of(pixel));
}

}  // namespace

// Much of the outline must be a blend of the ink beside it with white, and next to none of it white paint.
bool has_fringe(const Array2D<Colour>& picture) {
    if (std::ranges::all_of(picture.values(), [](Colour pixel) { return pixel.a >= 128; })) return false;
    const auto is_clear = [&](Point pixel) { return picture.value_or(pixel, page_white).a < 128; };
    std::int64_t outline = 0;
    std::int64_t faded = 0;
    std::int64_t white = 0;
    for_each_point(picture.bounds(), [&](Point pixel) {
        if (is_clear(pixel) || std::ranges::none_of(sides_of(pixel), is_clear)) return;
        const int own = Contrast{picture[pixel], page_white}.strength();
        int ink = 0;
        for (const Point side : sides_of(pixel))
            ink = std::max(ink, Contrast{on_page(picture.value_or(side, transparent)), page_white}.strength());
        ++outline;
        faded += own > 4 && own * 3 < ink * 2 ? 1 : 0;
        white += std::max(own, ink) < 32 ? 1 : 0;
    });
    return faded * 3 > outline && white * 20 < outline;
}

void remove_fringe(Array2D<Colour>& picture, LogoBackground mode) {
    if (is_pixel_art(picture)) return;
    const Rect bounds = picture.bounds();
    Array2D<Colour> flattened{bounds};
    std::ranges::transform(picture.values(), flattened.values().begin(), on_page);
    const Background background{flattened};
    if (!background.white()) return;

    const Zones zones = zones_of(flattened, background, std::nullopt);
    PixelMask clear = mask_of(picture, [](Colour pixel) { return pixel.a < 128; });
    for_each_point(bounds, [&](Point pixel) {
        if (mode == LogoBackground::outer && zones.zones[pixel] != Zone::outside) clear[pixel] = 0;
    });
    // White further in is paint, since the picture would otherwise be clear there.
    const PixelMask near_clear = dilated(std::move(clear), edge_width(bounds) / 2);
    const Array2D<Colour> cut = without_background(flattened, background, zones);
    for_each_point(bounds, [&](Point pixel) { picture[pixel] = near_clear[pixel] != 0 ? cut[pixel] : picture[pixel]; });
}

}  // namespace sandglyph::detail
