#include "depth/dust_painter.hpp"

namespace sandglyph::detail {

DustPainter::DustPainter(Grid grid, const Options& options)
    : random_{options.seed, Stream::dust},
      grid_{grid.cells()},
      point_{point_size(grid_)},
      wind_{std::clamp(0.3F * options.wind, -220.0F, 220.0F) / ticks_per_second},
      scale_{1 / std::max(1.0F, 4 * point_size(grid.canvas))},
      is_bed_{options.stage == ShapeStage::bed} {
    cloud_.reserve(area_of(grown(Viewpoint{grid, options, 0, scale_}.picture, 3)));
}

void DustPainter::prepare(const Shot& shot, const SandView& sand, float depth) {
    area_ = {};
    if (sand.dust.empty()) return;
    plane_ = is_bed_ ? -70 * point_ : depth / 2;
    const Rect nodes = grown(sand.dust.used(), 1);
    const auto corner = [&](int x, int y) {
        const Vec2 cell = to_vec2(x, y) / sand.dust.nodes_per_cell();
        return Vec3{cell.x, cell.y, plane_};
    };
    area_ = shot.view.pixels_of(corner(nodes.left, nodes.top), corner(nodes.right, nodes.bottom));
    if (area_.empty()) return;
    const auto small = [&](int pixel) { return floor_to_int(static_cast<float>(pixel) * scale_); };
    cloud_.reshape({small(area_.left) - 1, small(area_.top) - 1, small(area_.right) + 2, small(area_.bottom) + 2});
    for_each_batch_of(cloud_.bounds(),
                      [&](Point first, int count) { vectorised([&] { light_run(shot, sand, first, count); }); });
}

inline void DustPainter::light_run(const Shot& shot, const SandView& sand, Point first, int count) {
    const auto length = static_cast<std::size_t>(count);
    const Viewpoint view = shot.view;
    const Daylight daylight = shot.light;
    const Random random = random_;
    const float per_pixel = 1 / scale_;
    const float point = point_;
    const float plane = plane_;
    const float time = static_cast<float>(sand.wind_tick) - sand.tick_fraction;
    const Vec2 blown{wind_ * time, -0.25F * time};
    const Vec2 grid = to_vec2(grid_.width, grid_.height);
    Vec3Batch points;
    Batch<float> thickness;
    for (std::size_t i = 0; i < length; ++i) {
        const Vec2 pixel = centre_of({first.x + static_cast<int>(i), first.y}) * per_pixel;
        const Vec3 at = view.on_plane(pixel, plane);
        const Vec2 carried = Vec2{at.x, at.y} / point - blown;
        const Vec3 billows = noise3(random, Vec2{carried.x / 95, carried.y / 60});
        const Vec3 wisps = noise3(random, Vec2{carried.x / 37 + billows.y, carried.y / 19 + billows.z});
        // The lattice ends at the canvas's sides, which a camera that has moved may see.
        const float inward = std::min(std::min(at.x, grid.x - at.x), at.y) / (90 * point);
        thickness[i] = smoothstep(saturate(inward)) * (1 + 0.45F * billows.x + 0.3F * wisps.x);
        points.set(i, at + Vec3{12 * wisps.y, 9 * wisps.z, 30 * billows.y - 25} * point);
    }
    const Array2D<float>& density = sand.dust.density();
    const float nodes_per_cell = sand.dust.nodes_per_cell();
    Batch<float> toward_sun;
    for (std::size_t i = 0; i < length; ++i) {
        const auto density_at = [&](Vec3 at) {
            return bilinear(density, tap_at(density.bounds(), Vec2{at.x, at.y} * nodes_per_cell));
        };
        thickness[i] *= density_at(points[i]);
        toward_sun[i] = density_at(points[i] + daylight.to_sun * (45 * point));
    }
    Batch<float> sunlit;
    shot.shadows.look_up(sunlit, points, length);

    const Vec3 albedo = daylight.albedo_in_air(bits_of(sand.dust.colour()));
    Colour* const out = &cloud_[first];
    for (std::size_t i = 0; i < length; ++i) {
        const float sun = mix(1, sunlit[i], 0.8F * daylight.shadow_strength) / (1 + 0.9F * toward_sun[i]);
        const Vec3 light = albedo * (daylight.sun * (0.6F * sun) + daylight.sky * 0.5F + daylight.bounce * 0.7F);
        const float opacity = 1 - 1 / (1 + 1.2F * thickness[i]);
        store_bits(out + i, scaled(developed(light, 0.5F), weight_of(opacity)));
    }
}

void DustPainter::paint(const Shot& shot, Rect area) const {
    area = overlap(area, area_);
    if (area.empty()) return;
    for_each_batch_of(area, [&](Point first, int count) {
        Batch<std::uint32_t> cloud;
        resample(cloud, first, count, cloud_, scale_);
        vectorised([&cloud, first, count, view = shot.view, plane = plane_, reach = 130 * point_,
                    out = &shot.pixels[first], distances = &shot.distances[first]] {
            for (int i = 0; i < count; ++i) {
                const float z = view.eye.z + view.ray(centre_of({first.x + i, first.y})).z * distances[i];
                const Weight before = weight_of(smoothstep(plane - reach, plane + reach, z));
                store_bits(out + i, over(bits_at(out + i), scaled(cloud[static_cast<std::size_t>(i)], before)));
            }
        });
    });
}

}  // namespace sandglyph::detail
