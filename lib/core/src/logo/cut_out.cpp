#include "logo/cut_out.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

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
    const auto visible = [&](Point pixel) { return logo[pixel].a != 0; };
    for_each_region(logo.bounds(), visible, [&](std::span<const Point> region) {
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

/// Makes the background transparent, as far as the options ask or it is sure. Returns the colour that it removed.
std::optional<Colour> remove_background(Array2D<Colour>& picture, const Options& options, const OnDoubt& on_doubt) {
    const auto doubt = [&](const std::string& message) {
        if (on_doubt) on_doubt(message);
    };
    const LogoBackground mode = options.logo_background;
    const bool asked_for = mode != LogoBackground::detect || options.logo_threshold;
    const bool pixel_art = is_pixel_art(picture);
    flatten_checkerboard(picture);
    const Background background{picture};
    std::optional<Zones> zones;
    if (background.plain() || asked_for)
        zones = zones_of(picture, background, pixel_art ? options.logo_threshold.value_or(4) : options.logo_threshold);
    if (!zones || (!asked_for && may_be_photograph(picture, background, *zones))) {
        doubt("has no plain background, so it is kept whole: --logo-background remove cuts it out");
        return std::nullopt;
    }

    if (mode == LogoBackground::outer) std::ranges::replace(zones->zones.values(), Zone::hole, Zone::logo);
    if (!asked_for && fill_painted_holes(*zones))
        doubt("keeps the parts inside it that have the background's colour: --logo-background remove opens them");
    picture = without_background(picture, background, *zones);
    if (!pixel_art) despeckle(picture, background);
    return background.at({picture.bounds().left, picture.bounds().top});
}

}  // namespace

Array2D<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options, const OnDoubt& on_doubt) {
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
    const bool has_background =
        mode == LogoBackground::remove || (mode != LogoBackground::keep && !has_transparency(picture));
    trim("it is all transparent");
    Colour plate = blend(options.top_colour, options.bottom_colour, full_weight / 2);
    if (has_background) {
        plate = remove_background(picture, options, on_doubt).value_or(plate);
        trim(options.logo_threshold ? "all of it is within the threshold of its background" : "it is all background");
    }
    return mode == LogoBackground::invert ? inverted(picture, plate) : picture;
}

}  // namespace sandglyph::detail
