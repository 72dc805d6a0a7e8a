#include "simulation/flight_path.hpp"

#include "grains/solid.hpp"
#include "grains/weather.hpp"
#include "ground/floor.hpp"
#include "simulation/phases.hpp"

#include <limits>

namespace sandglyph::detail {
namespace {

// Waves that travel upward with the sand. They are strong enough to fold its sheet over itself, into veils.
constexpr auto gust_waves = std::to_array<Wave>({
    {.length = 820, .heading = 0.77F, .rate = 0.30F, .push = {1.0F, 0.1F}},
    {.length = 470, .heading = 0.91F, .rate = 0.34F, .push = {0.62F, 0.25F}},
    {.length = 310, .heading = 0.58F, .rate = 0.42F, .push = {0.45F, -0.2F}},
    {.length = 170, .heading = 0.96F, .rate = 0.50F, .push = {0.22F, 0.1F}},
    {.length = 110, .heading = 0.55F, .rate = 0.60F, .push = {0.12F, -0.06F}},
});

constexpr float nowhere = std::numeric_limits<float>::max();

Vec2 unpacked(std::uint32_t point) {
    return to_vec2(static_cast<int>(point << 16U) >> 16, static_cast<int>(point) >> 16);
}

}  // namespace

FlightPath::FlightPath(Size grid, const Options& options)
    : random_{options.seed, Stream::flight},
      gusts_{
          grid, gust_waves, {options.seed, Stream::gust}, heading_of(options.enter).x != 0 ? Vec2{1, 0} : Vec2{0, 1}},
      heat_{options},
      fades_{fades(options)},
      rows_{static_cast<float>(floor_row(grid, options))},
      walls_{fades_ ? Walls{-nowhere, nowhere, nowhere}
                    : Walls{static_cast<float>(-wings_of(grid, options)),
                            static_cast<float>(grid.width - 1 + wings_of(grid, options)), rows_ - 1}},
      settle_{options.settle},
      strikes_{builds_by_a_front(options)},
      pours_{options.stage == ShapeStage::ground && !fades_},
      leap_{is_plucked(options) ? 220 * point_size(grid) : 0},
      hover_{22 * options.settle * point_size(grid)},
      arc_{options.arc * static_cast<float>(grid.height)},
      wobble_{options.wobble * point_size(grid)},
      gust_{options.gust * point_size(grid)},
      swirl_{enters(options) ? 0 : options.swirl},
      entrance_{enters(options) ? std::optional{EntrancePath{options, grid}} : std::nullopt},
      // Grains that all set out together on a cue only fade in, which must take the whole time.
      tint_rate_{fades_ && options.in && options.reform_delay < to_seconds(1) ? 1 : 1.8F},
      travel_{arrives_on_cue(options) ? to_ticks(options.flight_time) : max_ticks_in_phase},
      widest_halo_{(enters(options) || strikes_ ? 1 : options.settle) * 190 * point_size(grid)} {}

void FlightPath::set_shape(const ShapePlan& word) {
    constexpr std::size_t ticks_apart = 1777;
    word_ = word.colours.bounds();
    if (entrance_) entrance_->aim_at(word);
    // A small shape would be lost in a wide halo.
    halo_ = std::min(widest_halo_, 0.4F * std::sqrt(static_cast<float>(area_of(word_))));
    gust_offset_ = static_cast<Tick>(word.variation % 256 * ticks_apart);
    if (!fades_) walls_.floor = std::max(rows_, static_cast<float>(word_.bottom)) - 1;
}

void FlightPath::set_time(Tick tick) {
    time_ = static_cast<float>(tick) / ticks_per_second;
    if (gust_ > 0) gusts_.set_time(tick + gust_offset_);
}

// Puts each grain on the straight line to its cell. `swell` is zero at either end.
inline void FlightPath::ease(FlightBatch& flights, std::size_t count, FlightBatch::Each<float>& eased,
                             FlightBatch::Each<float>& swell) const {
    // A grain that fades in, or that comes from outside the frame, is already under way.
    const float skipped = fades_ ? 0.5F : 0;
    const float stretch = 1 / (1 - skipped);
    const bool enters = entrance_.has_value();
    const float haste = 0.8F * settle_;
    const bool strikes = strikes_;
    const bool pours = pours_;
    const Tick travel = travel_;
    for (std::size_t i = 0; i < count; ++i) {
        const float progress =
            saturate(static_cast<float>(flights.flown[i]) / static_cast<float>(std::min(flights.length[i], travel)));
        const float hastened = progress + haste * progress * (1 - progress);
        flights.progress[i] = progress;
        // A grain of an entrance or of a front still has some speed as it strikes.
        eased[i] = enters ? progress * (1.55F - 0.55F * progress)
                          : (ease_cubic(skipped + (1 - skipped) * hastened) - skipped) * stretch;
        eased[i] = strikes ? progress * progress * (2 - progress) : eased[i];
        eased[i] = pours ? progress * (0.45F + progress * (0.95F - 0.4F * progress)) : eased[i];
        const Vec2 direct = mix(unpacked(flights.from[i]), unpacked(flights.to[i]), eased[i]);
        flights.x[i] = direct.x;
        flights.y[i] = direct.y;
        swell[i] = 4 * eased[i] * (1 - eased[i]);
    }
}

void FlightPath::evaluate(FlightBatch& flights, std::size_t count) const {
    vectorised([&] {
        FlightBatch::Each<float> eased;
        FlightBatch::Each<float> swell;
        ease(flights, count, eased, swell);
        if (leap_ > 0) leap(flights, count, eased);
        if (strikes_) scatter(flights, count, swell);
        if (swirl_ > 0) whirl(flights, count);
        if (entrance_) enter(flights, count, eased, swell);
        if (settle_ > 0 && !strikes_) hover(flights, count, eased);
        if (travel_ < max_ticks_in_phase) wait_for_beat(flights, count, eased);
        sway(flights, count, swell);
        if (pours_) braid(flights, count, swell);
        tint(flights, count);
    });
}

// The gust plucks each grain off the heap at its own speed. Grains that eased away would hang there as a sheet.
inline void FlightPath::leap(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased) const {
    const float highest = leap_;
    const auto word_bottom = static_cast<float>(word_.bottom);
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = flights.numbers[i] * 0x9e3779b1U;
        const float progress = flights.progress[i];
        const float headroom = std::max(0.0F, unpacked(flights.from[i]).y - word_bottom);
        const float to_go = 1 - eased[i];
        const float height = std::min(highest, headroom) * progress / (progress + 0.15F) * to_go * to_go;
        flights.x[i] += 0.15F * height * signed_unit(bits << 12U);
        // Some first roll down the heap's face, which hides its outline.
        flights.y[i] -= height * mix(-0.35F, 1, unit(bits));
    }
}

// Grains that strike keep apart until the last moment, or the shape would show ahead of its front, as a ghost.
inline void FlightPath::scatter(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const {
    const float reach = 0.3F * halo_;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = hash32(flights.numbers[i]);
        const float spread = reach * flights.progress[i] * std::sqrt(std::max(swell[i], 0.0F));
        flights.x[i] += spread * (unit(bits) - unit(bits << 8U)) * 2;
        flights.y[i] += spread * (unit(bits << 16U) - unit(bits << 24U));
    }
}

// Each grain is drawn toward the nearest of a row of winding strands, so the sand rises in ropes and not as a haze.
inline void FlightPath::braid(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const {
    const float spacing = 2.6F * gust_ + 1;
    const float time = time_;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 at = Vec2{flights.x[i], flights.y[i]} / spacing;
        const float turns = at.x + 0.35F * at.y + 0.17F * sine(0.6F * at.y + 0.23F * at.x + 0.5F * time) - 0.2F * time;
        flights.x[i] -= spacing * saturate(1.7F * swell[i]) * (0.2F * sine(turns) - 0.04F * sine(2 * turns));
    }
}

// Draws the sand into a funnel under the word, seen from a little above. Each side of the word is one arm of it.
inline void FlightPath::whirl(FlightBatch& flights, std::size_t count) const {
    const auto width = static_cast<float>(word_.width());
    const float axis = static_cast<float>(word_.left) + width / 2;
    const float rows = rows_;
    const float swirl = swirl_;
    const float grip = strikes_ ? 4 : 1.8F;  // A shape that morphs must give way more gently than a heap.
    for (std::size_t i = 0; i < count; ++i) {
        const float progress = flights.progress[i];
        const float across = (unpacked(flights.to[i]).x - axis) / width;
        // Each grain has its own orbit, or the arms would stretch like rubber.
        const std::uint32_t bits = hash32(flights.numbers[i] + 1);
        const float radius = width * mix(0.12F, 0.62F, saturate(1 - flights.y[i] / rows)) *
                             (0.2F + 0.75F * unit(bits) + 0.7F * std::abs(across));
        const float turns = swirl * (progress - 1) + across * 0.7F + 0.14F * signed_unit(bits << 16U);
        const float caught = grip * mix(0.4F, 1, unit(bits << 8U)) * progress;
        const float pull = saturate(swirl) * smoothstep(saturate(std::min(caught, 2.2F * (1 - progress))));
        flights.x[i] = mix(flights.x[i], axis + radius * sine(turns), pull);
        flights.y[i] += 0.22F * radius * cosine(turns) * pull;
    }
}

// A grain that starts within the frame, as one that was knocked loose does, goes straight home, and sways little.
inline void FlightPath::enter(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased,
                              FlightBatch::Each<float>& swell) const {
    const EntrancePath entrance = *entrance_;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 from = unpacked(flights.from[i]);
        const bool is_outside = entrance.is_outside(from);
        const Vec2 position = entrance.position(from, unpacked(flights.to[i]), flights.progress[i], eased[i]);
        flights.x[i] = is_outside ? position.x : flights.x[i];
        flights.y[i] = is_outside ? position.y : flights.y[i];
        flights.colour[i] = is_outside ? flights.to_colour[i] : flights.colour[i];
        swell[i] *= is_outside ? 1 : 0.3F;
    }
}

// A grain with time to spare circles its cell, draws back a little, and is then pulled in hard.
inline void FlightPath::wait_for_beat(FlightBatch& flights, std::size_t count,
                                      const FlightBatch::Each<float>& eased) const {
    constexpr float pull_ticks = 13;
    const float halo = halo_;
    const Tick travel = travel_;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = hash32(~flights.numbers[i]);
        const auto left = static_cast<float>(flights.length[i] - flights.flown[i]);
        const float spare = saturate(static_cast<float>(flights.length[i] - travel) / pull_ticks);
        const float pulled = saturate(1 - left / pull_ticks);
        const float drawn_back = 1 - 0.45F * smoothstep(pull_ticks, 3 * pull_ticks, left);
        const float chance = unit(bits << 16U);
        const float radius = halo * spare * eased[i] * (0.15F + chance * std::sqrt(chance)) * drawn_back *
                             (1 - pulled * pulled * pulled);
        const float turns = unit(bits) + left * (0.2F / ticks_per_second);
        flights.x[i] += radius * sine(turns);
        flights.y[i] += radius * cosine(turns);
    }
}

// A grain that is nearly home spirals in on its cell, so the shape shows as a cloud that comes into focus.
inline void FlightPath::hover(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased) const {
    const float reach = hover_;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = hash32(flights.numbers[i]);
        const float left = 1 - flights.progress[i];
        const float chance = unit(bits << 16U);
        // It also sets out in its own direction, or a shape would lift off in sheets.
        const float radius = reach * left * left *
                             (0.25F * saturate(12 * flights.progress[i]) + 10 * chance * chance * chance * eased[i]);
        const float turns = unit(bits) + left * 0.6F;
        flights.x[i] += radius * sine(turns);
        flights.y[i] += radius * cosine(turns);
    }
}

inline void FlightPath::sway(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const {
    FlightBatch::Each<Vec2> gusts;
    gusts_.interpolate(gusts, {flights.x.data(), count}, {flights.y.data(), count});
    const Walls walls = walls_;
    const Random random = random_;
    const float gust = gust_;
    const float wobble = wobble_;
    const float arc = arc_;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = random.bits(flights.numbers[i]);
        const float own = unit(bits << 16U) * sine(1.5F * flights.progress[i] + unit(bits));
        const Vec2 position = walls.confined({flights.x[i] + swell[i] * (gust * gusts[i].x + wobble * own),
                                              flights.y[i] + swell[i] * (gust * gusts[i].y - arc)});
        flights.x[i] = position.x;
        flights.y[i] = position.y;
    }
}

inline void FlightPath::tint(FlightBatch& flights, std::size_t count) const {
    // A grain that fades in must show early; one from the pile keeps its colour until it is under way.
    const float delay = fades_ ? 0 : 0.2F;
    const float rate = tint_rate_;
    std::uint8_t any_merges = 0;
    for (std::size_t i = 0; i < count; ++i) any_merges |= flights.merges[i];
    for (std::size_t i = 0; i < count; ++i) {
        const float changed = smoothstep(saturate(rate * flights.progress[i] - delay));
        flights.colour[i] = blend(flights.colour[i], flights.to_colour[i], weight_of(changed));
    }
    for (std::size_t i = 0; i < count && (heat_.any() || any_merges != 0); ++i) {
        auto colour = std::bit_cast<Colour>(flights.colour[i]);
        if (heat_.any()) colour = heat_.in_flight(colour, flights.progress[i]);
        if (flights.merges[i] != 0)
            colour.a =
                to_channel(static_cast<float>(colour.a) * smoothstep(saturate(2.2F * (0.95F - flights.progress[i]))));
        flights.colour[i] = bits_of(colour);
    }
}

}  // namespace sandglyph::detail
