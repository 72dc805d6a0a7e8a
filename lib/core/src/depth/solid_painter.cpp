#include "depth/solid_painter.hpp"

#include "ground/floor.hpp"

namespace sandglyph::detail {
namespace {

/// A ray may give two fragments: an edge that it grazes, and the surface behind.
constexpr int rays_at_once = batch_size / 2;

/// Follows the rays of a run of pixels through a solid, in that solid's own coordinates. Each pass moves every ray by
/// one step, so that the processor can work on many at once.
class Tracer {
public:
    Tracer(const Viewpoint& view, const Solid& solid)
        : view_{view}, solid_{solid}, eye_{solid.rotation.to_local(view.eye - solid.origin)} {}

    /// Sets the fragments' pixels, distances and covers, with the nearer of a pixel's two first.
    void trace(Point first, int count) {
        fragments.y = first.y;
        fragments.count = 0;
        constexpr int max_steps = 40;
        std::size_t active = aim(first, count);
        for (int step = 1; active > 0; ++step) {
            const std::size_t before = std::exchange(active, 0);
            for (std::size_t i = 0; i < before; ++i) {
                const std::uint8_t ray = active_[i];
                active_[active] = ray;
                active += advance(ray, first.x + ray, step == max_steps) ? 1U : 0U;
            }
        }
    }

    Fragments fragments;
    Vec3Batch local;
    TexelBatch form;

private:
    struct Graze {
        float gap;
        float distance;
    };

    /// Starts each ray where it enters the solid's box. Returns how many do.
    std::size_t aim(Point first, int count) {
        const Vec3 min = Vec3{static_cast<float>(solid_.cells.left), static_cast<float>(solid_.cells.top), 0} - eye_;
        const Vec3 max = Vec3{static_cast<float>(solid_.cells.right - 1), static_cast<float>(solid_.cells.bottom - 1),
                              solid_.depth} -
                         eye_;
        const Viewpoint view = view_;
        const Basis rotation = solid_.rotation;
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            const Vec3 way = rotation.to_local(view.ray(centre_of({first.x + static_cast<int>(i), first.y})));
            const auto inverse = [](float value) { return 1 / (std::abs(value) < 1e-9F ? 1e-9F : value); };
            const Vec3 per_way{inverse(way.x), inverse(way.y), inverse(way.z)};
            const Vec3 one = min * per_way;
            const Vec3 other = max * per_way;
            distances_[i] = std::max(std::max(std::min(one.x, other.x), std::min(one.y, other.y)),
                                     std::max(std::min(one.z, other.z), view.nearest));
            ends_[i] = std::min(std::min(std::max(one.x, other.x), std::max(one.y, other.y)), std::max(one.z, other.z));
            ways_.set(i, way);
            const float sideways = length_of({way.x, way.y});
            per_sideways_[i] = 1 / (sideways + 0.02F);
            per_inward_[i] = 1 / (std::abs(way.z) + 1.2F * sideways);
            // An edge is as soft as a pixel is wide, or as the lens makes it.
            softness_[i] =
                std::min(distances_[i] * view.per_focal_length * (1.15F + 0.9F * view.blur_at(distances_[i])), 2.0F);
            grazes_[i] = no_surface;
        }
        std::size_t active = 0;
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            active_[active] = static_cast<std::uint8_t>(i);
            active += distances_[i] < ends_[i] ? 1U : 0U;
        }
        return active;
    }

    /// Returns whether the ray goes on.
    bool advance(std::size_t ray, int x, bool is_last_step) {
        constexpr float touching = 0.1F;
        constexpr float touching_face = 0.5F;
        const float distance = distances_[ray];
        const Vec3 at = eye_ + ways_[ray] * distance;
        const Relief::Form here = form_at(at);
        const float beside = here[Relief::distance];
        const float before =
            std::max(here[Relief::front] * solid_.depth - at.z, at.z - here[Relief::back] * solid_.depth);
        const float gap = std::max(beside - touching, before - touching_face);
        if (gap <= 0) {
            add(ray, x, distance, 1, here);
            return false;
        }
        const float softness = softness_[ray];
        const float clear = before > touching_face ? beside - softness : std::max(beside, 0.25F);
        distances_[ray] += std::max(clear * per_sideways_[ray], before * per_inward_[ray]);
        const bool goes_on = distances_[ray] < ends_[ray] && !is_last_step;
        if (gap < std::min(softness, grazes_[ray])) {
            grazes_[ray] = gap;
            graze_distances_[ray] = distance;
        }
        if (grazes_[ray] < softness && grazes_[ray] >= 0 && (gap > softness || !goes_on)) {
            const float grazed = graze_distances_[ray];
            add(ray, x, grazed, 1 - grazes_[ray] / softness, form_at(eye_ + ways_[ray] * grazed));
            grazes_[ray] = -1;
        }
        return goes_on;
    }

    [[nodiscard]] Relief::Form form_at(Vec3 point) const {
        const Array2D<Relief::Form>& map = solid_.relief->form();
        return bilinear(map, tap_at(map.bounds(), {point.x, point.y}));
    }

    void add(std::size_t ray, int x, float distance, float cover, const Relief::Form& here) {
        const std::size_t i = fragments.count++;
        fragments.x[i] = x;
        fragments.distance[i] = distance;
        fragments.cover[i] = cover;
        local.set(i, eye_ + ways_[ray] * distance);
        for (std::size_t channel = 0; channel < here.size(); ++channel) form[channel][i] = here[channel];
    }

    const Viewpoint& view_;
    const Solid& solid_;
    Vec3 eye_;
    Batch<std::uint8_t> active_;
    Vec3Batch ways_;
    Batch<float> distances_;
    Batch<float> ends_;
    Batch<float> per_sideways_;
    Batch<float> per_inward_;
    Batch<float> softness_;
    Batch<float> grazes_;  ///< the least gap by which each ray has missed so far, or -1 once that edge is a fragment
    Batch<float> graze_distances_;
};

}  // namespace

SolidPainter::SolidPainter(Grid grid, const Options& options)
    : random_{options.seed, Stream::texture},
      point_{point_size(grid.cells())},
      floor_{options.stage == ShapeStage::ground ? static_cast<float>(floor_row(grid.cells(), options)) : no_surface},
      texture_{std::min(options.texture / 0.03F, 2.0F)},
      strata_{options.surface == Surface::plain ? 0.0F : 1},
      shine_strength_{options.shine} {}

void SolidPainter::set_shine(const Shine& shine, float tick_fraction) {
    shine_ = shine.shows() ? 0.9F * shine_strength_ : 0;
    if (!shine.shows()) return;
    const Rect area = shine.area();
    const float width = 0.14F * static_cast<float>(area.width()) + 1;
    shine_centre_ = mix(static_cast<float>(area.left) + 0.3F * static_cast<float>(area.top) - width,
                        static_cast<float>(area.right) + 0.3F * static_cast<float>(area.bottom) + width,
                        shine.position(tick_fraction));
    per_shine_width_ = 1 / width;
}

void SolidPainter::paint(const Shot& shot, const Solid& solid, Rect area) const {
    const Vec3 min{static_cast<float>(solid.cells.left), static_cast<float>(solid.cells.top), 0};
    const Vec3 max{static_cast<float>(solid.cells.right), static_cast<float>(solid.cells.bottom), solid.depth};
    area = overlap(area, shot.view.pixels_of(min, max, solid.origin, solid.rotation));
    if (area.empty()) return;
    Tracer tracer{shot.view, solid};
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; x += rays_at_once) {
            vectorised([&] { tracer.trace({x, y}, std::min(rays_at_once, area.right - x)); });
            if (tracer.fragments.count == 0) continue;
            vectorised([&] { shade(shot, solid, tracer.fragments, tracer.local, tracer.form); });
            shot.draw(tracer.fragments);
        }
    }
}

inline void SolidPainter::shade(const Shot& shot, const Solid& solid, Fragments& fragments, const Vec3Batch& local,
                                const TexelBatch& form) const {
    const std::size_t count = fragments.count;
    const SolidPainter self = *this;
    const Solid own = solid;
    TexelBatch skin;
    sample(skin, solid.relief->skin(), count, [&](std::size_t i) { return Vec2{local.x[i], local.y[i]}; });

    Vec3Batch normals;  // in the solid's coordinates
    Batch<float> walled;
    Batch<float> openness;
    for (std::size_t i = 0; i < count; ++i) {
        const float behind_front = local.z[i] - form[Relief::front][i] * own.depth;
        const float before_back = form[Relief::back][i] * own.depth - local.z[i];
        const float inward = std::min(behind_front, before_back);
        walled[i] = smoothstep(0, 1.5F, inward) * saturate(8 * (form[Relief::distance][i] - Relief::inside));
        const Vec3 face{skin[Relief::slope_x][i] * own.depth, skin[Relief::slope_y][i] * own.depth,
                        behind_front < before_back ? -1.0F : 1};
        const Vec3 wall{skin[Relief::wall_x][i], skin[Relief::wall_y][i], 0};
        normals.set(i, normalised(mix(normalised(face), normalised(wall), walled[i])));
        const float hidden =
            walled[i] * saturate(inward * (0.04F / self.point_)) * saturate(2.4F * skin[Relief::crowding][i] - 0.7F);
        openness[i] = 1 - 0.85F * hidden;
    }
    for (std::size_t i = 0; i < count; ++i) {
        fragments.position.set(i, own.origin + own.rotation.to_world(local[i]));
        fragments.normal.set(i, own.rotation.to_world(normals[i]));
    }
    shot.find_shadows(fragments);

    const Viewpoint view = shot.view;
    const Daylight daylight = shot.light;
    const float per_point = 1 / point_;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 at =
            (local[i] - Vec3{static_cast<float>(own.shift.x), static_cast<float>(own.shift.y), 0}) * per_point;
        const Vec3 normal = normals[i];
        const bool is_side = walled[i] > 0.5F && std::abs(normal.x) > std::abs(normal.y);
        const bool is_top = walled[i] > 0.5F && !is_side;
        const Vec2 flat{is_side ? at.z : at.x, is_top ? 0.5F * at.z : at.y};
        // Detail that is finer than a pixel or than the lens's blur would only flicker.
        const float footprint = fragments.distance[i] * view.per_focal_length * per_point *
                                (1 + 1.2F * view.blur_at(fragments.distance[i]));
        const float worn = form[Relief::wear][i];
        const Vec3 fine = noise3(self.random_, Vec2{0.62F * flat.x + 0.3F * flat.y, 0.62F * flat.y - 0.3F * flat.x}) *
                          (self.texture_ * saturate(1.7F - 0.6F * footprint));
        const Vec3 coarse =
            noise3(self.random_, Vec2{0.19F * flat.x - 0.08F * flat.y, 0.19F * flat.y + 0.08F * flat.x}) *
            (self.texture_ * saturate(1.6F - 0.2F * footprint));
        const Vec3 beds =
            noise3(self.random_, {0.004F * (at.x + at.z), 0.085F * (at.y + 0.06F * at.x) + 0.12F * coarse.z}) *
            self.strata_;
        const Vec3 bumps = fine * (0.13F + 0.2F * worn) + coarse * (0.035F + 0.42F * worn + 0.05F * walled[i]) +
                           Vec3{0, beds.y * (0.05F + 0.3F * walled[i]), 0};
        const Vec3 albedo = Vec3{skin[Relief::red][i], skin[Relief::green][i], skin[Relief::blue][i]} *
                            (Vec3{1, 1, 1} + Vec3{0.08F, 0.12F, 0.17F} * (beds.x + 0.9F * fine.z + 0.3F * coarse.z));
        const Vec3 position = fragments.position[i];
        const float by_floor = saturate(1 - (self.floor_ - position.y) * (per_point / 50));
        const float shining =
            saturate(1 - std::abs(position.x + 0.3F * position.y - self.shine_centre_) * self.per_shine_width_);
        const Vec3 light = daylight.on(normalised(own.rotation.to_world(normal + bumps)), fragments.sunlit[i],
                                       openness[i] * (1 - 0.5F * by_floor * by_floor));
        fragments.light.set(i, albedo * light * (1 + self.shine_ * smoothstep(shining)));
    }
}

}  // namespace sandglyph::detail
