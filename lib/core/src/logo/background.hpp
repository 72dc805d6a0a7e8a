#pragma once

#include "base/array_2d.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// A difference between two colours, in levels.
struct Contrast {
    Contrast(Colour colour, Colour background)
        : r{colour.r - background.r}, g{colour.g - background.g}, b{colour.b - background.b} {}

    /// The difference in the channel that differs most.
    [[nodiscard]] int strength() const { return std::max({std::abs(r), std::abs(g), std::abs(b)}); }
    [[nodiscard]] int dot(Contrast other) const { return r * other.r + g * other.g + b * other.b; }

    /// The square of the distance from this to the nearest multiple of `other` that is not negative.
    [[nodiscard]] float square_distance_from_line(Contrast other) const {
        const auto along = static_cast<float>(std::max(0, dot(other)));
        return static_cast<float>(dot(*this)) - along * along / static_cast<float>(std::max(1, other.dot(other)));
    }

    int r;
    int g;
    int b;
};

/// How far a colour is from grey, in levels.
[[nodiscard]] inline int chroma_of(Colour colour) {
    return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

/// The brightness that JPEG keeps, of a colour or of a difference between two.
template <typename Rgb>
[[nodiscard]] float luma_of(Rgb colour) {
    return 0.299F * static_cast<float>(colour.r) + 0.587F * static_cast<float>(colour.g) +
           0.114F * static_cast<float>(colour.b);
}

/// Whether a colour is that of a blank page.
[[nodiscard]] inline bool is_white(Colour colour) {
    return std::min({colour.r, colour.g, colour.b, colour.a}) > 240;
}

/// What a logo lies on, as its picture's border shows it: one colour, or a smooth change such as a gradient or the
/// uneven light on paper.
class Background {
public:
    explicit Background(const Array2D<Colour>& pixels);

    [[nodiscard]] Colour at(Point pixel) const { return only_colour_ ? *only_colour_ : surface_at(pixel); }
    /// How far the border's pixels usually stray from `at`, in levels.
    [[nodiscard]] int noise() const { return noise_; }
    /// Whether enough of the border fits the background. A photograph's border does not.
    [[nodiscard]] bool plain() const { return plain_; }
    /// Whether nearly all of the border fits the background.
    [[nodiscard]] bool surrounds() const { return surrounds_; }
    /// Whether the background is one clean colour, as a drawing program makes it and a camera does not.
    [[nodiscard]] bool flat() const { return flat_; }
    [[nodiscard]] bool white() const { return white_; }

private:
    static constexpr std::size_t terms = 6;
    using Terms = std::array<float, terms>;

    [[nodiscard]] Terms terms_at(Point pixel) const;
    [[nodiscard]] Colour surface_at(Point pixel) const;
    void fit(const Array2D<Colour>& pixels, std::span<const Point> samples);

    Rect bounds_;
    std::array<Terms, 3> weights_{};     ///< the coefficients of a quadratic surface, for each channel
    std::optional<Colour> only_colour_;  ///< A flat background is far quicker without that surface.
    int noise_ = 0;
    bool plain_ = false;
    bool surrounds_ = false;
    bool flat_ = false;
    bool white_ = false;
};

/// If a picture's background is the grey checkerboard by which editors show transparency, paints it in one flat tone.
/// Any other picture is left as it is.
void flatten_checkerboard(Array2D<Colour>& picture);

}  // namespace sandglyph::detail
