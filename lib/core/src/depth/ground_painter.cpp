#include "depth/ground_painter.hpp"

#include "depth/landscape.hpp"
#include "ground/dune.hpp"
#include "ground/floor.hpp"

namespace sandglyph::detail {
namespace {

/// Past this blur, in pixels, the floor is lit at every fourth pixel of every other row.
constexpr float coarse_blur = 2.3F;

// Three trains of waves are added, and only the phase of their sum is kept. Where they cancel, a crest forks or ends,
// as in real sand, and the pattern never repeats. Gives the slope as x and y, and the height, from -1 to 1, as z.
template <typename Position>
void find_ripples(Vec3Batch& out, Random random, std::size_t count, const Position& wavelengths_of) {
    constexpr Vec2 downwind{0.8F, 0.6F};
    const auto turned = [&](std::size_t i) { return rotated(wavelengths_of(i), {downwind.x, -downwind.y}); };
    Vec3Batch bends;
    Vec3Batch broad;
    noise3(bends, random, count, [&](std::size_t i) { return Vec2{0.17F * turned(i).x, 0.2F * turned(i).y}; });
    noise3(broad, random, count, [&](std::size_t i) { return turned(i) * 0.082F + Vec2{40.3F, 7.6F}; });
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 at = turned(i);
        const float shared = at.x + 0.36F * bends.x[i] + 0.9F * broad.z[i];
        const auto wave = [&](float turns, float strength) { return Vec2{cosine(turns), sine(turns)} * strength; };
        const Vec2 sum = wave(shared, 1 + 0.7F * broad.x[i]) +
                         wave(1.13F * shared + 0.13F * at.y + 0.4F * bends.y[i], 0.95F + 0.6F * broad.y[i]) +
                         wave(0.9F * shared - 0.16F * at.y + 0.4F * bends.z[i], 0.95F - 0.6F * broad.y[i]);
        out.set(i, {sum.x, sum.y, dot(sum, sum) + 0.25F});
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 phase = Vec2{out.x[i], out.y[i]} * (1 / std::sqrt(out.z[i]));
        const float strength = 0.8F + 0.35F * broad.x[i];
        // The windward side is long and gentle, and the lee side short and steep.
        const float along = strength * (phase.x - 0.45F * (phase.x * phase.x - phase.y * phase.y));
        const Vec2 slope = downwind * along + Vec2{broad.y[i], broad.z[i]} * 0.42F;
        out.set(i, {slope.x, slope.y, phase.y * strength});
    }
}

}  // namespace

GroundPainter::GroundPainter(Grid grid, const Options& options)
    : random_{options.seed, Stream::dune},
      is_bed_{options.stage == ShapeStage::bed},
      shows_ground_{shows_ground(options)},
      point_{point_size(grid.cells())},
      floor_{static_cast<float>(floor_row(grid.cells(), options)) - 0.5F},
      sand_{is_bed_ ? SandSurface{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, 64, 0.165F, 0.055F, 1}
                    : SandSurface{{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}, 40, 0.19F, 0.13F, 0.17F}},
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
    if (is_bed_) return for_each_batch_of(area, [&](Point first, int count) { paint_bed(shot, first, count); });
    for (int y = area.top; y < area.bottom; ++y) {
        const bool skips_a_row = y > area.top && y + 1 < area.bottom &&
                                 shot.view.blur_at(floor_distance(shot.view, y)) > coarse_blur &&
                                 floor_distance(shot.view, y) < landscape_start * shot.view.rest_distance;
        paint_floor(shot, skips_a_row ? y + 1 : y);
        if (skips_a_row) shot.interpolate_row(y++);
    }
    area = overlap(area, dune_distances_.bounds());
    if (!area.empty()) for_each_batch_of(area, [&](Point first, int count) { paint_dune(shot, first, count); });
}

float GroundPainter::floor_distance(const Viewpoint& view, int y) const {
    return (floor_ - view.eye.y) / std::max(view.ray(centre_of({0, y})).y, 1e-6F);
}

// A row of the floor is all at one distance. Where that is out of focus, only every few pixels of it are lit.
void GroundPainter::paint_floor(const Shot& shot, int y) const {
    const Viewpoint& view = shot.view;
    const float distance = floor_distance(view, y);
    // The floor fades into the landscape.
    const float cover = smoothstep(1.2F * landscape_start, landscape_start, distance / view.rest_distance);
    if (cover == 0) return;
    const float blur = view.blur_at(distance);
    const int stride = blur > coarse_blur ? 4 : (blur > coarse_blur / 2.5F ? 2 : 1);
    Fragments fragments;
    fragments.y = y;
    fragments.distance.fill(distance);
    fragments.cover.fill(cover);
    const int run = (static_cast<int>(batch_size) - 8) * stride;
    for (int left = 0; left < view.picture.right; left += run) {
        const int count = std::min(run, view.picture.right - left);
        fragments.count = static_cast<std::size_t>(divide_up(count, stride)) + 1;
        Batch<std::uint32_t> colours{};
        vectorised([&, left, stride] {
            for (std::size_t i = 0; i < batch_size; ++i) fragments.x[i] = left + stride * static_cast<int>(i);
            TexelBatch map;
            locate(shot, fragments, map, Layer::floor);
            if (!shows_ground_) return catch_shadows(colours, shot, fragments, map);
            light_sand(shot, fragments, map, Layer::floor);
            shot.develop(colours, fragments);
        });
        shot.draw_spread({left, y}, count, colours, stride, cover);
    }
    shot.distances.fill({0, y, view.picture.right, y + 1}, distance);
}

void GroundPainter::paint_bed(const Shot& shot, Point first, int count) const {
    Fragments fragments;
    fragments.y = first.y;
    fragments.count = static_cast<std::size_t>(count);
    fragments.cover.fill(1);
    vectorised([&fragments, first, view = shot.view] {
        for (std::size_t i = 0; i < batch_size; ++i) {
            fragments.x[i] = first.x + static_cast<int>(i);
            fragments.distance[i] = -view.eye.z / view.ray(centre_of({fragments.x[i], first.y})).z;
        }
    });
    draw(shot, fragments, Layer::bed);
}

void GroundPainter::paint_dune(const Shot& shot, Point first, int count) const {
    Fragments fragments;
    fragments.y = first.y;
    const float* const distances = &dune_distances_[first];
    for (int i = 0; i < count; ++i) {
        if (distances[i] == no_surface) continue;
        const std::size_t added = fragments.count++;
        fragments.x[added] = first.x + i;
        fragments.distance[added] = distances[i];
        fragments.cover[added] = saturate(static_cast<float>(first.y + 1) - skyline_[{first.x + i, 0}]);
    }
    if (fragments.count > 0) draw(shot, fragments, Layer::dune);
}

void GroundPainter::draw(const Shot& shot, Fragments& fragments, Layer layer) const {
    vectorised([&] {
        TexelBatch map;
        locate(shot, fragments, map, layer);
        light_sand(shot, fragments, map, layer);
    });
    shot.draw(fragments);
}

inline void GroundPainter::locate(const Shot& shot, Fragments& fragments, TexelBatch& map, Layer layer) const {
    const std::size_t count = fragments.count;
    const Viewpoint view = shot.view;
    const bool is_bed = layer == Layer::bed;
    const SandSurface sand = sand_;
    for (std::size_t i = 0; i < count; ++i)
        fragments.position.set(i,
                               view.eye + view.ray(centre_of({fragments.x[i], fragments.y})) * fragments.distance[i]);

    // Much of the floor lies before all the sand, where it is level and in the sun.
    const float front = static_cast<float>(map_.texels().bounds().top) / map_.nodes_per_cell();
    if (layer == Layer::floor && std::max(fragments.position.z[0], fragments.position.z[count - 1]) < front) {
        map = {};
        map[GroundMap::openness].fill(1);
        fragments.sunlit.fill(1);
        for (std::size_t i = 0; i < count; ++i) fragments.normal.set(i, sand.plane.z);
        return;
    }
    sample(map, map_.texels(), count,
           [&, scale = map_.nodes_per_cell()](std::size_t i) { return sand.flatten(fragments.position[i]) * scale; });
    const float tilts = layer == Layer::floor ? 0 : 1;
    for (std::size_t i = 0; i < count; ++i) {
        fragments.normal.set(i, normalised(sand.plane.to_world(
                                    {-tilts * map[GroundMap::slope_u][i], -tilts * map[GroundMap::slope_v][i], 1})));
        fragments.position.z[i] -= is_bed ? map[GroundMap::height][i] : 0;
    }
    shot.find_shadows(fragments);
}

inline void GroundPainter::light_sand(const Shot& shot, Fragments& fragments, const TexelBatch& map,
                                      Layer layer) const {
    const std::size_t count = fragments.count;
    const Viewpoint view = shot.view;
    const Daylight daylight = shot.light;
    const SandSurface sand = sand_;
    const float per_point = 1 / point_;
    const float heaped = layer == Layer::dune ? 1 : 0;
    Vec3Batch ripples;
    find_ripples(ripples, random_, count,
                 [&](std::size_t i) { return sand.flatten(fragments.position[i]) * (per_point / sand.wavelength); });
    Vec3Batch places;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 at = sand.flatten(fragments.position[i]);
        places.set(i, Vec3{at.x, sand.squeeze * at.y + heaped * map[GroundMap::height][i],
                           view.footprint_at(fragments.distance[i])} *
                          per_point);
    }
    const GrainTexture grain{random_, places, count};

    // Seen at a slant, the ground has more of itself in each row of pixels.
    const float per_eye_height = is_bed_ ? 0 : 1 / (floor_ - view.eye.y);
    Batch<float> fresh;
    for (std::size_t i = 0; i < count; ++i) {
        const float blurred =
            places.z[i] * (1 + 0.5F * fragments.distance[i] * per_eye_height) * (1.5F / sand.wavelength);
        ripples.set(i, ripples[i] * ((1 - 0.8F * map[GroundMap::fresh][i]) / (1 + 4 * blurred * blurred)));
        fresh[i] = heaped * saturate(map[GroundMap::fresh][i] * (1.3F + 0.3F * grain.fine.z[i]));
        const Vec3 bumps = (grain.fine[i] + grain.coarse[i] * 0.3F) * (sand.roughness * (1 + 0.4F * fresh[i])) -
                           ripples[i] * sand.steepness;
        fragments.normal.set(i, normalised(fragments.normal[i] + sand.plane.to_world({bumps.x, bumps.y, 0})));
    }
    const Vec3 haze = haze_;
    const float per_distance = is_bed_ ? 0 : 1 / view.rest_distance;
    for (std::size_t i = 0; i < count; ++i) {
        // Loose sand is darker and warmer than the stone that it came from.
        const Vec3 fallen =
            Vec3{map[GroundMap::red][i], map[GroundMap::green][i], map[GroundMap::blue][i]} * Vec3{0.88F, 0.8F, 0.7F};
        const Vec3 albedo = mix(daylight.ground, fallen, fresh[i]) *
                            (1 + 0.14F * grain.fine.z[i] + 0.04F * grain.coarse.z[i] + 0.05F * ripples.z[i]);
        const float open = map[GroundMap::openness][i];
        const Vec3 light = daylight.on(fragments.normal[i], fragments.sunlit[i], open * (1 + 0.15F * ripples.z[i]));
        fragments.light.set(i, hazed(albedo * light * mix(0.75F, 1, open), haze, fragments.distance[i] * per_distance));
    }
    // Thin sand lies in single grains, and in lines along the ripples.
    for (std::size_t i = 0; layer == Layer::dune && i < count; ++i) {
        fragments.cover[i] *= saturate(map[GroundMap::height][i] * per_point * (1.2F + grain.fine.x[i]) - 0.05F);
        fragments.distance[i] -= 1;
    }
    for (std::size_t i = 0; layer == Layer::bed && i < count; ++i)
        fragments.distance[i] -= map[GroundMap::height][i] +
                                 (1.2F * ripples.z[i] + 1.6F * grain.fine.x[i] + 0.7F * grain.coarse.x[i]) / per_point;
}

inline void GroundPainter::catch_shadows(Batch<std::uint32_t>& out, const Shot& shot, const Fragments& fragments,
                                         const TexelBatch& map) const {
    const float reach = 1100 * point_;
    const float strength = shot.light.shadow_strength;
    for (std::size_t i = 0; i < fragments.count; ++i) {
        // A long shadow fades before it reaches the edge of the picture.
        const float near = smoothstep(reach, 0, fragments.position.z[i]);
        const float lit = (1 - 0.42F * strength * near * (1 - fragments.sunlit[i])) *
                          mix(1, map[GroundMap::openness][i], 0.55F * strength);
        out[i] = with_alpha(0, round_positive(255 * (1 - lit)));
    }
}

}  // namespace sandglyph::detail
