#include "depth/landscape.hpp"

#include "ground/floor.hpp"

namespace sandglyph::detail {
namespace {

// Winding ridges, each with a long windward slope and a sharp crest. The stage lies on a plain between them.
// Lengths are in the camera's distances at rest, from the middle of the stage.
inline float dune_height(Random random, Vec2 place) {
    // Further ridges are larger, so that they stay wider than a pixel.
    const float radius = length_of(place);
    const Vec2 at = place * (1 / (0.5F + 0.05F * radius));
    const Vec3 broad = noise3(random, at * 0.23F + Vec2{11.3F, 5.6F});
    const Vec3 bends = noise3(random, Vec2{at.x - 0.5F * at.y, at.y + 0.5F * at.x} * 0.62F);
    const float turns = 0.62F * at.x - 0.16F * at.y + 0.8F * broad.x + 0.22F * bends.x;
    const float phase = turns - static_cast<float>(floor_to_int(turns));
    const Vec2 slopes{phase * (1 / 0.62F), (1 - phase) * (1 / 0.38F)};
    // A crest that was quite sharp would fall between the cuts, and look notched.
    const float rounding = saturate(1 - 2.2F * std::abs(slopes.x - slopes.y));
    const float ridge = std::min(slopes.x, slopes.y) - 0.114F * rounding * rounding;

    const float size = smoothstep(1.3F, 4.2F, radius) * (0.07F + 0.034F * radius);
    return size * (ridge * (0.4F + 0.6F * ridge) * (0.62F + 0.4F * broad.y + 0.3F * bends.y) + 0.1F * (1 + broad.z));
}

}  // namespace

Landscape::Landscape(Grid grid, const Options& options)
    : grid_{grid},
      options_{options},
      random_{options.seed, Stream::dune},
      floor_{static_cast<float>(floor_row(grid.cells(), options)) - 0.5F} {
    const float blur = Viewpoint{grid, options, 0}.aperture;
    scale_ = 1 / std::max(2.0F, 0.5F * blur);
    const std::size_t pixels = area_of(grown(Viewpoint{grid, options, 0, scale_}.picture, 2));
    picture_.reserve(pixels);
    scratch_.reserve(pixels);
}

void Landscape::update(const Shot& shot, float swing, float resolution) {
    if (painted_for_ == Vec2{swing, resolution}) return;
    painted_for_ = {swing, resolution};
    const Viewpoint view{grid_, options_, swing, scale_ * resolution};
    const float nearest_row =
        view.centre.y + (floor_ - view.eye.y) * view.focal_length / (landscape_start * view.rest_distance);
    const Rect bounds{0, 0, view.picture.right + 2,
                      std::clamp(floor_to_int(nearest_row) + 3, 3, view.picture.bottom + 3)};
    picture_.reshape(bounds);
    paint_sky(shot, view);
    for_each_batch_of({0, 0, bounds.right, 1},
                      [&](Point first, int count) { vectorised([&] { paint_dunes(shot, view, first.x, count); }); });
    if (options_.depth_of_field == 0) return;

    scratch_.reshape(bounds);
    for (const Point side : {Point{1, 0}, Point{0, 1}}) {
        scratch_.copy(picture_, bounds);
        for_each_batch_of({side.x, side.y, bounds.right - side.x, bounds.bottom - side.y}, [&](Point first, int count) {
            vectorised([count, out = &picture_[first], in = &scratch_[first], step = side.x + side.y * bounds.right] {
                for (int i = 0; i < count; ++i)
                    store_bits(out + i, blend(bits_at(in + i),
                                              blend(bits_at(in + i - step), bits_at(in + i + step), full_weight / 2),
                                              full_weight / 2));
            });
        });
    }
}

// The sky glows low down and toward the sun, and thin clouds catch the same light.
void Landscape::paint_sky(const Shot& shot, const Viewpoint& view) {
    const Vec3 zenith = linear_of(options_.background_top);
    const Vec3 glow = linear_of(options_.background_bottom);
    const Vec3 haze = haze_of(options_);
    const float per_pixel = 1 / scale_;
    for_each_batch_of(picture_.bounds(), [&](Point first, int count) {
        vectorised([=, random = random_, out = &picture_[first]] {
            for (int i = 0; i < count; ++i) {
                const Vec2 pixel = centre_of({first.x + i, first.y});
                const Vec3 way = normalised(view.ray(pixel));
                const float rise = std::max(-way.y, 0.0F);
                const float sunward = saturate(0.42F - 0.62F * way.x);
                const float low = 1 / (1 + rise * (5 + 150 * rise) * (1.5F - sunward));
                const Vec2 overhead = Vec2{way.x, way.z} * (1 / (rise + 0.05F));
                const Vec3 broad = noise3(random, Vec2{0.55F * overhead.x + 0.2F * overhead.y, 0.8F * overhead.y});
                const Vec3 wisps =
                    noise3(random, Vec2{1.5F * overhead.x + overhead.y + broad.y, 3.1F * overhead.y + broad.z});
                const float cloud = smoothstep(-0.1F, 0.9F, broad.x + 0.4F * wisps.x) * smoothstep(0.01F, 0.07F, rise);
                // Red is scattered lowest and blue highest, so the sky passes through a pale band and not through
                // purple.
                const Vec3 scattered{low * low * mix(low, 1, 0.45F), low * low, low * mix(low, 1, 0.3F)};
                const Vec3 clear = mix(zenith + (glow * (0.4F + 0.85F * sunward) - zenith) * scattered, haze,
                                       0.7F * smoothstep(0.035F, 0, rise));
                const Vec3 light = mix(clear, glow * (0.035F + 0.95F * low * low) + zenith * 0.7F, 0.55F * cloud);
                store_bits(out + i, developed(light * shot.vignette_at(pixel * per_pixel),
                                              unit(random.bits(first.x + i, first.y))));
            }
        });
    });
}

// The ground is cut across at ever nearer distances, and each cut paints the pixels down to the next.
inline void Landscape::paint_dunes(const Shot& shot, const Viewpoint& view, int left, int count) {
    const Daylight daylight = shot.light;
    const Random random = random_;
    const Vec3 haze = haze_of(options_);
    const Vec2 sunward = Vec2{daylight.to_sun.x, daylight.to_sun.z} / length_of({daylight.to_sun.x, daylight.to_sun.z});
    const Vec2 middle = Vec2{static_cast<float>(grid_.cells().width) / 2, 0};
    const float per_rest = 1 / view.rest_distance;
    const float eye_height = (floor_ - view.eye.y) * per_rest;
    const float per_pixel = 1 / scale_;
    const auto bottom = static_cast<float>(picture_.bounds().bottom);
    const auto columns = static_cast<std::size_t>(count);
    Batch<float> tops;
    Batch<std::uint32_t> colours;
    tops.fill(bottom);
    constexpr int cuts = 130;
    float distance = 13;
    for (int cut = 0; cut < cuts; ++cut, distance *= 0.9853F) {
        Batch<float> rows;
        Batch<std::uint32_t> nearer;
        for (std::size_t i = 0; i < columns; ++i) {
            const Vec2 pixel = centre_of({left + static_cast<int>(i), 0});
            const Vec3 point = view.eye * per_rest + view.ray(pixel) * distance;
            const Vec2 at = Vec2{point.x, point.z} - middle * per_rest;
            const float span = 0.012F * distance;
            const float height = dune_height(random, at);
            // Only the slope toward the sun matters much.
            const Vec2 downhill = sunward * (height - dune_height(random, at + sunward * span));
            const Vec3 normal = normalised({downhill.x, -span, downhill.y});
            rows[i] = within(view.centre.y + (eye_height - height) * view.focal_length / distance, bottom);
            const Vec3 light = hazed(
                daylight.ground * daylight.on(normal, mix(1, 0.68F, smoothstep(2.4F, 5, distance)), 1), haze, distance);
            nearer[i] = developed(light * shot.vignette_at(Vec2{pixel.x, rows[i]} * per_pixel), 0.5F);
        }
        for (std::size_t i = 0; i < columns; ++i) {
            const float end = cut + 1 == cuts ? bottom : rows[i];
            for (int y = static_cast<int>(tops[i]); static_cast<float>(y) < end && tops[i] < end; ++y) {
                Colour* const pixel = &picture_[{left + static_cast<int>(i), y}];
                const float cover = saturate(static_cast<float>(y + 1) - tops[i]);
                const float along = saturate((static_cast<float>(y) + 0.5F - tops[i]) / (end - tops[i]));
                store_bits(pixel,
                           blend(bits_at(pixel), blend(colours[i], nearer[i], weight_of(along)), weight_of(cover)));
            }
        }
        tops = rows;
        colours = nearer;
    }
}

// A smooth sky has so few levels that it would show bands, and video encoders smooth away a fine dither.
void Landscape::paint(const Shot& shot, Rect area) const {
    area.bottom = std::min(area.bottom, round_positive(static_cast<float>(picture_.bounds().bottom) / scale_));
    for_each_batch_of(area, [&](Point first, int count) {
        Batch<std::uint32_t> colours;
        resample(colours, first, count, picture_, scale_);
        vectorised([&colours, first, count, out = &shot.pixels[first]] {
            for (int i = 0; i < count; ++i) {
                const std::uint32_t grain = Random{0, Stream::dither}.bits((first.x + i) >> 1, first.y >> 1);
                store_bits(out + i, blend(colours[static_cast<std::size_t>(i)], grain | alpha_bits, 3));
            }
        });
    });
}

}  // namespace sandglyph::detail
