#include "playback/changing_word.hpp"

#include <sandglyph/effect.hpp>

#include <array>

namespace sandglyph::detail {

namespace {

Options with_release_before_arrival(Options options) {
    const float shortest = static_cast<float>(to_ticks(options.flight_time)) * (1 - options.flight_spread);
    options.release_time = std::min(options.release_time, to_seconds(std::max(2, round_to_int(shortest))));
    return options;
}

}  // namespace

ChangingWord::ChangingWord(const Stencil& stencil, const Options& options)
    : options_{with_release_before_arrival(options)},
      grid_{stencil.grid()},
      pile_{grid_, options},
      fall_{grid_, options_},
      painter_{stencil, options} {
    standing_.make_way(rect_of(grid_));
}

std::optional<Stencil> ChangingWord::stencil_of(const Array2D<Colour>& cells) const {
    if (std::ranges::none_of(cells.values(), &Colour::a)) return std::nullopt;
    return Stencil{grid_, cells.bounds(), cells.values(), {.grain = 1, .threshold = 0}};
}

void ChangingWord::change(const std::optional<Stencil>& next, const std::optional<Stencil>& kept) {
    const auto is_kept = [&](Point cell) { return kept && kept->at(cell).a != 0; };
    const auto goes = [&](Point cell) { return standing_.standing()[cell].a != 0 && !is_kept(cell); };
    Rect going;
    for_each_point(rect_of(grid_), [&](Point cell) { going = goes(cell) ? joined(going, rect_of(cell)) : going; });
    leaving_.make_way(going);
    for_each_point(going, [&](Point cell) {
        if (goes(cell)) leaving_.put(cell, standing_.take(cell));
    });
    if (const auto shape = stencil_of(leaving_.standing())) release_ = plan_word(*shape, options_)->release;
    falling_.make_room(leaving_.count());

    Array2D<Colour> coming{next ? next->bounds() : Rect{}, transparent};
    for_each_point(coming.bounds(), [&](Point cell) {
        if (standing_.standing()[cell].a == 0) coming[cell] = next->at(cell);
    });
    if (const auto shape = stencil_of(coming)) {
        const SharedPlan plan = plan_word(*shape, options_);
        arriving_.make_way(plan->colours.bounds());
        flying_.make_room(plan->grains);
        reform_.emplace(plan->grains, *plan, grid_, options_).draw_from_surface();
    }
    tick_of_change_ = 0;
    draining_ = !next;
}

void ChangingWord::update(Seconds elapsed) {
    if (!moving()) return;
    lead_ -= std::clamp(elapsed, Seconds{0}, Effect::longest_update).count() * ticks_per_second;
    for (; lead_ < 0; ++lead_) step();
    pile_.relight();
    stale_ = true;
}

void ChangingWord::step() {
    const std::uint64_t revision = pile_.revision();
    if (release_) {
        painter_.invalidate(leaving_.standing().bounds());
        for (const PackedPoint cell : release_->due(tick_of_change_)) {
            fall_.drop(falling_, cell.unpacked(), leaving_.take(cell.unpacked()), tick_, tick_of_change_);
        }
        if (leaving_.count() == 0) release_.reset();
    }
    if (reform_) {
        painter_.invalidate(arriving_.standing().bounds());
        reform_->step(pile_, flying_, arriving_, tick_of_change_, tick_);
    }
    if (falling_.count > 0) fall_.step(falling_, pile_, tick_);
    if (reform_ && tick_of_change_ + 1 >= reform_->ticks()) {
        for_each_point(arriving_.standing().bounds(), [&](Point cell) {
            if (arriving_.standing()[cell].a != 0) standing_.put(cell, arriving_.take(cell));
        });
        reform_.reset();
    }
    if (draining_ && ready() && falling_.count == 0) drain();
    pile_.slump();
    slumping_ = pile_.revision() != revision;
    if (slumping_) painter_.invalidate(pile_.world().used());
    tick_of_change_ += ready() ? 0 : 1;
    tick_ = ready() && falling_.count == 0 ? 0 : static_cast<std::uint16_t>(tick_ + 1);
}

void ChangingWord::drain() {
    const std::size_t grains = pile_.world().count(Material::sand);
    for (std::size_t left = std::min(grains, grains / 24 + static_cast<std::size_t>(grid_.width) / 16 + 1); left > 0;
         --left) {
        const std::uint32_t chance = hash32(static_cast<std::uint32_t>(grains + left));
        const auto top = pile_.top_near(static_cast<int>(chance % static_cast<std::uint32_t>(grid_.width)), chance);
        if (top) pile_.take(*top);
    }
}

GrainCounts ChangingWord::counts() const {
    return {standing_.count() + leaving_.count() + arriving_.count(), falling_.count + flying_.count,
            pile_.world().count(Material::sand)};
}

Picture ChangingWord::draw() {
    if (!std::exchange(stale_, false)) return painter_.picture();
    return painter_.paint({std::array<const StandingGrains*, 3>{&standing_, &leaving_, &arriving_}, pile_.world(),
                           pile_.light(), std::array<const AirborneGrains*, 2>{&falling_, &flying_},
                           static_cast<float>(lead_)});
}

}  // namespace sandglyph::detail
