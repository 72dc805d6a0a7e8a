#include "depth/spray_painter.hpp"

#include <numeric>

namespace sandglyph::detail {
namespace {

constexpr float max_speck_size = 2.6F;  ///< times the mean
constexpr float max_disc_radius = 40;
constexpr float max_ticks_apart = 1.2F;
constexpr int max_dots = 10;

/// The rows of the picture that one thread paints.
class Band {
public:
    Band(const Shot& shot, Rect area)
        : area_{area}, pixels_{shot.pixels.values().data()}, distances_{shot.distances.values().data()} {}

    /// Shares some cover among the four pixels round a point.
    void dot(Vec2 at, float distance, std::uint32_t colour, float cover) const {
        const int x = floor_to_int(at.x - 0.5F);
        const int y = floor_to_int(at.y - 0.5F);
        if (x < 0 || x + 1 >= area_.right) return;
        const float right = at.x - 0.5F - static_cast<float>(x);
        const float lower = at.y - 0.5F - static_cast<float>(y);
        const auto pair = [&](int row, float share) {
            if (row < area_.top || row >= area_.bottom) return;
            lay(row * area_.right + x, distance, colour, share * (1 - right));
            lay(row * area_.right + x + 1, distance, colour, share * right);
        };
        pair(y, cover * (1 - lower));
        pair(y + 1, cover * lower);
    }

    void disc(Vec2 at, float radius, float distance, std::uint32_t colour, float opacity) const {
        const float reach = radius + 0.5F;
        const Rect area = overlap(area_, {floor_to_int(at.x - reach + 0.5F), floor_to_int(at.y - reach + 0.5F),
                                          floor_to_int(at.x + reach + 0.5F), floor_to_int(at.y + reach + 0.5F)});
        const float sharpness = 0.5F / radius;
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                const Vec2 offset = centre_of({x, y}) - at;
                lay(y * area_.right + x, distance, colour,
                    opacity * saturate((reach * reach - detail::dot(offset, offset)) * sharpness));
            }
        }
    }

private:
    void lay(int offset, float distance, std::uint32_t colour, float cover) const {
        const Weight weight = distance < distances_[offset] ? weight_of(saturate(cover)) : 0;
        store_bits(pixels_ + offset, blend(bits_at(pixels_ + offset), colour, weight));
    }

    Rect area_;
    Colour* pixels_;
    const float* distances_;
};

}  // namespace

/// Each is a row of dots or discs.
struct SprayPainter::Specks {
    Vec3Batch start;
    Batch<float> step_x;
    Batch<float> step_y;
    Batch<int> dots;
    Batch<float> radius;
    Batch<float> cover;  ///< of each dot, in square pixels
    Batch<std::uint32_t> colour;
};

SprayPainter::SprayPainter(Grid grid, const Options& options, std::size_t grains)
    : point_{point_size(grid.cells())},

      variety_{std::min(options.grain_variety, 1.0F)},
      streak_{static_cast<float>(options.streak.count() * ticks_per_second)},
      bins_{static_cast<std::size_t>(divide_up(grid.canvas.height, band_height))} {
    sprays_.reserve(grains);
    order_.reserve(grains);
    bins_.reset(3 * grains);
}

void SprayPainter::prepare(const Shot& shot, const SandView& sand, const ThreadPool& pool) {
    shutter_ = streak_ * sand.speed;
    // A smaller picture needs fewer specks, which are larger so that they cover as much.
    speck_count_ = sand.resolution > 0.7F ? 6 : (sand.resolution > 0.45F ? 4 : 2);
    speck_radius_ = 0.88F / std::sqrt(static_cast<float>(speck_count_));
    sprays_.resize(sand.loose[0]->count + sand.loose[1]->count);
    std::span<Spray> left{sprays_};
    for (const AirborneGrains* air : sand.loose) {
        pool.parallel_for_chunks(air->count, [&](std::size_t first, std::size_t count) {
            for (std::size_t done = 0; done < count; done += batch_size)
                vectorised([&] {
                    expose(shot, sand, *air, first + done,
                           left.subspan(first + done, std::min(batch_size, count - done)));
                });
        });
        left = left.subspan(air->count);
    }
    sort(shot);
}

inline void SprayPainter::expose(const Shot& shot, const SandView& sand, const AirborneGrains& air, std::size_t first,
                                 std::span<Spray> out) const {
    const std::size_t count = out.size();
    const Viewpoint view = shot.view;
    const Daylight daylight = shot.light;
    Vec3Batch positions;
    Vec3Batch moves;
    Vec3Batch toward_sun{};
    const float bias = shot.shadows.bias();
    const float tick_fraction = sand.tick_fraction;
    for (std::size_t i = 0; i < count; ++i) {
        moves.set(i, {air.dx[first + i], air.dy[first + i], air.dz[first + i]});
        positions.set(i, Vec3{air.x[first + i], air.y[first + i], air.z[first + i]} - moves[i] * tick_fraction);
        toward_sun.set(i, positions[i] + daylight.to_sun * (1.2F * bias));
    }
    Batch<float> sunlit;
    shot.shadows.look_up(sunlit, toward_sun, count);

    Vec3Batch centres;
    Vec3Batch motion;  // with the spread as z
    Batch<std::uint32_t> colours;
    Batch<std::uint32_t> bits;
    const float point = point_;
    const bool is_falling = &air == sand.loose[0];
    const float per_age = 1 / mix(3, 14, daylight.bed_share);
    const Tick now = sand.wind_tick;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 centre = view.project(positions[i]);
        const Vec3 move = view.project(positions[i] + moves[i]) - centre;
        const float speed = std::sqrt(dot(moves[i], moves[i]));
        const float spread = (0.9F + (4 * daylight.bed_share + std::min(1.3F * speed / point, 6.0F)) * point) *
                             view.focal_length / centre.z;
        centres.set(i, centre);
        motion.set(i, {move.x, move.y, spread});
        bits[i] = (air.look[first + i] + 1U) * 0x9e3779b1U;
        const std::uint32_t colour = bits_at(&air.colour[first + i]);
        // Light that a crowd of grains scatters keeps its shade warm.
        const float sun = mix(1, sunlit[i], daylight.shadow_strength);
        const Vec3 light =
            daylight.sun * (0.72F * sun) + daylight.sky * (0.15F + 0.45F * sun) + daylight.bounce * 1.15F;
        // A grain fades in as it comes loose, and out as it reaches the lens.
        const float age =
            static_cast<float>(static_cast<std::uint16_t>(now - air.timestamp[first + i])) - tick_fraction;
        const float seen =
            (is_falling ? saturate(age * per_age) : 1) * smoothstep(view.nearest, 4 * view.nearest, centre.z);
        const Vec3 albedo = daylight.albedo_in_air(colour);
        const std::uint32_t lit =
            developed(albedo * light * std::max(shot.vignette_at({centre.x, centre.y}), 0.3F), 0.5F);
        colours[i] = with_alpha(lit, static_cast<int>(seen * static_cast<float>(alpha_of(colour))));
    }
    for (std::size_t i = 0; i < count; ++i)
        out[i] = {centres[i], {motion.x[i], motion.y[i]}, motion.z[i], colours[i], bits[i]};
}

void SprayPainter::sort(const Shot& shot) {
    constexpr int layers = 256;
    const Viewpoint& view = shot.view;
    const float per_distance = layers / (0.8F * view.rest_distance);
    const auto layer_of = [&](const Spray& spray) {
        return static_cast<std::size_t>(
            within((view.focus - spray.centre.z) * per_distance + layers / 2.0F, layers - 1));
    };
    std::array<std::uint32_t, layers> next{};
    for (const Spray& spray : sprays_) ++next[layer_of(spray)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), std::uint32_t{0});
    order_.resize(sprays_.size());
    for (std::uint32_t index = 0; index < sprays_.size(); ++index) order_[next[layer_of(sprays_[index])]++] = index;

    bins_.reset(sprays_.size());
    const Vec2 size = to_vec2(view.picture.right, view.picture.bottom);
    for (const std::uint32_t index : order_) {
        const Spray& spray = sprays_[index];
        const float radius =
            std::min(max_speck_size * radius_at(view, spray.centre.z) + view.blur_at(spray.centre.z), max_disc_radius);
        const auto reach = [&](float move) {
            return 2 + radius + spray.spread + std::abs(move) * (max_ticks_apart + shutter_ / 2);
        };
        const Vec2 extent{reach(spray.move.x), reach(spray.move.y)};
        const bool is_seen = std::abs(spray.centre.x - size.x / 2) < size.x / 2 + extent.x &&
                             std::abs(spray.centre.y - size.y / 2) < size.y / 2 + extent.y;
        if (!is_seen || alpha_of(spray.colour) == 0) continue;
        const auto band_at = [&](float y) { return static_cast<std::size_t>(within(y, size.y - 1)) / band_height; };
        for (std::size_t band = band_at(spray.centre.y - extent.y); band <= band_at(spray.centre.y + extent.y); ++band)
            bins_.add(band, index);
    }
}

inline void SprayPainter::scatter(Specks& specks, const Shot& shot, std::span<const std::uint32_t> indices) const {
    const std::size_t count = indices.size() * speck_count_;
    Vec3Batch centres;
    Vec3Batch motion;
    Batch<std::uint32_t> seeds;
    for (std::size_t i = 0; const std::uint32_t index : indices) {
        const Spray& spray = sprays_[index];
        for (std::uint32_t number = 0; number < speck_count_; ++number, ++i) {
            centres.set(i, spray.centre);
            motion.set(i, {spray.move.x, spray.move.y, spray.spread});
            specks.colour[i] = spray.colour;
            seeds[i] = spray.bits + number;
        }
    }
    const Viewpoint view = shot.view;
    const float shutter = shutter_;
    const float variety = variety_;
    const float mean_radius = speck_radius_ * view.focal_length;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = hash32(seeds[i]);
        const std::uint32_t more_bits = hash32(bits);
        const Vec2 move{motion.x[i], motion.y[i]};
        const Vec2 place = Vec2{centres.x[i], centres.y[i]} +
                           Vec2{signed_unit(bits), signed_unit(bits << 10U)} * motion.z[i] +
                           move * (max_ticks_apart * signed_unit(bits << 20U));
        // Most are fine, and one in some dozens is a crumb.
        const float rank = unit(more_bits);
        const float crumb = saturate(60 * rank - 59);
        const float size = mix(1, 0.6F + 0.75F * rank * rank + (max_speck_size - 1.35F) * crumb * crumb, variety);
        const float radius = size * mean_radius / centres.z[i];
        const float shown = std::min(length_of({radius, 0.8F * view.blur_at(centres.z[i])}), max_disc_radius);
        const Vec2 smear = move * shutter;
        const int dots = 1 + static_cast<int>(within(length_of(smear) / std::max(1.6F, 1.6F * shown), max_dots - 1));
        const Vec2 step = smear / static_cast<float>(dots);
        const Vec2 start = place - (smear - step) / 2;
        specks.start.set(i, {start.x, start.y, centres.z[i] - 1});
        specks.step_x[i] = step.x;
        specks.step_y[i] = step.y;
        specks.dots[i] = dots;
        specks.radius[i] = shown;
        // Blending is not done in linear light, where a faint, bright disc would show far more.
        specks.cover[i] = (1 + 0.15F * shown) * (2.9F / 255) * radius * radius *
                          static_cast<float>(alpha_of(specks.colour[i])) / static_cast<float>(dots);
        // Grains turn different faces to the light.
        const float facet = unit(more_bits << 12U);
        specks.colour[i] =
            blend(specks.colour[i], bits_of({40, 14, 10}), weight_of(0.4F * variety * facet * facet * facet)) |
            alpha_bits;
    }
}

void SprayPainter::paint(const Shot& shot, std::size_t band) const {
    const int top = static_cast<int>(band) * band_height;
    const Band rows{shot, overlap(shot.view.picture, {0, top, shot.view.picture.right, top + band_height})};
    bins_.for_each_batch(band, [&](std::span<const std::uint32_t> indices) {
        const std::size_t at_once = batch_size / speck_count_;
        for (std::size_t first = 0; first < indices.size(); first += at_once) {
            vectorised([&, rows, some = indices.subspan(first, std::min(at_once, indices.size() - first))] {
                Specks specks;
                scatter(specks, shot, some);
                for (std::size_t i = 0; i < some.size() * speck_count_; ++i) {
                    const float radius = specks.radius[i];
                    Vec2 at{specks.start.x[i], specks.start.y[i]};
                    for (int dot = 0; dot < specks.dots[i]; ++dot, at = at + Vec2{specks.step_x[i], specks.step_y[i]}) {
                        radius < 1.15F ? rows.dot(at, specks.start.z[i], specks.colour[i], specks.cover[i])
                                       : rows.disc(at, radius, specks.start.z[i], specks.colour[i],
                                                   specks.cover[i] / (3.14F * radius * radius));
                    }
                }
            });
        }
    });
}

}  // namespace sandglyph::detail
