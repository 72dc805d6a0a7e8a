#include "depth/ground_painter.hpp"

#include "depth/landscape.hpp"
#include "ground/dune.hpp"
#include "ground/floor.hpp"

namespace sandglyph::detail {
namespace {

struct Ripple {
    Vec2 slope;
    float height;  ///< from -1 to 1
};

// Three trains of waves are added, and only the phase of their sum is kept. Where they cancel, a crest forks or ends,
// as in real sand, and the pattern never repeats. `at` is in wavelengths.
inline Ripple ripple_at(Random random, Vec2 at) {
    constexpr Vec2 downwind{0.8F, 0.6F};
    const Vec2 turned{dot(at, downwind), at.y * downwind.x - at.x * downwind.y};
    const Vec3 bends = noise3(random, {0.17F * turned.x, 0.3F * turned.y});
    const Vec3 broad = noise3(random, {0.075F * turned.x + 40.3F, 0.09F * turned.y + 7.6F});
    const float shared = turned.x + 0.5F * bends.x + 0.9F * broad.z;
    const auto wave = [&](float turns, float strength) { return Vec2{cosine(turns), sine(turns)} * strength; };
    const Vec2 sum = wave(shared, 1 + 0.7F * broad.x) +
                     wave(1.13F * shared + 0.13F * turned.y + 0.4F * bends.y, 0.95F + 0.6F * broad.y) +
                     wave(0.9F * shared - 0.16F * turned.y + 0.4F * bends.z, 0.95F - 0.6F * broad.y);
    const Vec2 phase = sum * (1 / std::sqrt(dot(sum, sum) + 0.25F));
    // The windward side is long and gentle, and the lee side short and steep.
    const float slope = phase.x - 0.45F * (phase.x * phase.x - phase.y * phase.y);
    const float strength = 0.8F + 0.35F * broad.x;
    return {downwind * (slope * strength) + Vec2{broad.y, broad.z} * 0.3F, phase.y * strength};
}

}  // namespace

GroundPainter::GroundPainter(Grid grid, const Options& options)
    : random_{options.seed, Stream::dune},
      is_bed_{options.stage == ShapeStage::bed},
      shows_ground_{shows_ground(options)},
      point_{point_size(grid.cells())},
      floor_{static_cast<float>(floor_row(grid.cells(), options)) - 0.5F},
      haze_{haze_of(options)},
      map_{grid.cells(), options} {
    dune_distances_.reserve(is_bed_ ? 0 : area_of(rect_of(grid.canvas)));
    skyline_.reshape({0, 0, grid.canvas.width, 1});
}

void GroundPainter::trace_dune(const Viewpoint& view, const Dune* dune) {
    dune_distances_.reshape({});
    if (dune == nullptr || dune->used().empty()) return;
    const Rect used = grown(dune->used(), 1);
    const float size = dune->node_size();
    const Vec3 min{static_cast<float>(used.left) * size, floor_ - std::ranges::max(dune->heights().values()),
                   static_cast<float>(used.top) * size};
    const Vec3 max{static_cast<float>(used.right) * size, floor_, static_cast<float>(used.bottom) * size};
    const Rect pixels = view.pixels_of(min, max);
    if (pixels.empty()) return;
    dune_distances_.reset(pixels, no_surface);
    vectorised([&] {
        for (int x = pixels.left; x < pixels.right; ++x) trace_column(view, *dune, x);
    });
}

// A column of pixels is an upright plane, so the dune is followed from the front to the back, and each stretch of it
// that rises above all before it fills the pixels between.
inline void GroundPainter::trace_column(const Viewpoint& view, const Dune& dune, int x) {
    const Rect used = grown(dune.used(), 1);
    const Rect pixels = dune_distances_.bounds();
    const Vec3 way = view.ray(centre_of({x, 0}));
    const float per_cell = 1 / dune.node_size();
    const float per_node = dune.node_size() / std::max(way.z, 0.1F);
    const float start = std::max(view.nearest, (static_cast<float>(used.top) - view.eye.z * per_cell) * per_node);
    const auto count = std::min(batch_size, static_cast<std::size_t>(used.height()));
    const float step = per_node * static_cast<float>(used.height()) / static_cast<float>(count);
    const auto distance_of = [&](std::size_t i) { return start + step * static_cast<float>(static_cast<int>(i)); };
    Batch<float> heights;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 at = (view.eye + way * distance_of(i)) * per_cell;
        heights[i] = bilinear(dune.heights(), tap_at(dune.heights().bounds(), {at.x, at.z}));
    }
    Batch<float> rows;
    for (std::size_t i = 0; i < count; ++i)
        rows[i] = view.centre.y + (floor_ - heights[i] - view.eye.y) * view.focal_length / distance_of(i);

    float skyline = no_surface;
    int y = pixels.bottom - 1;
    for (std::size_t i = 1; i < count; ++i) {
        if (rows[i] >= skyline || heights[i] + heights[i - 1] < 0.02F * point_) continue;
        skyline = rows[i];
        const float per_row = 1 / std::max(rows[i - 1] - rows[i], 1e-3F);
        for (y = std::min(y, floor_to_int(rows[i - 1])); y >= pixels.top && static_cast<float>(y + 1) > skyline; --y) {
            const float along = saturate((rows[i - 1] - static_cast<float>(y) - 0.5F) * per_row);
            dune_distances_[{x, y}] = distance_of(i - 1) + step * along;
            // The next stretch may reach this pixel's centre.
            if (static_cast<float>(y) + 0.5F < skyline) break;
        }
    }
    skyline_[{x, 0}] = skyline;
}

void GroundPainter::paint(const Shot& shot, Rect area) const {
    for_each_batch_of(area, [&](Point first, int count) { paint_floor(shot, first, count); });
    area = overlap(area, dune_distances_.bounds());
    if (!area.empty()) for_each_batch_of(area, [&](Point first, int count) { paint_dune(shot, first, count); });
}

void GroundPainter::paint_floor(const Shot& shot, Point first, int count) const {
    const Viewpoint view = shot.view;
    const float across = (floor_ - view.eye.y) / std::max(view.ray(centre_of(first)).y, 1e-6F);
    // The floor fades into the landscape.
    const float cover = is_bed_ ? 1 : smoothstep(1.2F * landscape_start, landscape_start, across / view.rest_distance);
    if (cover == 0) return;
    Fragments fragments;
    fragments.y = first.y;
    fragments.count = static_cast<std::size_t>(count);
    vectorised([&, first, across, cover, is_bed = is_bed_] {
        for (std::size_t i = 0; i < fragments.count; ++i) {
            fragments.x[i] = first.x + static_cast<int>(i);
            fragments.distance[i] = is_bed ? -view.eye.z / view.ray(centre_of({fragments.x[i], first.y})).z : across;
            fragments.cover[i] = cover;
        }
        shade(shot, fragments, is_bed ? Layer::bed : Layer::floor);
    });
}

void GroundPainter::paint_dune(const Shot& shot, Point first, int count) const {
    Fragments fragments;
    fragments.y = first.y;
    for (int x = first.x; x < first.x + count; ++x) {
        const std::size_t i = fragments.count;
        fragments.x[i] = x;
        fragments.distance[i] = dune_distances_[{x, first.y}];
        fragments.cover[i] = saturate(static_cast<float>(first.y + 1) - skyline_[{x, 0}]);
        fragments.count += fragments.distance[i] < no_surface ? 1U : 0U;
    }
    if (fragments.count > 0) vectorised([&] { shade(shot, fragments, Layer::dune); });
}

inline void GroundPainter::shade(const Shot& shot, Fragments& fragments, Layer layer) const {
    const std::size_t count = fragments.count;
    const Viewpoint view = shot.view;
    const Daylight daylight = shot.light;
    const bool is_bed = layer == Layer::bed;
    const Basis plane{{1, 0, 0}, is_bed ? Vec3{0, 1, 0} : Vec3{0, 0, 1}, daylight.up};
    for (std::size_t i = 0; i < count; ++i)
        fragments.position.set(i,
                               view.eye + view.ray(centre_of({fragments.x[i], fragments.y})) * fragments.distance[i]);
    const auto flat_position = [&](std::size_t i) {
        return Vec2{fragments.position.x[i], dot(fragments.position[i], plane.y)};
    };
    TexelBatch map;
    sample(map, map_.texels(), count,
           [&, scale = map_.nodes_per_cell()](std::size_t i) { return flat_position(i) * scale; });
    const float tilts = layer == Layer::floor ? 0 : 1;
    for (std::size_t i = 0; i < count; ++i) {
        fragments.normal.set(
            i,
            normalised(plane.to_world({-tilts * map[GroundMap::slope_u][i], -tilts * map[GroundMap::slope_v][i], 1})));
        fragments.position.z[i] -= is_bed ? map[GroundMap::height][i] : 0;
    }
    shot.find_shadows(fragments);
    if (layer == Layer::floor && !shows_ground_) return catch_shadows(shot, fragments, map);

    const Random random = random_;
    const float point = point_;
    const float per_point = 1 / point;
    const float wavelength = is_bed ? 64 : 40;
    // Seen at a slant, the ground has more of itself in each row of pixels.
    const float per_eye_height = is_bed ? 0 : 1 / (floor_ - view.eye.y);
    Batch<float> footprints;  // in pt
    Vec3Batch ripples;
    for (std::size_t i = 0; i < count; ++i) {
        const float distance = fragments.distance[i];
        footprints[i] = distance * view.per_focal_length * per_point * (1 + 1.2F * view.blur_at(distance));
        const float blurred = footprints[i] * (1 + 0.5F * distance * per_eye_height) * (1.5F / wavelength);
        const Ripple ripple = ripple_at(random, flat_position(i) * (per_point / wavelength));
        const float strength = (1 - 0.8F * map[GroundMap::fresh][i]) / (1 + 4 * blurred * blurred);
        ripples.set(i, Vec3{ripple.slope.x, ripple.slope.y, ripple.height} * strength);
    }

    const Vec3 haze = haze_;
    const float steepness = is_bed ? 0.165F : 0.19F;
    const float squeeze = is_bed ? 1 : 0.17F;
    const float heaped = layer == Layer::dune ? 1 : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const float height = map[GroundMap::height][i] * per_point;
        const Vec2 at = flat_position(i) * per_point;
        const Vec2 flat{at.x, squeeze * at.y + heaped * height};
        const Vec3 fine = noise3(random, Vec2{0.62F * flat.x + 0.3F * flat.y, 0.62F * flat.y - 0.3F * flat.x}) *
                          saturate(1.7F - 0.55F * footprints[i]);
        const Vec3 coarse = noise3(random, Vec2{0.2F * flat.x - 0.08F * flat.y, 0.2F * flat.y + 0.08F * flat.x}) *
                            saturate(1.3F - 0.2F * footprints[i]);
        const float fresh =
            heaped * saturate(1.3F * map[GroundMap::fresh][i] + 0.3F * fine.z * map[GroundMap::fresh][i]);
        const Vec3 bumps = fine * (0.13F + 0.05F * fresh) + coarse * (0.04F + 0.02F * fresh) -
                           Vec3{ripples.x[i], ripples.y[i], 0} * steepness;
        const Vec3 normal = normalised(fragments.normal[i] + plane.to_world({bumps.x, bumps.y, 0}));
        const Vec3 albedo = mix(daylight.ground,
                                Vec3{map[GroundMap::red][i], map[GroundMap::green][i], map[GroundMap::blue][i]} *
                                    Vec3{0.88F, 0.78F, 0.66F},
                                fresh) *
                            (1 + 0.14F * fine.z + 0.04F * coarse.z + 0.05F * ripples.z[i]);
        const float open = map[GroundMap::openness][i];
        const Vec3 light =
            albedo * daylight.on(normal, fragments.sunlit[i], open * (1 + 0.15F * ripples.z[i])) * mix(0.75F, 1, open);
        fragments.light.set(i, is_bed ? light : hazed(light, haze, fragments.distance[i] / view.rest_distance));
        // Thin sand lies in single grains and in the troughs of the ripples.
        fragments.cover[i] *= mix(1, saturate(height * (1.2F + fine.x) - 0.05F), heaped);
        fragments.distance[i] -=
            is_bed ? point * (height + 1.3F * ripples.z[i] + 0.9F * fine.x + 0.5F * coarse.x) : heaped;
    }
    shot.draw(fragments);
}

inline void GroundPainter::catch_shadows(const Shot& shot, const Fragments& fragments, const TexelBatch& map) const {
    Colour* const row = &shot.pixels[{fragments.x[0], fragments.y}];
    const float strength = shot.light.shadow_strength;
    for (std::size_t i = 0; i < fragments.count; ++i) {
        // A long shadow fades before it reaches the edge of the picture.
        const float near = smoothstep(1100 * point_, 0, fragments.position.z[i]);
        const float lit = (1 - 0.42F * strength * near * (1 - fragments.sunlit[i])) *
                          mix(1, map[GroundMap::openness][i], 0.55F * strength);
        store_bits(row + i, blend(bits_at(row + i), alpha_bits, weight_of(fragments.cover[i] * (1 - lit) + 0.001F)));
    }
    std::copy_n(fragments.distance.begin(), fragments.count, &shot.distances[{fragments.x[0], fragments.y}]);
}

}  // namespace sandglyph::detail
