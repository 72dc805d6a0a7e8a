#include "logo/cut_out.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {
namespace {

constexpr int invisible = 8;        // alpha that counts as nothing
constexpr int faintest_seam = 176;  // alpha
constexpr int pixels_to_a_stray = 2000;
// Specks are told from the logo by their size in pixels, and their strength in levels.
constexpr int largest_noise = 4;
constexpr int noise_strength = 36;
constexpr int largest_dust = 39;
constexpr int faint_dust_strength = 56;

/// Whether a picture has real transparency. Rounded corners count, but not the stray clear pixel that some editors
/// leave, or the seam where two shapes of a drawing meet, which is three quarters opaque.
bool has_transparency(const Array2D<Colour>& picture) {
    const auto clear = std::ranges::count_if(picture.values(), [](Colour pixel) { return pixel.a < faintest_seam; });
    return std::int64_t{clear} * pixels_to_a_stray > std::ssize(picture.values());
}

/// Crops the clear hairline that an export can leave round a white page, and which would pass for transparency.
void crop_to_white_page(Array2D<Colour>& picture) {
    const Rect bounds = picture.bounds();
    const Rect page = grown(bounds, -2 - std::min(bounds.width(), bounds.height()) / 100);
    if (page.empty() || !is_white(picture[{page.left, page.top}]) ||
        !is_white(picture[{page.right - 1, page.bottom - 1}]))
        return;
    if (!has_transparency(picture)) return;
    Array2D<Colour> inside = cropped(picture, page);
    if (!has_transparency(inside)) picture = std::move(inside);
}

/// Removes dust, noise, and what is left of a hairline frame. They would become sand, and would keep the margins from
/// being trimmed.
void despeckle(Array2D<Colour>& logo, const Strengths& strengths) {
    const Rect inside_frame = grown(logo.bounds(), -3);
    const auto ink =
        static_cast<std::size_t>(std::ranges::count_if(logo.values(), [](Colour pixel) { return pixel.a != 0; }));
    const auto visible = [&](Point pixel) { return logo[pixel].a != 0; };
    const auto clear = [&](std::span<const Point> region) {
        for (const Point pixel : region) logo[pixel] = transparent;
    };
    for_each_region(logo.bounds(), visible, [&](std::span<const Point> region) {
        const auto is_inside = [&](Point pixel) { return contains(inside_frame, pixel); };
        const bool is_frame =
            inside_frame.width() > 100 && inside_frame.height() > 100 && std::ranges::none_of(region, is_inside);
        const bool is_noise = region.size() <= largest_noise && std::ranges::all_of(region, [&](Point pixel) {
                                  return strengths[pixel] < noise_strength;
                              });
        if (is_frame || is_noise) clear(region);
    });

    // The letters of a tagline and the dot of an i are as small as dust, but they have neighbours.
    const PixelMask near_ink =
        dilated(mask_of(logo, [](Colour pixel) { return pixel.a != 0; }), edge_width(logo.bounds()));
    const auto is_near_ink = [&](Point pixel) { return near_ink[pixel] != 0; };
    const auto is_faint = [&](Point pixel) { return strengths[pixel] < faint_dust_strength; };
    for_each_region(logo.bounds(), is_near_ink, [&](std::span<const Point> cluster) {
        const auto size = static_cast<std::size_t>(std::ranges::count_if(cluster, visible));
        if (size <= largest_dust && (size * 8000 < ink || (size * 200 < ink && std::ranges::all_of(cluster, is_faint))))
            clear(cluster);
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
    const std::optional<int> threshold = pixel_art ? options.logo_threshold.value_or(4) : options.logo_threshold;
    Array2D<Colour> restored;
    std::optional<Zones> zones;
    if (background.plain() || asked_for) {
        restored = threshold ? picture : without_artefacts(picture, background);
        zones = zones_of(restored, background, threshold);
    }
    if (!zones || (!asked_for && may_be_photograph(picture, background, *zones))) {
        doubt("has no plain background, so it is kept whole: --logo-background remove cuts it out");
        return std::nullopt;
    }

    if (mode == LogoBackground::outer) {
        for (Zone& zone : zones->zones.values()) zone = zone == Zone::outside ? zone : Zone::logo;
    }
    if (!asked_for && fill_painted_holes(*zones, background))
        doubt("keeps the parts inside it that have the background's colour: --logo-background remove opens them");
    picture = without_background(restored, background, *zones);
    if (!pixel_art) despeckle(picture, zones->strengths);
    return background.at({picture.bounds().left, picture.bounds().top});
}

}  // namespace

Array2D<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options, const OnDoubt& on_doubt,
                        bool* had_fringe) {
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
    if (mode != LogoBackground::keep) crop_to_white_page(picture);
    const bool has_background =
        mode == LogoBackground::remove || (mode != LogoBackground::keep && !has_transparency(picture));
    const bool removes_fringe = !has_background && mode != LogoBackground::keep;
    const bool is_fringed = (removes_fringe || had_fringe != nullptr) && has_fringe(picture);
    if (had_fringe != nullptr) *had_fringe = is_fringed;
    if (removes_fringe && is_fringed) remove_fringe(picture, mode);
    trim("it is all transparent");
    Colour plate = blend(options.top_colour, options.bottom_colour, full_weight / 2);
    if (has_background) {
        plate = remove_background(picture, options, on_doubt).value_or(plate);
        trim(options.logo_threshold ? "all of it is within the threshold of its background" : "it is all background");
    }
    return mode == LogoBackground::invert ? inverted(picture, plate) : picture;
}

}  // namespace sandglyph::detail
