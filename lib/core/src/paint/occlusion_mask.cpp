#include "paint/occlusion_mask.hpp"

namespace sandglyph::detail {

// A cube's outline is three strips crossed, one along each of its axes.
void OcclusionMask::reset(const Projection& projection, Size picture) {
    // The slack exceeds the error of rounding a centre, so that neighbours leave no gap.
    constexpr float slack = 0.2F;
    const std::array axes{projection.along({1, 0, 0}), projection.along({0, 1, 0}), projection.along({0, 0, 1})};
    const auto half_extent = [&](Vec2 normal) {
        float sum = 0;
        for (const Vec2 axis : axes) sum += std::abs(dot(axis, normal));
        return sum / 2 + slack * length_of(normal);
    };
    picture_ = picture;
    extent_ = {half_extent({1, 0}), half_extent({0, 1})};
    std::ranges::transform(axes, strips_.begin(), [&](Vec2 axis) {
        const float half = half_extent({axis.y, -axis.x}) + 1e-9F;
        return Vec2{axis.y / half, -axis.x / half};
    });
    reach_ = static_cast<int>(half_extent({0, 1})) + 1;
    covered_.reset({0, 0, picture.width / 8 + 8, picture.height}, 0);
    spans_.reset({-reach_, 0, reach_ + 1, subpixels * subpixels}, {});
    for_each_point(spans_.bounds(), [&](Point entry) {
        const Point subpixel{entry.y % subpixels, entry.y / subpixels};
        const Vec2 middle = centre_of(subpixel) / subpixels;
        const float y = static_cast<float>(entry.x) + 0.5F - middle.y;
        if (std::abs(y) > half_extent({0, 1})) return;
        float right = half_extent({1, 0});
        float left = -right;
        for (const Vec2 axis : axes) {
            if (std::abs(axis.y) < 1e-3F) continue;
            const float half = half_extent({axis.y, -axis.x}) / std::abs(axis.y);
            left = std::max(left, y * axis.x / axis.y - half);
            right = std::min(right, y * axis.x / axis.y + half);
        }
        if (left < right) spans_[entry] = {round_to_int(middle.x + left), round_to_int(middle.x + right)};
    });
}

}  // namespace sandglyph::detail
