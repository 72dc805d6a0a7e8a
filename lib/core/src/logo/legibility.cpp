#include "logo/legibility.hpp"

#include "base/blend.hpp"
#include "logo/regions.hpp"

#include <array>
#include <numeric>

namespace sandglyph::detail {
namespace {

constexpr float least_contrast = 62;  // levels of brightness

float luma_of(Colour colour) {
    return 0.3F * static_cast<float>(colour.r) + 0.59F * static_cast<float>(colour.g) +
           0.11F * static_cast<float>(colour.b);
}

float chroma_of(Colour colour) {
    return static_cast<float>(std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b}));
}

/// Judges and changes how well colours are seen against one background colour.
class ContrastModel {
public:
    explicit ContrastModel(Colour colour)
        : colour_{colour}, luma_{luma_of(colour)}, direction_{luma_ < 128 ? 1.0F : -1.0F} {}

    /// How well a colour is seen. Hue helps, but less than brightness does.
    [[nodiscard]] float contrast(Colour colour) const {
        const float lighter = luma_of(colour) - luma_;
        const auto tint = [&](int own, int behind) { return std::abs(static_cast<float>(own - behind) - lighter); };
        const float hue = std::max({tint(colour.r, colour_.r), tint(colour.g, colour_.g), tint(colour.b, colour_.b)});
        return std::abs(lighter) + 0.25F * hue;
    }

    [[nodiscard]] bool hides(Colour colour) const { return contrast(colour) < least_contrast; }

    /// Moves a colour well away from the background's brightness. A grey goes nearly to the far end of the scale, and a
    /// strong colour only until it is clear.
    [[nodiscard]] Colour flipped(Colour colour) const {
        const float room = direction_ > 0 ? 244 - luma_ : luma_ - 24;
        const float wanted = mix(room - 0.6F * contrast(colour), 2 * least_contrast, saturate(chroma_of(colour) / 80));
        return shifted(colour, wanted - contrast(colour));
    }

    /// Moves a colour just far enough from the background's brightness to be seen. Shades stay apart and in their
    /// order.
    [[nodiscard]] Colour raised(Colour colour) const {
        return shifted(colour, least_contrast * saturate(1 - contrast(colour) / (2.2F * least_contrast)));
    }

private:
    [[nodiscard]] Colour shifted(Colour colour, float levels) const {
        const auto channel = [&](int value) { return to_channel(static_cast<float>(value) + direction_ * levels); };
        return {channel(colour.r), channel(colour.g), channel(colour.b), colour.a};
    }

    Colour colour_;
    float luma_;
    float direction_;  ///< 1 if lightening a colour moves it away from the background, and else -1
};

struct WeightedFraction {
    float part = 0;
    float whole = 0;

    void add(bool counts, float weight) {
        part += counts ? weight : 0;
        whole += weight;
    }
    [[nodiscard]] bool above(float fraction) const { return part > fraction * whole; }
};

}  // namespace

void make_legible(Array2D<Colour>& logo, Colour background) {
    const ContrastModel model{background};
    const auto is_clear = [&](Point pixel) { return !contains(logo.bounds(), pixel) || logo[pixel].a < 128; };
    for_each_region(logo, 0, [&](std::span<const Point> region) {
        WeightedFraction hidden;
        WeightedFraction hidden_outline;
        WeightedFraction not_monochrome;  // the pixels that are in colour, or as bright as paper
        for (const Point pixel : region) {
            const bool lost = model.hides(logo[pixel]);
            hidden.add(lost, static_cast<float>(logo[pixel].a));
            not_monochrome.add(chroma_of(logo[pixel]) > 40 || model.contrast(logo[pixel]) > 205,
                               static_cast<float>(logo[pixel].a));
            if (!is_clear(pixel) && std::ranges::any_of(sides_of(pixel), is_clear)) hidden_outline.add(lost, 1);
        }
        // A photograph that was kept whole is meant to have dark parts.
        if (region.size() == area_of(logo.bounds()) && !hidden.above(0.97F)) return;
        // A drawing in one ink is flipped whole, because its greys are that ink thinned.
        if (hidden.above(0.97F) || (hidden.above(0.3F) && !not_monochrome.above(0.04F))) {
            for (const Point pixel : region) logo[pixel] = model.flipped(logo[pixel]);
        } else if (hidden_outline.above(0.12F) && hidden.above(0.08F)) {
            for (const Point pixel : region) logo[pixel] = model.raised(logo[pixel]);
        }
    });
}

void shade_detail(Array2D<Colour>& painted, const Array2D<Colour>& logo) {
    std::array<std::uint64_t, 256> cover{};
    for (const Colour pixel : logo.values()) cover.at(to_channel(luma_of(pixel))) += pixel.a;
    std::partial_sum(cover.begin(), cover.end(), cover.begin());
    const std::uint64_t half = cover.back() / 2;
    const auto median = static_cast<float>(std::ranges::lower_bound(cover, half) - cover.begin());
    for_each_point(logo.bounds(), [&](Point pixel) {
        Colour& colour = painted[pixel];
        const float difference = saturate(std::abs(luma_of(logo[pixel]) - median) / 140);
        colour = blend(colour, {0, 0, 0, colour.a}, weight_of(0.68F * difference));
    });
}

}  // namespace sandglyph::detail
