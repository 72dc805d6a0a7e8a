#include "playback/dissolve.hpp"

#include "base/counting_sort.hpp"
#include "base/grid.hpp"
#include "base/limits.hpp"
#include "base/noise.hpp"
#include "base/pixels.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"

#include <sandglyph/effect.hpp>

#include <cmath>

namespace sandglyph::detail {
namespace {

// The grains fall in the middle of the largest grid, whose walls they never reach.
constexpr Size open_sky{max_side, max_side};
constexpr Point sky_centre{max_side / 2, max_side / 2};

/// The part of the duration in which grains come loose. The last of them fade away during the rest.
constexpr double release_share = 0.3;

int grain_for_picture(const Array2D<Colour>& pixels) {
    constexpr std::ptrdiff_t max_grains = 4096;
    constexpr int coarsest = 4;
    const std::ptrdiff_t seen = std::ranges::count_if(pixels.values(), &Colour::a);
    int grain = 1;
    while (grain < coarsest && seen > max_grains * grain * grain) ++grain;
    return grain;
}

Options fall_options(const Dissolve::Launch& motion, int grain, bool fading) {
    const float points_in_a_pixel = 1 / (point_size(open_sky) * static_cast<float>(grain));
    return {.seed = motion.seed,
            .gravity = motion.gravity * points_in_a_pixel,
            .turbulence = 0,
            // Grains that fade must keep together to be seen, and those that land may have far to go.
            .drag = fading ? 0.035F : 0.016F,
            .drag_spread = 0.7F,
            .drift = 0.5F * std::abs(motion.gravity) * points_in_a_pixel,
            .drift_rate = 6,
            .vanish = fading,
            .vanish_time = (1 - release_share) * motion.duration,
            .vanish_spread = 0.25F};
}

}  // namespace

Dissolve::Dissolve(const Array2D<Colour>& pixels, const Launch& motion)
    : motion_{motion},
      random_{motion.seed, Stream::release},
      grain_{grain_for_picture(pixels)},
      cells_{Grid{size_of(pixels.bounds()), grain_}.cells()},
      fading_{Fall::in_open_air(open_sky, fall_options(motion, grain_, true))},
      landing_{Fall::in_open_air(open_sky, fall_options(motion, grain_, false))} {
    const Rect whole_cells{0, 0, cells_.width * grain_, cells_.height * grain_};
    standing_ = cropped(pixels, whole_cells);
    try {
        order_cells(Stencil{size_of(whole_cells), whole_cells, standing_.values(), {.grain = grain_, .threshold = 0}});
    } catch (const Error&) {
        standing_ = {};  // There is nothing to see, so it is over.
    }
    for (Colour& pixel : standing_.values()) pixel = blend(transparent, opaque(pixel), opacity_of(pixel));
    air_.reserve_more(order_.size());
}

// The crumbling runs through the picture from the side that was struck, or else from the top, with a ragged front.
void Dissolve::order_cells(const Stencil& stencil) {
    const float speed = length_of(motion_.velocity);
    const Vec2 heading = speed > 0 ? motion_.velocity / speed : Vec2{0, 1};
    const Vec2 size = to_vec2(cells_.width, cells_.height);
    const float length = std::abs(heading.x) * size.x + std::abs(heading.y) * size.y;
    const float per_bite = 5 / std::max(size.x, size.y);
    std::vector<Cell> by_row;
    std::vector<std::uint16_t> keys;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        const Vec2 at = to_vec2(cell);
        const float along = dot(at - size / 2, heading) / length;
        const float lateness = along + 0.22F * noise(random_, per_bite * at.x, per_bite * at.y) +
                               0.12F * signed_unit(random_.bits(cell.x, cell.y));
        // Grains differ a little in the light, or a flat colour would fall as a mist and not as sand.
        const float light = 0.95F + 0.17F * signed_unit(random_.bits(cell.y, cell.x) << 8U);
        by_row.push_back({PackedPoint{cell}, shaded(stencil.at(cell), light, {255, 255, 255}), velocity_of(cell)});
        keys.push_back(static_cast<std::uint16_t>(256 + 256 * lateness));
    });
    order_.resize(by_row.size());
    const std::vector<std::uint32_t> ranks = sorted_positions(keys);
    for (std::size_t i = 0; i < by_row.size(); ++i) order_[ranks[i]] = by_row[i];
}

// Neighbours leave alike, which draws the cloud out into wisps. It also swells a little, as if it had been held in.
Vec2 Dissolve::velocity_of(Point cell) const {
    const Vec2 size = to_vec2(cells_.width, cells_.height);
    const float per_wisp = 6 / std::max(size.x, size.y);
    const Vec2 at = to_vec2(cell);
    const std::uint32_t bits = hash32(random_.bits(cell.x, cell.y));
    const Vec2 gust{noise(random_, per_wisp * at.x + 40, per_wisp * at.y),
                    noise(random_, per_wisp * at.x, per_wisp * at.y + 40)};
    const float force = (0.8F + 0.35F * gust.x) * mix(0.45F, 1.35F, unit(bits)) / static_cast<float>(grain_);
    const float veer = 0.22F * gust.y + 0.1F * signed_unit(bits << 8U);
    const float swell = 1.6F * unit(bits << 16U);
    const float stir = 0.3F * std::min(size.x, size.y);
    const Vec2 outward{at.x - size.x / 2, (at.y - size.y) / 2};
    return (rotated(motion_.velocity, {1, veer}) * force + outward * swell + gust * stir) / ticks_per_second;
}

void Dissolve::release_due() {
    const Tick ticks = to_ticks(release_share * motion_.duration);
    const auto due =
        static_cast<std::size_t>(std::uint64_t{order_.size()} * static_cast<std::uint64_t>(std::min(tick_ + 1, ticks)) /
                                 static_cast<std::uint64_t>(ticks));
    for (; released_ < due; ++released_) {
        const Point cell = order_[released_].position.unpacked();
        Grain grain = fading_.loosened({sky_centre.x + cell.x, sky_centre.y + cell.y}, order_[released_].colour, 0);
        grain.velocity = order_[released_].velocity;
        air_.add(grain, tick_);
        standing_.fill(Grid{size_of(standing_.bounds()), grain_}.pixels_of(rect_of(cell)), transparent);
    }
    if (released_ == order_.size()) standing_ = {};
}

void Dissolve::update(Seconds elapsed, const std::optional<Landing>& landing) {
    std::optional<SceneGround> ground;
    if (landing && motion_.gravity > 0) {
        // A grain's position and a cell's are those of their middles.
        const auto side = static_cast<float>(grain_);
        const Placement to_pixels{{side, side}, {side * (0.5F - sky_centre.x), side * (0.5F - sky_centre.y)}};
        ground.emplace(landing->world, Placement{.shift = {-0.5F, -0.5F}}.after(landing->to_scene.after(to_pixels)),
                       landing->dye);
    }
    timer_.advance(std::clamp(elapsed, Seconds{0}, Effect::longest_update).count() * ticks_per_second, [&] {
        release_due();
        // Grains that have found no ground after so long never will.
        constexpr Tick longest_fall = 10 * ticks_per_second;
        if (ground && tick_ < to_ticks(motion_.duration) + longest_fall) {
            landing_.step(air_, *ground, tick_);
        } else {
            fading_.step(air_, tick_);
        }
        ++tick_;
    });
}

Dissolve::Layer Dissolve::standing() const {
    return {{size_of(standing_.bounds()), standing_.values(), {}}, {}};
}

Dissolve::Layer Dissolve::paint_loose(Array2D<Colour>& scratch, Rect view) const {
    const Rect cells_in_view = moved_by(
        grown({view.left / grain_, view.top / grain_, view.right / grain_, view.bottom / grain_}, 1), sky_centre);
    const Rect area = overlap(air_.bounds(), cells_in_view);
    if (area.empty()) return {};
    scratch.reshape(area);
    Colour* const pixels = scratch.values().data();
    std::memset(static_cast<void*>(pixels), 0, area_of(area) * sizeof(Colour));
    for (std::size_t first = 0; first < air_.count; first += batch_size) {
        vectorised([&, first, area, pixels, behind = timer_.tick_fraction()] {
            const std::size_t count = std::min(batch_size, air_.count - first);
            std::array<int, batch_size> offsets;
            std::array<std::uint32_t, batch_size> colours;
            for (std::size_t i = 0; i < count; ++i) {
                const int x = round_positive(air_.x[first + i] - air_.dx[first + i] * behind) - area.left;
                const int y = round_positive(air_.y[first + i] - air_.dy[first + i] * behind) - area.top;
                // A grain that is out of view is drawn on the first pixel, with no colour.
                const int inside = -(static_cast<int>(static_cast<unsigned>(x) < static_cast<unsigned>(area.width())) &
                                     static_cast<int>(static_cast<unsigned>(y) < static_cast<unsigned>(area.height())));
                const std::uint32_t colour = bits_at(&air_.colour[first + i]);
                offsets[i] = (y & inside) * area.width() + (x & inside);
                colours[i] = scaled(colour | alpha_bits, opacity_of(colour)) & static_cast<std::uint32_t>(inside);
            }
            for (std::size_t i = 0; i < count; ++i)
                store_bits(pixels + offsets[i], over(bits_at(pixels + offsets[i]), colours[i]));
        });
    }
    const auto side = static_cast<float>(grain_);
    const Vec2 corner = to_vec2(area.left - sky_centre.x, area.top - sky_centre.y);
    return {{size_of(area), scratch.values().first(area_of(area)), {}}, {{side, side}, corner * side}};
}

}  // namespace sandglyph::detail
