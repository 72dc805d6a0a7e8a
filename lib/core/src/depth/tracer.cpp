#include "depth/tracer.hpp"

namespace sandglyph::detail {

struct Tracer::Rays {
    /// Drops those that do not go on.
    void keep(const Batch<int>& goes_on) {
        const std::size_t before = count;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < before; ++i) {
            x[kept] = x[i];
            distance[kept] = distance[i];
            end[kept] = end[i];
            graze[kept] = graze[i];
            graze_distance[kept] = graze_distance[i];
            kept += static_cast<std::size_t>(goes_on[i]);
        }
        count = kept;
    }

    std::size_t count = 0;
    Batch<int> x;
    Batch<float> distance;
    Batch<float> end;
    /// The most that an edge which it has missed covers of its pixel, or -1 once that edge is a fragment.
    Batch<float> graze;
    Batch<float> graze_distance;
};

Tracer::Tracer(const Viewpoint& view, const Solid& solid)
    : view_{view},
      form_{&solid.relief->form()},
      depth_{solid.depth},
      eye_{solid.rotation.to_local(view.eye - solid.origin)},
      first_way_{solid.rotation.to_local(view.ray(centre_of({0, 0})))},
      way_across_{solid.rotation.to_local(view.axes.x * view.per_focal_length)},
      way_down_{solid.rotation.to_local(view.axes.y * view.per_focal_length)},
      min_{solid.min() - eye_},
      max_{solid.max() - eye_} {}

void Tracer::trace(Fragments& fragments, Point first, int count) const {
    fragments.y = first.y;
    fragments.count = 0;
    vectorised([tracer = *this, &fragments, first, count] {
        constexpr int max_steps = 40;
        Rays rays;
        tracer.aim(rays, first, count);
        for (int step = 1; rays.count > 0; ++step) tracer.advance(rays, fragments, step == max_steps);
    });
}

// Each ray starts where it enters the box.
inline void Tracer::aim(Rays& rays, Point first, int count) const {
    rays.count = static_cast<std::size_t>(count);
    Batch<int> enters;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        rays.x[i] = first.x + static_cast<int>(i);
        const Vec3 way = way_of(rays.x[i], first.y);
        const auto inverse = [](float value) { return 1 / (std::abs(value) < 1e-9F ? 1e-9F : value); };
        const Vec3 per_way{inverse(way.x), inverse(way.y), inverse(way.z)};
        const Vec3 one = min_ * per_way;
        const Vec3 other = max_ * per_way;
        rays.distance[i] = std::max(std::max(std::min(one.x, other.x), std::min(one.y, other.y)),
                                    std::max(std::min(one.z, other.z), view_.nearest));
        rays.end[i] = std::min(std::min(std::max(one.x, other.x), std::max(one.y, other.y)), std::max(one.z, other.z));
        rays.graze[i] = 0;
        rays.graze_distance[i] = 0;
        enters[i] = rays.distance[i] < rays.end[i] ? 1 : 0;
    }
    rays.keep(enters);
}

inline void Tracer::advance(Rays& rays, Fragments& fragments, bool is_last_step) const {
    constexpr float touching = 0.1F;
    constexpr float touching_face = 0.5F;
    const std::size_t count = rays.count;
    const int y = fragments.y;
    ChannelBatch<4> form;
    sample(form, *form_, count, [&](std::size_t i) {
        const Vec3 at = eye_ + way_of(rays.x[i], y) * rays.distance[i];
        return Vec2{at.x, at.y};
    });
    Batch<int> goes_on;
    Batch<float> covers;
    Batch<float> found_at;
    const float reach = is_last_step ? 0 : 1;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 way = way_of(rays.x[i], y);
        const float distance = rays.distance[i];
        const float z = eye_.z + way.z * distance;
        const float beside = form[Relief::distance][i];
        const float before = std::max(form[Relief::front][i] * depth_ - z, z - form[Relief::back][i] * depth_);
        // Most rays start just before the face, and need no second look.
        const float tolerance = beside < Relief::inside + 0.01F ? 3 * touching_face : touching_face;
        const float gap = std::max(beside - touching, before - tolerance);
        const float sideways = length_of({way.x, way.y});
        const float inward = std::max(before, 0.0F) / (std::abs(way.z) + 1.2F * sideways);
        // An edge is as soft as a pixel is wide, or as the lens makes it.
        const float softness = std::min(1.1F * view_.footprint_at(distance), 2.0F);
        const float clear = before > touching_face ? beside - softness : std::max(beside, 0.25F);
        const float next = distance + std::max(clear / (sideways + 0.02F), inward);
        const float cover = 1 - gap / softness;
        const float earlier = rays.graze[i];
        const float graze = earlier < 0 ? earlier : std::max(cover, earlier);
        // A thin, soft stroke is lit as the face is, and not as the wall that the ray then drifts along.
        const float graze_distance =
            graze > (2 - form[Relief::back][i]) * std::abs(earlier) ? distance : rays.graze_distance[i];
        const bool ends = next >= reach * rays.end[i];
        const float passed = cover < 0 || ends ? graze : 0;
        covers[i] = gap <= 0 ? 1 : passed;
        found_at[i] = gap <= 0 ? distance + inward : graze_distance;
        goes_on[i] = gap <= 0 || ends ? 0 : 1;
        rays.distance[i] = next;
        rays.graze[i] = passed > 0 ? -1 : graze;
        rays.graze_distance[i] = graze_distance;
    }
    std::size_t found = fragments.count;
    for (std::size_t i = 0; i < count; ++i) {
        fragments.x[found] = rays.x[i];
        fragments.distance[found] = found_at[i];
        fragments.cover[found] = covers[i];
        found += covers[i] > 0 ? 1U : 0U;
    }
    fragments.count = found;
    rays.keep(goes_on);
}

}  // namespace sandglyph::detail
