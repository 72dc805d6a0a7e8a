#include "simulation/depth_motion.hpp"

#include "base/random.hpp"
#include "base/vectorised.hpp"

namespace sandglyph::detail {

DepthMotion::DepthMotion(Size grid, const Options& options)
    : point_{point_size(grid)},
      gravity_{options.gravity * point_ / (ticks_per_second * ticks_per_second)},
      wind_{options.wind * point_ / (ticks_per_second * ticks_per_second)},
      turbulence_{options.turbulence * point_ / (ticks_per_second * ticks_per_second)},
      drag_{options.drag},
      burst_reach_{options.exit == Exit::burst ? 1.9F * static_cast<float>(std::max(grid.width, grid.height)) : 0},
      sway_{(40 + 2.2F * options.gust) * point_},
      in_bed_{options.stage == ShapeStage::bed} {}

void DepthMotion::loosen(Grain& grain, float depth) const {
    const std::uint32_t bits = hash32(grain.tag + 2);
    const float across = signed_unit(bits);
    const float chance = unit(bits << 16U);
    // Grains leave the faces of a solid sooner than its core.
    grain.depth = in_bed_ ? 0 : depth * (0.5F + 0.5F * across * (2 - std::abs(across)));
    grain.depth_speed = 0.5F * point_ * across * chance;
    if (burst_reach_ == 0) return;
    // The grains that go least aside go most toward the viewer.
    const float speed = burst_reach_ * drag_;
    const float aside = saturate(4 * length_of(grain.velocity) / speed);
    grain.depth_speed = speed * (0.12F * across - chance * chance * chance * chance * (1 - aside));
}

void DepthMotion::fall(AirborneGrains& air, const StandingGrains& standing, float depth, Tick tick) const {
    if (air.count == 0) return;
    vectorised([&] { blow(air, depth, tick); });
    if (in_bed_ || burst_reach_ > 0) return;
    for (std::size_t i = 0; i < air.count; ++i) {
        if (air.z[i] > -1 && air.z[i] < depth + 1) slide_off(air, i, standing, depth);
    }
}

// The finest grains ride the wind for a while before they fall, and so stream off the tops.
inline void DepthMotion::blow(AirborneGrains& air, float depth, Tick tick) const {
    const DepthMotion self = *this;
    const float time = static_cast<float>(tick) / ticks_per_second;
    const float per_point = 1 / point_;
    const float lifted = in_bed_ || gravity_ <= 0 ? 0 : saturate(10 * std::abs(wind_) / gravity_);
    const float ceiling = in_bed_ ? 0 : 1e9F;
    const float* const xs = air.x.data();
    const float* const ys = air.y.data();
    const std::uint16_t* const looks = air.look.data();
    const std::uint16_t* const timestamps = air.timestamp.data();
    for (std::size_t first = 0; first < air.count; first += batch_size) {
        const std::size_t count = std::min(batch_size, air.count - first);
        std::array<float, batch_size> borne;
        std::array<float, batch_size> eddy;
        std::array<float, batch_size> ribbon;
        for (std::size_t i = 0; i < count; ++i) {
            const auto age = static_cast<float>(static_cast<std::uint16_t>(tick - timestamps[first + i]));
            const float x = xs[first + i] * per_point;
            const float y = ys[first + i] * per_point;
            const float gust = 0.8F + 0.3F * sine(x / 520 + y / 170 - 0.6F * time);
            borne[i] = lifted * gust * smoothstep(28'000, 46'000, looks[first + i]) * smoothstep(90, 35, age);
            // Rising and falling air gathers what it carries into ribbons.
            ribbon[i] = sine(y / 75 + x / 900 + 0.2F * sine(x / 430 - 0.5F * time));
            eddy[i] = sine(x / 370 - y / 230 - 0.4F * time) + 0.5F * sine(x / 110 + y / 150 + 0.7F * time);
        }
        for (std::size_t i = 0; i < count; ++i)
            air.dx[first + i] += (13 * self.wind_ - 0.035F * air.dx[first + i]) * borne[i];
        for (std::size_t i = 0; i < count; ++i)
            air.dy[first + i] -= (self.gravity_ * (1.2F + 0.55F * ribbon[i]) + 0.06F * air.dy[first + i]) * borne[i];
        for (std::size_t i = 0; i < count; ++i) {
            // The wind parts round the solid, and takes what it carries along the faces.
            const float off_centre = air.z[first + i] / depth - 0.5F;
            const float parting = (off_centre < 0.15F ? -0.3F : 0.3F) * self.point_ * borne[i] *
                                  smoothstep(0.6F, 0.3F, std::abs(off_centre));
            air.dz[first + i] =
                (air.dz[first + i] * (1 - 0.08F * borne[i]) + parting + 0.8F * self.turbulence_ * eddy[i]) *
                (1 - self.drag_);
            air.z[first + i] = std::min(air.z[first + i] + air.dz[first + i], ceiling);
        }
    }
}

// A grain on top of the solid runs down its outline, which gathers the sand into streams, and creeps to a face.
void DepthMotion::slide_off(AirborneGrains& air, std::size_t i, const StandingGrains& standing, float depth) const {
    const auto is_solid = [&](float x, float y) { return standing.holds({round_to_int(x), round_to_int(y)}); };
    if (!is_solid(air.x[i], air.y[i])) return;
    const Vec2 from{air.x[i] - air.dx[i], air.y[i] - air.dy[i]};
    const float outward = air.z[i] < depth / 2 ? -1 : 1;
    air.dz[i] = mix(air.dz[i], outward * 2.2F * point_, 0.2F);
    if (is_solid(from.x, from.y)) return;
    const float reach = 1 + 3 * point_;
    const float downhill =
        (is_solid(from.x - reach, from.y + 1) ? 1.0F : 0) - (is_solid(from.x + reach, from.y + 1) ? 1.0F : 0);
    const float across = 0.8F * air.dx[i] + 0.6F * point_ * downhill;
    const Vec2 move{is_solid(from.x + across, from.y) ? 0 : across, 0};
    air.set_motion(i, from + move, move);
}

// A grain swings out on its own side of the shape, in waves that it shares with its neighbours, and comes in to its
// place as the flight ends. Over a bed it only rises.
void DepthMotion::fly(AirborneGrains& air, std::size_t first, std::span<const float> progress, float depth,
                      Tick tick) const {
    vectorised([&, first, progress, depth, time = static_cast<float>(tick) / ticks_per_second, sway = sway_,
                per_point = 1 / point_, in_bed = in_bed_] {
        std::array<float, batch_size> moves;
        for (std::size_t i = 0; i < progress.size(); ++i) {
            const float z = air.z[first + i];
            const float own = unit(hash32(air.look[first + i]));
            const float side = z < depth / 2 ? -1.0F : 1;
            const float wave = sine((air.x[first + i] / 430 + air.y[first + i] / 260) * per_point + 0.45F * time);
            const float swell = 4 * progress[i] * (1 - progress[i]) * (1 - progress[i]);
            const float beside = depth * (0.5F + side * (0.5F * own)) + side * sway * swell * (1 + 0.7F * wave);
            const float goal = in_bed ? -sway * own * progress[i] : beside;
            moves[i] = (goal - z) * (0.1F * saturate(5 * progress[i]) + 0.3F * progress[i] * progress[i]);
        }
        for (std::size_t i = 0; i < progress.size(); ++i) {
            air.dz[first + i] = moves[i];
            air.z[first + i] += moves[i];
        }
    });
}

}  // namespace sandglyph::detail
