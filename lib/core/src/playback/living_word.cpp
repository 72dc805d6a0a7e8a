#include "playback/living_word.hpp"

#include "grains/weather.hpp"
#include "playback/playlist.hpp"

namespace sandglyph::detail {

LivingWord::LivingWord(SharedPlan plan, Size grid, const Options& options, Moment moment)
    : plan_{std::move(plan)},
      grid_{grid},
      options_{options},
      now_{std::move(moment)},
      fall_{grid, options},
      recall_{*plan_, grid, options} {
    if (phase() == Phase::formed || phase() == Phase::reforming)
        recall_.call(now_.word, plan_->grains, phase() == Phase::reforming ? now_.tick_in_phase : 0);
}

void LivingWord::enter(Phase phase) {
    if (std::exchange(now_.phase, phase) != phase) now_.tick_in_phase = 0;
}

void LivingWord::crumble() {
    if (phase() != Phase::formed && phase() != Phase::reforming) return;
    recall_.cancel(now_.air, now_.tick);
    enter(Phase::releasing);
}

void LivingWord::reform(float share) {
    const auto wanted =
        static_cast<std::size_t>(std::llround(static_cast<double>(share) * static_cast<double>(plan_->grains)));
    for (const Flight& place : recall_.places().subspan(wanted)) {
        const Point cell = place.to.unpacked();
        if (now_.word.holds(cell)) let_fall(cell, now_.word.take(cell));
    }
    recall_.call(now_.word, wanted);
    if (phase() != Phase::formed || wanted < plan_->grains) enter(Phase::reforming);
}

void LivingWord::aim_at(SharedPlan plan) {
    if (plan == plan_) return;
    reform(0);
    recall_.cancel(now_.air, now_.tick);
    plan_ = std::move(plan);
    recall_ = OnDemandFlights{*plan_, grid_, options_};
    now_.word.make_way(bounds());
}

void LivingWord::let_fall(Point cell, Colour colour, Vector velocity) {
    AirborneGrains& air = now_.air;
    air.make_room(1);
    fall_.drop(air, cell, colour, now_.tick, 0);
    air.dx[air.count - 1] += velocity.x;
    air.dy[air.count - 1] += velocity.y;
}

void LivingWord::strike(Terrain& terrain, const Impulse& blow) {
    const Random random = Random{options_.seed, Stream::fall}.fork(static_cast<std::uint64_t>(now_.tick));
    // Chance frays the hole's edge, and spreads the grains into a cloud.
    const auto kick_at = [&](Point cell) -> std::optional<Vector> {
        const std::uint32_t bits = random.bits(cell.x, cell.y);
        const Vector away{static_cast<float>(cell.x) - blow.centre.x, static_cast<float>(cell.y) - blow.centre.y};
        const float distance = length_of(away);
        if (distance >= blow.radius * (1 - 0.45F * unit(bits) * unit(bits))) return std::nullopt;
        const float force = mix(0.25F, 1.1F, unit(bits << 8U)) * (1 - 0.5F * distance / blow.radius);
        const float outward = blow.outward / std::max(distance, 1.0F);
        const Vector aim{outward * away.x + blow.along.x, outward * away.y + blow.along.y};
        const float veer = 0.35F * signed_unit(hash32(bits));
        return Vector{force * (aim.x - veer * aim.y), force * (aim.y + veer * aim.x)};
    };
    const Rect reach = overlap(
        grown(rect_of(Point{round_to_int(blow.centre.x), round_to_int(blow.centre.y)}), round_to_int(blow.radius) + 1),
        rect_of(grid_));
    AirborneGrains& air = now_.air;
    for (std::size_t i = 0; i < air.count; ++i) {
        if (const auto kick = kick_at({round_to_int(air.x[i]), round_to_int(air.y[i])})) {
            air.dx[i] = kick->x;
            air.dy[i] = kick->y;
        }
    }
    for_each_point(reach, [&](Point cell) {
        const bool stands = now_.word.holds(cell);
        const bool lies = terrain.world().is_coloured(cell);
        const auto kick = stands || lies ? kick_at(cell) : std::nullopt;
        if (kick && stands) let_fall(cell, now_.word.take(cell), *kick);
        if (!kick || !lies) return;
        let_fall(cell, terrain.world().colours()[cell], {kick->x, -std::abs(kick->y)});
        terrain.remove(cell);
    });
    recall_.call_again(now_.word);
    if (phase() == Phase::formed && moving()) now_.tick_in_phase = 0;
}

void LivingWord::release() {
    // It comes round, in case a saved word has grains that should have gone already.
    const auto due = plan_->release.due(now_.tick_in_phase % plan_->release.ticks());
    now_.air.make_room(due.size());
    for (const PackedPoint packed : due) {
        const Point cell = packed.unpacked();
        if (now_.word.holds(cell)) fall_.drop(now_.air, cell, now_.word.take(cell), now_.tick, now_.tick_in_phase);
    }
}

bool LivingWord::phase_is_over() const {
    switch (phase()) {
        case Phase::releasing: return now_.word.count() == 0;
        case Phase::falling: return now_.air.count == 0;
        case Phase::reforming: return now_.word.count() == plan_->grains && !recall_.busy();
        case Phase::formed:
        case Phase::piled: break;
    }
    return false;
}

void LivingWord::step(Terrain& terrain) {
    constexpr Tick longest_counted = 1'000'000;
    if (phase() == Phase::releasing) release();
    now_.faded -= std::min(now_.faded, recall_.step(terrain, now_.air, now_.word, now_.tick));
    if (now_.air.count > 0 && fades(options_)) {
        now_.faded += fall_.fade(now_.air, now_.tick);
        fall_.carry(now_.air, now_.tick);
    } else if (now_.air.count > 0) {
        terrain.land(now_.air);
        fall_.carry(now_.air, now_.tick);
        terrain.stop(now_.air);
    }
    // The wind's clock starts again whenever it can, so that it stays exact however long the word lives.
    now_.tick = moving() ? now_.tick + 1 : 0;
    now_.tick_in_phase = std::min(now_.tick_in_phase + 1, longest_counted);
    if (phase_is_over()) enter(next_phase(phase()));
    if (now_.word.count() == plan_->grains) now_.faded = 0;
}

GrainCounts LivingWord::counts(const World& world) const {
    GrainCounts counts{now_.word.count(), now_.air.count + flying().count, now_.faded};
    world.for_each_coloured([&](Point /*cell*/) { ++counts.pile; });
    return counts;
}

}  // namespace sandglyph::detail
