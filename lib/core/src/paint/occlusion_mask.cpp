#include "paint/occlusion_mask.hpp"

#include "base/vectorised.hpp"
#include "paint/pixel_groups.hpp"

namespace sandglyph::detail {
namespace {

/// As many bits as one load holds, wherever in a byte they start.
constexpr int bits_at_once = 56;

std::uint64_t bits_from(int first, int end) {
    return ((std::uint64_t{1} << std::min(end - first, bits_at_once)) - 1) << (first % 8);
}

}  // namespace

// A cube's outline is three strips crossed, one along each of its axes.
void OcclusionMask::reset(const Projection& projection, Size picture) {
    // The slack exceeds the error of rounding a centre, so that neighbours leave no gap.
    constexpr float slack = 0.2F;
    const std::array axes{projection.along({1, 0, 0}), projection.along({0, 1, 0}), projection.along({0, 0, 1})};
    const auto half_extent = [&](Vector normal) {
        float sum = 0;
        for (const Vector axis : axes) sum += std::abs(axis.x * normal.x + axis.y * normal.y);
        return sum / 2 + slack * length_of(normal);
    };
    picture_ = picture;
    reach_ = static_cast<int>(half_extent({0, 1})) + 1;
    covered_.reset({0, 0, picture.width / 8 + 8, picture.height}, 0);
    spans_.reset({-reach_, 0, reach_ + 1, subpixels * subpixels}, {});
    for_each_point(spans_.bounds(), [&](Point entry) {
        const Point subpixel{entry.y % subpixels, entry.y / subpixels};
        const Vector middle{(static_cast<float>(subpixel.x) + 0.5F) / subpixels,
                            (static_cast<float>(subpixel.y) + 0.5F) / subpixels};
        const float y = static_cast<float>(entry.x) + 0.5F - middle.y;
        if (std::abs(y) > half_extent({0, 1})) return;
        float right = half_extent({1, 0});
        float left = -right;
        for (const Vector axis : axes) {
            if (std::abs(axis.y) < 1e-3F) continue;
            const float half = half_extent({axis.y, -axis.x}) / std::abs(axis.y);
            left = std::max(left, y * axis.x / axis.y - half);
            right = std::min(right, y * axis.x / axis.y + half);
        }
        if (left < right) spans_[entry] = {round_to_int(middle.x + left), round_to_int(middle.x + right)};
    });
}

template <typename Visit>
bool OcclusionMask::any_row(Vector middle, Visit&& visit) const {
    const Point pixel{floor_to_int(middle.x), floor_to_int(middle.y)};
    const auto subpixel_of = [](float within) { return std::min(static_cast<int>(within * subpixels), subpixels - 1); };
    const Span* const spans = &spans_[{
        0, subpixel_of(middle.y - to_vector(pixel).y) * subpixels + subpixel_of(middle.x - to_vector(pixel).x)}];
    for (int y = std::max(pixel.y - reach_, 0), end = std::min(pixel.y + reach_ + 1, picture_.height); y < end; ++y) {
        const Span span = spans[y - pixel.y];
        if (visit(y, std::max(pixel.x + span.left, 0), std::min(pixel.x + span.right, picture_.width))) return true;
    }
    return false;
}

bool OcclusionMask::shows(Vector middle) const {
    return any_row(middle, [&](int y, int left, int right) {
        for (int x = left; x < right; x += bits_at_once) {
            if ((bits_from(x, right) & ~load_eight(&covered_[{x / 8, y}])) != 0) return true;
        }
        return false;
    });
}

void OcclusionMask::mark(Vector middle) {
    any_row(middle, [&](int y, int left, int right) {
        for (int x = left; x < right; x += bits_at_once) {
            const std::uint64_t eight = load_eight(&covered_[{x / 8, y}]) | bits_from(x, right);
            std::memcpy(&covered_[{x / 8, y}], &eight, sizeof eight);
        }
        return false;
    });
}

void OcclusionMask::tint(Array2D<Colour>& pixels, Vector middle, Colour colour) const {
    vectorised([&, ink = bits_of(opaque(colour)), weight = opacity_of(colour)] {
        any_row(middle, [&](int y, int left, int right) {
            for_each_in_groups(pixels, y, left, right,
                               [=](std::uint32_t pixel, int x) { return blend(pixel, ink, x < right ? weight : 0); });
            return false;
        });
    });
}

}  // namespace sandglyph::detail
