#include "logo/background.hpp"

#include "base/blend.hpp"

#include <numeric>
#include <vector>

namespace sandglyph::detail {
namespace {

constexpr int tolerance = 14;  // levels

/// Points all round the picture. They lie inside any hairline frame, which screenshots and scans often have.
std::vector<Point> border_of(Rect bounds) {
    constexpr int per_side = 128;
    const Rect ring = grown(bounds, -std::min(std::min(bounds.width(), bounds.height()) / 100, 3));
    std::vector<Point> points;
    for (int i = 0; i < per_side; ++i) {
        const auto along = [&](std::int64_t length) { return static_cast<int>((length - 1) * i / (per_side - 1)); };
        const int x = ring.left + along(ring.width());
        const int y = ring.top + along(ring.height());
        points.insert(points.end(), {{x, ring.top}, {x, ring.bottom - 1}, {ring.left, y}, {ring.right - 1, y}});
    }
    return points;
}

/// The colour that most of `points` have. A logo that is cropped tightly can have more of the border than its
/// background does, so white counts for more.
Colour commonest_colour(const Array2D<Colour>& pixels, std::span<const Point> points) {
    std::vector<std::ptrdiff_t> votes;
    for (const Point point : points) {
        const auto alike = [&](Point other) {
            return Contrast{pixels[other], pixels[point]}.strength() <= tolerance / 2;
        };

        votes.push_back(std::ranges::count_if(points, alike) * (is_white(pixels[point]) ? 8 : 1));
    }
    // The winner may lie at the edge of the colours that voted for it, so their median is taken.
    const Colour winner = pixels[points[static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin())]];
    std::vector<Colour> voters;
    for (const Point point : points) {
        if (Contrast{pixels[point], winner}.strength() <= tolerance / 2) voters.push_back(pixels[point]);
    }
    std::ranges::stable_sort(voters, {}, [](Colour colour) { return colour.r + colour.g + colour.b; });
    return voters[voters.size() / 2];
}

}  // namespace

// The fit starts from one colour, and takes in more of the border for as long as that changes smoothly.
Background::Background(const Array2D<Colour>& pixels) : bounds_{pixels.bounds()} {
    constexpr int rounds = 12;
    const std::vector<Point> border = border_of(bounds_);
    const Colour start = commonest_colour(pixels, border);
    weights_ = {Terms{static_cast<float>(start.r)}, Terms{static_cast<float>(start.g)},
                Terms{static_cast<float>(start.b)}};
    const auto error_at = [&](Point point) { return Contrast{pixels[point], at(point)}.strength(); };

    std::vector<Point> inliers;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Point> next = border;
        std::erase_if(next, [&](Point point) { return error_at(point) > tolerance; });
        if (next.empty() || next == inliers) break;
        inliers = std::move(next);
        fit(pixels, inliers);
    }
    std::ranges::sort(inliers, {}, error_at);
    noise_ = error_at(inliers[inliers.size() * 9 / 10]);
    white_ = is_white(start);
    surrounds_ = inliers.size() * 100 >= border.size() * 85;
    // A JPEG rings where a logo comes close to the border, so not every point of a flat background is exact.
    const auto exact = [&](Point point) { return Contrast{pixels[point], start}.strength() <= (white_ ? 4 : 2); };
    flat_ = std::ranges::count_if(inliers, exact) * 10 >= std::ssize(inliers) * (white_ ? 6 : 8);
    if (std::ranges::all_of(inliers, [&](Point point) { return at(point) == start; })) only_colour_ = start;
    const std::size_t min_per_cent = white_ ? 11 : 30;
    // Patches of a photograph agree by chance, but never exactly.
    plain_ = inliers.size() * 100 >= border.size() * (noise_ <= 3 || flat_ ? min_per_cent : 70);
}

Background::Terms Background::terms_at(Point pixel) const {
    const float x = 2 * static_cast<float>(pixel.x - bounds_.left) / static_cast<float>(bounds_.width()) - 1;
    const float y = 2 * static_cast<float>(pixel.y - bounds_.top) / static_cast<float>(bounds_.height()) - 1;
    return {1, x, y, x * y, x * x, y * y};
}

Colour Background::surface_at(Point pixel) const {
    const Terms values = terms_at(pixel);
    const auto channel = [&](const Terms& weights) {
        return to_channel(std::inner_product(values.begin(), values.end(), weights.begin(), 0.0F));
    };
    return {channel(weights_[0]), channel(weights_[1]), channel(weights_[2])};
}

// Fits the surface by least squares, with Gauss-Jordan elimination. A little regularisation of all but the constant
// term keeps the surface flat where the samples leave it free, and the matrix positive definite, so that it needs no
// pivoting.
void Background::fit(const Array2D<Colour>& pixels, std::span<const Point> samples) {
    std::array<std::array<double, terms + 3>, terms> rows{};
    for (const Point sample : samples) {
        const Terms values = terms_at(sample);
        const Colour colour = pixels[sample];
        const std::array<std::uint8_t, 3> channels{colour.r, colour.g, colour.b};
        for (std::size_t i = 0; i < terms; ++i) {
            for (std::size_t j = 0; j < terms; ++j) rows[i][j] += static_cast<double>(values[i] * values[j]);
            for (std::size_t j = 0; j < 3; ++j) rows[i][terms + j] += static_cast<double>(values[i]) * channels[j];
        }
    }
    for (std::size_t i = 1; i < terms; ++i) rows[i][i] += i < 3 ? 0.02 : 1;
    for (std::size_t i = 0; i < terms; ++i) {
        for (std::size_t other = 0; other < terms; ++other) {
            const double factor = other == i ? 0 : rows[other][i] / rows[i][i];
            for (std::size_t j = 0; j < terms + 3; ++j) rows[other][j] -= factor * rows[i][j];
        }
    }
    for (std::size_t i = 0; i < terms; ++i) {
        for (std::size_t j = 0; j < 3; ++j) weights_[j][i] = static_cast<float>(rows[i][terms + j] / rows[i][i]);
    }
}

}  // namespace sandglyph::detail
