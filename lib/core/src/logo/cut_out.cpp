#include "logo/cut_out.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "logo/matte.hpp"
#include "logo/pixels.hpp"
#include "logo/regions.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {
namespace {

constexpr int invisible = 8;  // alpha that counts as nothing

/// Whether a picture has real transparency. Rounded corners count, but not the stray clear pixel that some editors
/// leave.
bool has_transparency(const Array2D<Colour>& picture) {
    const std::int64_t clear = std::ranges::count_if(picture.values(), [](Colour pixel) { return pixel.a < 200; });
    return clear * 2000 > std::ssize(picture.values());
}

/// Removes dust, noise, and what is left of a hairline frame. They would become sand, and would keep the margins from
/// being trimmed.
void despeckle(Array2D<Colour>& logo, const Background& background) {
    const Rect inside_frame = grown(logo.bounds(), -3);
    const auto ink =
        static_cast<std::size_t>(std::ranges::count_if(logo.values(), [](Colour pixel) { return pixel.a != 0; }));
    for_each_region(logo, 0, [&](std::span<const Point> region) {
        const auto faint = [&](Point pixel) { return Contrast{logo[pixel], background.at(pixel)}.strength() < 56; };
        const bool speck = region.size() < 40 && (region.size() * 8000 < ink ||
                                                  (region.size() * 200 < ink && std::ranges::all_of(region, faint)));
        const bool frame = inside_frame.width() > 100 && inside_frame.height() > 100 &&
                           std::ranges::none_of(region, [&](Point pixel) { return contains(inside_frame, pixel); });
        if (!speck && !frame) return;
        for (const Point pixel : region) logo[pixel] = transparent;
    });
}

/// A plate a little larger than the logo, with the logo as a hole in it.
Array2D<Colour> inverted(const Array2D<Colour>& logo, Colour plate) {
    const Rect bounds = logo.bounds();
    Array2D<Colour> result = cropped(logo, grown(bounds, 1 + std::min(bounds.width(), bounds.height()) / 7));
    for (Colour& pixel : result.values()) pixel = {plate.r, plate.g, plate.b, static_cast<std::uint8_t>(255 - pixel.a)};
    return result;
}

}  // namespace

Array2D<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options) {
    check_logo_size(size);
    if (pixels.size() != area_of(rect_of(size))) throw Error{"the number of pixels does not match their size"};
    Array2D<Colour> picture{rect_of(size)};
    std::ranges::copy(pixels, picture.values().begin());
    const auto trim = [&](const char* cause) {
        const Rect bounds = visible_bounds(picture, invisible);
        if (bounds.empty()) throw Error{std::string{"the picture is blank: "} + cause};
        if (bounds != picture.bounds()) picture = cropped(picture, bounds);
    };

    const LogoBackground mode = options.logo_background;
    const bool removal_asked_for =
        mode == LogoBackground::remove || mode == LogoBackground::outer || options.logo_threshold;
    const bool has_background =
        mode == LogoBackground::remove || (mode != LogoBackground::keep && !has_transparency(picture));
    trim("it is all transparent");
    Colour plate = blend(options.top_colour, options.bottom_colour, full_weight / 2);
    if (has_background) {
        const Background background{picture};
        if (background.plain() || removal_asked_for || mode == LogoBackground::invert) {
            plate = background.at({picture.bounds().left, picture.bounds().top});
            picture = without_background(picture, background, options);
            despeckle(picture, background);
            trim(options.logo_threshold ? "all of it is within the threshold of its background"
                                        : "it is all background");
        }
    }
    return mode == LogoBackground::invert ? inverted(picture, plate) : picture;
}

}  // namespace sandglyph::detail
