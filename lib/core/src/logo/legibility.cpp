#include "logo/legibility.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "logo/background.hpp"

#include <cmath>

namespace sandglyph::detail {
namespace {

constexpr Colour light_ink{244, 242, 238};
constexpr Colour dark_ink{20, 20, 24};
/// A colour needs WCAG's 3 to 1, and a little more for the shading of the grains.
constexpr float plain_contrast = 3.2F;
/// With this much, a colour can still be made out.
constexpr float lenient_contrast = 2;

/// WCAG's relative luminance. A cubic stands for sRGB's curve, because `pow` differs between platforms.
float luminance_of(Colour colour) {
    const auto linear = [](int channel) {
        const float value = static_cast<float>(channel) / 255;
        return value * (value * (value * 0.305306F + 0.682171F) + 0.012523F);
    };
    return 0.2126F * linear(colour.r) + 0.7152F * linear(colour.g) + 0.0722F * linear(colour.b);
}

bool is_solid(Colour colour) {
    return colour.a >= 96;
}

bool is_light(Colour backdrop) {
    return luminance_of(backdrop) > 0.4F;
}

/// Logos are drawn for white paper, in yellow and silver too, so a light backdrop hides only what nearly matches it,
/// and white that is little lighter.
bool hides(Colour backdrop, Colour colour, float min_contrast) {
    if (!is_light(backdrop)) return contrast_ratio(colour, backdrop) < min_contrast;
    return Contrast{colour, backdrop}.strength() < 24 ||
           (is_white(opaque(colour)) && contrast_ratio(colour, backdrop) < 1.6F);
}

/// The logo at the size at which it is judged, where a hairline or a fringe no longer counts as its outline.
Array2D<Colour> thumbnail_of(const Array2D<Colour>& logo) {
    constexpr float pixels = 160 * 160;
    const Vec2 size = to_vec2(logo.bounds().width(), logo.bounds().height());
    const float scale = std::min(1.0F, std::sqrt(pixels / (size.x * size.y)));
    return resampled(logo,
                     {0, 0, std::max(1, round_to_int(size.x * scale)), std::max(1, round_to_int(size.y * scale))});
}

Colour mean_of(const Array2D<Colour>& picture) {
    return opaque(resampled(picture, {0, 0, 1, 1})[{0, 0}]);
}

/// Mixes a colour with a light or a dark ink. A grey is reversed, as a brand's own guide would have it, and a colour
/// moves only until it is clear. The nearer it was to `enough`, the less it moves, so that a gradient gets no step.
Colour clarified(Colour colour, Colour backdrop, float enough) {
    const float colourful = smoothstep(24, 56, static_cast<float>(chroma_of(colour)));
    // White alone would turn navy grey, so a colour is lightened toward a tint of its own hue.
    const auto brightest = static_cast<Weight>(std::max({colour.r, colour.g, colour.b, std::uint8_t{1}}));
    const auto vivid = std::bit_cast<Colour>(scaled(bits_of(colour) & ~alpha_bits, 255 * full_weight / brightest));
    const bool lightens = contrast_ratio(light_ink, backdrop) > contrast_ratio(dark_ink, backdrop);
    Colour ink = lightens ? blend(light_ink, vivid, weight_of(0.45F * colourful)) : dark_ink;
    ink.a = colour.a;
    const float clear = mix(15, 4.5F, colourful);
    const float wanted =
        mix(clear, 1.05F * enough, smoothstep(0.6F * enough, enough, contrast_ratio(colour, backdrop)));
    const auto is_short = [&](Weight weight) { return contrast_ratio(blend(colour, ink, weight), backdrop) < wanted; };
    Weight weight = 0;
    for (Weight step = full_weight / 2; step > 0; step /= 2) weight += is_short(weight + step) ? step : 0;
    return blend(colour, ink, weight + 1);
}

/// Gives another colour to the hidden parts of a logo that stand apart from the rest, as a wordmark does from its
/// symbol. Those that outline or shade other colours stay, since the drawing would become a negative.
Array2D<Colour> recoloured(Array2D<Colour> logo, Colour backdrop, float min_contrast) {
    const auto is_hidden = [&](Colour colour) { return hides(backdrop, colour, min_contrast); };
    const auto is_drawn = [&](Point pixel) { return logo[pixel].a != 0; };
    for_each_region(logo.bounds(), is_drawn, [&](std::span<const Point> piece) {
        int free = 0;
        int touching = 0;
        for (const Point pixel : piece) {
            const Colour colour = logo[pixel];
            if (!is_solid(colour) || !is_hidden(colour)) continue;
            for (const Point step : sides_of({0, 0})) {
                // This looks past the blend between two colours.
                const Colour beside = logo.value_or({pixel.x + 2 * step.x, pixel.y + 2 * step.y}, transparent);
                free += is_solid(beside) ? 0 : 1;
                touching += is_solid(beside) && Contrast{beside, colour}.strength() > 64 && !is_hidden(beside) ? 1 : 0;
            }
        }
        if (touching * 5 > free) return;
        for (const Point pixel : piece) {
            if (is_hidden(logo[pixel])) logo[pixel] = clarified(logo[pixel], backdrop, min_contrast);
        }
    });
    return logo;
}

/// A soft patch of light or of shade behind a logo. It runs round the whole logo, since a colour that is only just
/// hidden would get a ragged one, but not round colours that it would hide.
Array2D<Colour> halo_of(const Array2D<Colour>& shown, Colour colour) {
    const float radius = std::max(1.0F, 0.022F * std::sqrt(static_cast<float>(area_of(shown.bounds()))));
    const Rect bounds = grown(shown.bounds(), round_to_int(2 * radius) + 1);
    Array2D<float> distances{grown(bounds, 1), 2 * radius};
    for_each_point(shown.bounds(), [&](Point pixel) {
        if (is_solid(shown[pixel]) && contrast_ratio(shown[pixel], colour) > 2) distances[pixel] = 0;
    });
    sweep_both_ways(bounds, [&](Point pixel, int back) {
        constexpr float diagonal = 1.4F;
        const auto at = [&](int x, int y) { return distances[{pixel.x + x, pixel.y + y}]; };
        distances[pixel] = std::min(
            {at(0, 0), std::min(at(back, 0), at(0, back)) + 1, std::min(at(-1, back), at(1, back)) + diagonal});
    });
    Array2D<Colour> halo{bounds, colour};
    for_each_point(bounds, [&](Point pixel) {
        halo[pixel].a = to_channel(255 * smoothstep(saturate(2 - distances[pixel] / radius)));
    });
    return halo;
}

/// How a logo's thumbnail shows against one picture.
class Visibility {
public:
    Visibility(const Array2D<Colour>& thumbnail, const Array2D<Colour>& behind, float min_contrast) {
        const Array2D<Colour> backdrop = resampled(behind, thumbnail.bounds());
        const auto is_in_part = [&](Point pixel) { return is_solid(thumbnail[pixel]); };
        const auto is_hidden = [&](Point pixel) { return hides(backdrop[pixel], thumbnail[pixel], min_contrast); };
        on_light_ = is_light(mean_of(behind));
        for_each_region(thumbnail.bounds(), is_in_part, [&](std::span<const Point> part) {
            area_ += part.size();
            area_of_lost_parts_ += std::ranges::all_of(part, is_hidden) ? part.size() : 0;
        });
        for_each_point(thumbnail.bounds(), [&](Point pixel) {
            const Colour colour = thumbnail[pixel];
            int drop = 0;  // how far the alpha falls from this pixel to its neighbours
            for (const Point side : sides_of(pixel))
                drop += std::max(0, colour.a - thumbnail.value_or(side, transparent).a);
            outline_ += drop;
            if (drop == 0 || !is_hidden(pixel)) return;
            hidden_outline_ += drop;
            hidden_lightness_ += drop * static_cast<double>(luminance_of(colour) - 0.25F);
        });
    }

    /// A light backdrop may hide much of a silver rim with no harm, but not a pale word.
    [[nodiscard]] float hidden_fraction() const {
        if (on_light_ && loses_parts()) return 1;
        return static_cast<float>(hidden_outline_) / static_cast<float>(std::max<std::int64_t>(outline_, 1));
    }
    [[nodiscard]] bool legible() const { return !loses_parts() && hidden_fraction() < (on_light_ ? 0.5F : 0.15F); }
    /// This is above 0 if the colours that are hidden are mostly light, and below 0 if they are dark.
    [[nodiscard]] double hidden_lightness() const { return hidden_lightness_; }

private:
    /// Whether whole parts are hidden, such as the letters of a tagline, and not just a part's rim.
    [[nodiscard]] bool loses_parts() const { return area_of_lost_parts_ * 40 > area_; }

    bool on_light_ = false;
    std::size_t area_ = 0;
    std::size_t area_of_lost_parts_ = 0;
    std::int64_t outline_ = 0;
    std::int64_t hidden_outline_ = 0;
    double hidden_lightness_ = 0;
};

/// A photograph that was kept whole is meant to have dark parts.
bool is_whole_picture(const Array2D<Colour>& thumbnail) {
    const Colour mean = mean_of(thumbnail);
    return std::ranges::all_of(thumbnail.values(), [](Colour pixel) { return pixel.a == 255; }) &&
           std::ranges::any_of(thumbnail.values(), [&](Colour pixel) {
               return Contrast{pixel, mean}.strength() > 28;
           });
}

}  // namespace

float contrast_ratio(Colour a, Colour b) {
    const float ratio = (luminance_of(a) + 0.05F) / (luminance_of(b) + 0.05F);
    return std::max(ratio, 1 / ratio);
}

Colour backdrop_colour(const Options& options) {
    if (options.card) return *options.card;
    return blend(options.background_top, options.background_bottom, weight_of(options.position_y));
}

float hidden_fraction(const Array2D<Colour>& logo, Colour backdrop) {
    const Array2D<Colour> thumbnail = thumbnail_of(logo);
    if (is_whole_picture(thumbnail)) return 0;
    return Visibility{thumbnail, Array2D<Colour>{{0, 0, 1, 1}, backdrop}, plain_contrast}.hidden_fraction();
}

Colour legible_ink(Colour ink, Colour backdrop) {
    return contrast_ratio(ink, backdrop) < 3 ? clarified(ink, backdrop, 4.5F) : ink;
}

Array2D<Colour> legible_logo(const Array2D<Colour>& logo, Rect area, const BackdropSamples& behind,
                             ShapeFinish finish) {
    // A clean finish is asked for to get a brand's own colours.
    const float min_contrast = finish == ShapeFinish::clean ? lenient_contrast : plain_contrast;
    Array2D<Colour> shown = resampled(logo, area);
    const Array2D<Colour> thumbnail = thumbnail_of(logo);
    const auto always_legible = [&](const Array2D<Colour>& tried, float contrast) {
        return std::ranges::all_of(behind, [&](const auto& sample) {
            return Visibility{tried, sample, contrast}.legible();
        });
    };
    if (is_whole_picture(thumbnail) || always_legible(thumbnail, min_contrast)) return shown;

    // A halo changes a logo most, so it is spared wherever the colours can be made out at all.
    std::vector<Colour> backdrops(behind.size());
    std::ranges::transform(behind, backdrops.begin(), mean_of);
    const auto [darkest, lightest] = std::ranges::minmax(backdrops, {}, luminance_of);
    for (const Colour backdrop : {lightest, darkest}) {
        Array2D<Colour> tried = recoloured(shown, backdrop, min_contrast);
        if (always_legible(thumbnail_of(tried), lenient_contrast)) return tried;
        if (lightest == darkest) break;
    }
    double lightness = 0;
    for (const Array2D<Colour>& sample : behind)
        lightness += Visibility{thumbnail, sample, min_contrast}.hidden_lightness();
    Array2D<Colour> lit = halo_of(shown, lightness > 0 ? dark_ink : light_ink);
    lay_over(lit, shown);
    return lit;
}

}  // namespace sandglyph::detail
