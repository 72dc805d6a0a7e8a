#include "simulation/fall.hpp"

#include "base/blend.hpp"
#include "base/noise.hpp"
#include "base/vectorised.hpp"
#include "grains/solid.hpp"
#include "ground/floor.hpp"
#include "ground/pile.hpp"
#include "ground/terrain.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

// Mostly sideways pushes that vary from side to side: these gather a sheet of sand into ribbons.
constexpr auto wind_waves = std::to_array<Wave>({
    {.length = 900, .heading = 0.20F, .rate = 0.16F, .push = {0.55F, 0}},
    {.length = 430, .heading = 0.07F, .rate = 0.21F, .push = {0.45F, 0.2F}},
    {.length = 190, .heading = 0.45F, .rate = 0.27F, .push = {0.42F, 0.3F}},
    {.length = 113, .heading = 0.03F, .rate = 0.33F, .push = {0.36F, -0.3F}},
    {.length = 61, .heading = 0.48F, .rate = 0.41F, .push = {0.22F, 0.2F}},
});

// A falling grain's tag: random bits, of which the lowest says that it has a bounce left.
constexpr std::uint32_t will_bounce = 1;

float tag_byte(std::uint32_t tag, unsigned index) {
    return static_cast<float>(static_cast<std::int32_t>((tag >> (8 * index)) & 0xffU)) / 255;
}

void bounce(AirborneGrains& air, std::size_t i, Rebound rebound) {
    air.tag[i] &= ~will_bounce;
    const float speed = air.dy[i];
    const float liveliness = tag_byte(air.tag[i], 1) * tag_byte(air.tag[i], 2);
    air.y[i] = rebound.y;
    air.dx[i] = speed * (0.3F * rebound.downhill + 0.3F * (tag_byte(air.tag[i], 0) - 0.5F));
    air.dy[i] = -speed * mix(0.04F, 0.26F, liveliness);
    if (air.has_depth) air.dz[i] = speed * (0.3F * rebound.downhill_in_depth + 0.3F * (tag_byte(air.tag[i], 3) - 0.5F));
}

template <Ground Type>
void land(AirborneGrains& air, Type& ground) {
    air.keep_if([&](std::size_t i) {
        // A faint grain from the word's outline becomes a whole one as it falls.
        air.colour[i].a = static_cast<std::uint8_t>(std::min(255, air.colour[i].a + 12));
        const Contact contact = ground.contact(air.at(i));
        if (contact == Contact::none) return true;
        Grain grain = air.at(i);
        if (contact == Contact::firm && (grain.tag & will_bounce) != 0) {
            bounce(air, i, ground.rebound(grain));
            return true;
        }
        grain.colour = opaque(grain.colour);
        return !ground.deposit(grain);
    });
}

}  // namespace

Fall::Fall(Size grid, const Options& options, ThreadPool pool)
    : bounce_{options.bounce},
      // The last grains do not bounce, or the fall's length would hang on the luck of a few.
      last_bouncing_drop_{to_ticks(options.release_time) - ticks_per_second / 3},
      fades_{fades(options)},
      longest_life_{static_cast<float>(to_ticks(options.vanish_time))},
      life_spread_{options.vanish_spread},
      grid_{grid},
      sky_{grown(rect_of(grid), std::max(wings_of(grid, options), fades_ ? 8 + grid.height / 8 : 0))},
      lowest_row_{static_cast<float>(floor_row(grid, options) - 1)},
      random_{options.seed, Stream::fall},
      heat_{options},
      pool_{std::move(pool)} {
    const float acceleration = point_size(grid) / (ticks_per_second * ticks_per_second);
    // Where sand must land, an updraught stays weaker than gravity.
    const float updraught = fades_ ? options.turbulence : std::min(options.turbulence, options.gravity / 2);
    forces_ = {
        .gravity = options.gravity * acceleration,
        .wind = options.wind * acceleration,
        .drag = options.drag,
        .drag_spread = options.drag_spread,
        .drift = options.drift * acceleration,
        .min_picks = 1 / static_cast<float>(to_ticks(options.max_drift_interval)),
        .max_picks = 1 / static_cast<float>(to_ticks(options.min_drift_interval)),
        .drift_rate = options.drift_rate / ticks_per_second,
        .turbulence = {options.turbulence * acceleration, updraught * acceleration},
    };
    if (forces_.turbulence.x > 0) {
        turbulence_.emplace(grid, wind_waves, Random{options.seed, Stream::wind},
                            fades_ ? heading_of_fall(options) : Vec2{0, 1});
    }
}

Grain Fall::loosened(Point cell, Colour colour, Tick tick_of_release) const {
    const std::uint32_t bits = random_.bits(cell.x, cell.y);
    const bool bounces = tick_of_release <= last_bouncing_drop_ && unit(hash32(bits)) < bounce_;
    // It moves as if it came loose at some moment within the tick. Otherwise each tick's grains would fall as a stripe.
    const Vec2 velocity = Vec2{forces_.wind, forces_.gravity} * -tag_byte(bits, 0);
    const Vec2 position{static_cast<float>(cell.x), above_floor(static_cast<float>(cell.y))};
    return {position, velocity, colour, (bits & ~will_bounce) | (bounces ? will_bounce : 0)};
}

// The speed is what takes the fastest grains to the frame's edge before the air stops them.
Vec2 Fall::burst(Point cell, Rect area) const {
    const std::uint32_t bits = random_.fork(1).bits(cell.x, cell.y);
    const Vec2 half = to_vec2(area.width(), area.height()) / 2;
    const Vec2 offset = centre_of(cell) - to_vec2(area.left, area.top) - half;
    // A long word bursts up and down as much as along its length.
    const Vec2 outward{offset.x / half.x, offset.y / half.y};
    const Vec2 scattered = outward + Vec2{signed_unit(bits), signed_unit(bits << 16U)} * 0.1F;
    const Vec2 way = scattered / (length_of(scattered) + 1e-3F);
    const float rays =
        0.6F + 0.25F * noise(random_, 3 * way.x, 3 * way.y) + 0.3F * noise(random_, 11 * way.y, 11 * way.x);
    const float chance = unit(hash32(bits));
    const float reach = 1.35F * rays * (0.1F + 0.5F * chance + 0.7F * chance * chance * chance * chance);
    return Vec2{way.x * static_cast<float>(grid_.width) * 0.75F, way.y * static_cast<float>(grid_.height)} *
           (reach * forces_.drag);
}

float Fall::seen(const AirborneGrains& air) const {
    if (!fades_) return static_cast<float>(air.count);
    const std::size_t stride = 1 + air.count / 1024;
    std::size_t alpha = 0;
    for (std::size_t i = 0; i < air.count; i += stride) {
        if (contains(rect_of(grid_), {floor_to_int(air.x[i]), floor_to_int(air.y[i])})) alpha += air.colour[i].a;
    }
    return static_cast<float>(alpha * stride) / 255;
}

void Fall::hurry(AirborneGrains& air, float urgency) const {
    if (urgency == 0) return;
    const float downdraught = urgency * 4000 * point_size(grid_) / (ticks_per_second * ticks_per_second);
    const int dimming = round_positive(urgency * 26);
    for (std::size_t i = 0; i < air.count; ++i) {
        if (fades_) {
            air.colour[i].a = static_cast<std::uint8_t>(std::max(0, air.colour[i].a - dimming));
        } else {
            air.dy[i] += downdraught;
        }
    }
}

void Fall::confine(AirborneGrains& air) const {
    for (std::size_t i = 0; i < air.count; ++i) {
        air.x[i] = std::clamp(air.x[i], static_cast<float>(sky_.left), static_cast<float>(sky_.right - 1));
        air.y[i] = above_floor(air.y[i]);
    }
}

template <Ground Type>
std::size_t Fall::step(AirborneGrains& air, Type& ground, Tick tick) {
    if (air.count == 0) return 0;
    const std::size_t faded = fades_ ? fade(air, tick) : 0;
    // A grain lands on the tick after it reaches the ground, so that between ticks it is drawn all the way down.
    if (!fades_) land(air, ground);
    carry(air, tick);
    if (!fades_) ground.collide(air);
    return faded;
}

template std::size_t Fall::step(AirborneGrains& air, Pile& ground, Tick tick);
template std::size_t Fall::step(AirborneGrains& air, Dune& ground, Tick tick);
template std::size_t Fall::step(AirborneGrains& air, Terrain& ground, Tick tick);

void Fall::carry(AirborneGrains& air, Tick tick) {
    if (turbulence_) turbulence_->set_time(tick);
    pool_.parallel_for_chunks(air.count, [&](std::size_t first, std::size_t count) {
        for (std::size_t i = first; heat_.any() && i < first + count; ++i)
            air.colour[i] = heat_.aged(air.colour[i], air.age(i, tick));
        const auto run = [&](std::vector<float>& all) { return std::span{all}.subspan(first, count); };
        if (turbulence_) turbulence_->push(run(air.dx), run(air.dy), run(air.x), run(air.y), forces_.turbulence);
        vectorised([&, first, count, tick] { move(air, first, first + count, tick); });
    });
}

inline void Fall::move(AirborneGrains& air, std::size_t first, std::size_t end, Tick tick) const {
    const Forces forces = forces_;
    const auto first_column = static_cast<float>(sky_.left);
    const auto last_column = static_cast<float>(sky_.right - 1);
    const auto now = static_cast<float>(tick);
    for (std::size_t i = first; i < end; ++i) {
        const std::uint32_t tag = air.tag[i];
        const float picks = mix(forces.min_picks, forces.max_picks, tag_byte(tag, 1));
        const auto pick = static_cast<std::uint32_t>(static_cast<int>(now * picks + tag_byte(tag, 2)));
        const float drift =
            mix(air.drift[i], forces.drift * signed_unit(hash32((tag >> 1U) + pick)), forces.drift_rate);
        const float kept = 1 - forces.drag * (1 + forces.drag_spread * signed_unit(tag));
        const float x =
            std::min(std::max(air.x[i] + (air.dx[i] + drift + forces.wind) * kept, first_column), last_column);
        const float dy = (air.dy[i] + forces.gravity) * kept;
        air.drift[i] = drift;
        air.dx[i] = x - air.x[i];
        air.dy[i] = dy;
        air.x[i] = x;
        air.y[i] += dy;
    }
}

std::size_t Fall::fade(AirborneGrains& air, Tick tick) const {
    const std::size_t before = air.count;
    // The batches go from the last to the first, as `keep_if` does, so that no grain has moved before its turn.
    for (std::size_t end = before; end > 0;) {
        const std::size_t first = (end - 1) / batch_size * batch_size;
        std::array<std::uint8_t, batch_size> gone;
        vectorised(
            [&air, &gone, first, end, tick, inside = grown(sky_, -2), longest = longest_life_, spread = life_spread_] {
                const std::uint32_t* const tags = &air.tag[first];
                const std::uint16_t* const timestamps = &air.timestamp[first];
                const float* const xs = &air.x[first];
                const float* const ys = &air.y[first];
                Colour* const colours = &air.colour[first];
                std::array<int, batch_size> alphas;
                for (std::size_t i = 0; i < end - first; ++i) {
                    // Most grains fade early and a few last, as sparks do.
                    const float random = unit(hash32(tags[i] >> 1U));
                    const float life = 2 + longest * (1 - spread * (1 - random * random * random * random));
                    const float left = 1 - static_cast<float>(static_cast<std::uint16_t>(tick - timestamps[i])) / life;
                    const Point cell{static_cast<int>(xs[i]), static_cast<int>(ys[i])};
                    const int stays = static_cast<int>(left > 0) & static_cast<int>(cell.x >= inside.left) &
                                      static_cast<int>(cell.x < inside.right) & static_cast<int>(cell.y >= inside.top) &
                                      static_cast<int>(cell.y < inside.bottom);
                    alphas[i] = round_positive(255 * smoothstep(saturate(1.25F * left))) | (stays - 1);
                }
                for (std::size_t i = 0; i < end - first; ++i)
                    gone[i] = (alphas[i] | (alpha_of(bits_at(colours + i)) - 1)) < 0 ? 1 : 0;
                for (std::size_t i = 0; i < end - first; ++i) {
                    const std::uint32_t colour = bits_at(colours + i);
                    store_bits(colours + i, with_alpha(colour, std::min(alpha_of(colour), alphas[i] & 0xff)));
                }
            });
        for (; end > first; --end) {
            if (gone[end - 1 - first] != 0) air.remove(end - 1);
        }
    }
    return before - air.count;
}

}  // namespace sandglyph::detail
