// What the host's calls do to a PhaseMachine, and the planning that they leave it to do as it goes.
#include "playback/phase_machine.hpp"

#include <sandglyph/error.hpp>
#include "base/grid.hpp"

#include <algorithm>
#include <cassert>

namespace sandglyph::detail {
namespace {

/// From a loading screen's progress until that much of the shape stands.
constexpr Tick loading_ticks = 16;

float standing_fraction(const SandSimulation& sand) {
    return sand.plan() ? static_cast<float>(sand.standing().count()) / static_cast<float>(sand.plan()->grains) : 1;
}

}  // namespace

void PhaseMachine::leave_film(double pace) {
    assert(is_on_film());
    pace_ = pace;
    ended_ = has_ended();
    first_plan_.reset();
    settling_ = true;
}

bool PhaseMachine::touch() {
    assert(!is_on_film());
    pile_.disturb();
    if (!sand_.plan()) {
        // A changing text is planned as a whole only when that is needed.
        if (!text_->shown()) return false;
        shapes_ = planned_from_ = std::make_shared<ShapeSet>(Sequence{1, {}}, *text_->shown(), shapes_->options(),
                                                             shapes_->styles(), shapes_->pool());
        sand_.change_to(std::move(ShapePreparer{shapes_, 0}.finish()));
        prepared_shape_ = 0;
        sand_.reform();
    }
    if (sand_.is_morphing()) return true;
    if (styled_shape_ != at_.shape && sand_.phase() != Phase::reforming) apply_style();
    sand_.use_on_demand_flights();
    if (prepared_shape_) prepared_shape_ = at_.shape;
    return true;
}

bool PhaseMachine::interrupt() {
    if (sand_.is_morphing()) sand_.use_on_demand_flights();
    return touch();
}

void PhaseMachine::apply_style() {
    sand_.set_options(shapes_->options(at_.shape));
    pile_.set_options(shapes_->grid(), shapes_->options(at_.shape));
    styled_shape_ = at_.shape;
}

void PhaseMachine::crumble() {
    if (!interrupt()) return;
    at_.follows_script = at_.must_reform = completes_cycle_ = is_arriving_ = false;
    at_.reform.reset();
    reform_wait_.reset();
    if (sand_.phase() == Phase::reforming) at_.crumbled_from = standing_fraction(sand_);
    sand_.crumble();
}

void PhaseMachine::reform(float fraction, bool hurried) {
    if (!interrupt()) return;
    at_.follows_script = false;
    const bool is_crumbled = sand_.phase() == Phase::falling || sand_.phase() == Phase::piled;
    const Reform reform{is_crumbled || !prepared_shape_ ? at_.next_shape : at_.shape, fraction, hurried};
    // A loading screen gives the same progress on frame after frame.
    if (!hurried || reform != at_.reform) order(reform);
}

void PhaseMachine::collapse() {
    if (!interrupt()) return;
    const std::vector<Rect> obstacles = pile_.obstacles();
    pile_.set_obstacles({}, drop_into_air());
    sand_.collapse(pile_.terrain());
    pile_.set_obstacles(obstacles, drop_into_air());
    pile_.mark_changed();
    settling_ = true;
}

void PhaseMachine::become(SharedShapes shapes) {
    if (text_) throw Error{"a changing text takes its shapes from its feed"};
    const bool follows_script = at_.follows_script;
    crumble();
    const bool had_styles = shapes_->has_styles();
    shapes_ = std::move(shapes);
    script_ = Script{shapes_->options(), shapes_->size(), pace()};
    at_ = {.follows_script = follows_script, .must_reform = true};
    ended_ = false;
    prepared_shape_.reset();
    preparer_.reset();
    if (had_styles) apply_style();
    styled_shape_ = 0;
}

void PhaseMachine::restyle(SharedShapes shapes) {
    assert(shapes->size() == shapes_->size());
    if (text_) throw Error{"a changing text takes new options through its Show"};
    touch();
    shapes_ = std::move(shapes);
    script_ = Script{shapes_->options(), shapes_->size(), pace()};
    apply_style();
}

void PhaseMachine::apply_impulse(const Impulse& impulse) {
    if (!touch()) return;
    Terrain terrain = pile_.terrain();
    sand_.apply_impulse(terrain, impulse);
    if (heals()) sand_.heal();
    if (sand_.moving()) pile_.mark_changed();
}

void PhaseMachine::set_obstacles(std::span<const Rect> areas) {
    touch();
    const Grid grid{shapes_->first().canvas(), shapes_->grain()};
    std::vector<Rect> cells;
    for (const Rect area : areas) {
        const Rect visible = overlap(area, rect_of(grid.canvas));
        if (!visible.empty()) cells.push_back(grid.cells_of(visible));
    }
    settling_ |= pile_.set_obstacles(cells, drop_into_air());
}

void PhaseMachine::change_text(TextChange change, Seconds now) {
    text_.value().change(sand_, std::move(change), now);
    at_.reform.reset();
    prepared_shape_.reset();
}

void PhaseMachine::order(Reform reform) {
    at_.reform = reform;
    reform_wait_ = reform_wait_.value_or(0);
    if (take_flights(reform.shape, false)) start_reform();
}

void PhaseMachine::start_reform() {
    const Reform reform = at_.reform.value();
    const Tick deadline = std::max(loading_ticks - reform_wait_.value_or(0), loading_ticks / 2);
    reform_wait_.reset();
    if (!stands(sand_.phase())) arrive_at(reform.shape);
    if (styled_shape_ != at_.shape && !is_on_film()) apply_style();
    reform.hurried ? sand_.reform(reform.fraction, deadline) : sand_.reform(reform.fraction);
}

bool PhaseMachine::plans_slowly() const {
    constexpr std::size_t max_cells_in_a_frame = 65'536;
    return area_of(rect_of(shapes_->grid())) > max_cells_in_a_frame;
}

// One that was started with earlier options goes on, so that options which change all the time cannot hold it up.
ShapePreparer& PhaseMachine::preparer_for(std::size_t shape, bool morphs) {
    const std::optional<ShapePreparer::Origin> origin{{at_.shape, sand_.plan(), true}};
    const auto fits = [&](const ShapePreparer& preparer) {
        if (preparer.shape() != shape || preparer.origin().has_value() != morphs) return false;
        return !morphs || preparer.origin()->plan->grains == origin->plan->grains;
    };
    if (!preparer_ || !fits(*preparer_)) preparer_.emplace(shapes_, shape, morphs ? origin : std::nullopt);
    return *preparer_;
}

bool PhaseMachine::take_flights(std::size_t shape, bool morphs) {
    if (prepared_shape_ == shape) return true;
    ShapePreparer& preparer = preparer_for(shape, morphs);
    // With its plan made, little is left to do.
    if (!preparer.done() && plans_slowly() && !shapes_->is_planned(shape)) return false;
    sand_.change_to(std::move(preparer.finish()));
    prepared_shape_ = shape;
    planned_from_ = preparer.shapes();
    preparer_.reset();
    return true;
}

void PhaseMachine::plan_ahead() {
    if (reform_wait_) {
        if (take_flights(at_.reform->shape, false)) return start_reform();
        return preparer_->advance();
    }
    const bool is_formed = sand_.phase() == Phase::formed;
    const bool goes_on = at_.must_reform || (at_.follows_script && !script_.ends_with(Phase::piled, at_.shape));
    const bool needs_next = goes_on && prepared_shape_ != at_.next_shape && sand_.phase() != Phase::reforming &&
                            (!is_formed || morphs_next());
    const bool is_outdated = prepared_shape_ == at_.shape && !shapes_->shares_plans_with(*planned_from_);
    if (is_outdated && !(needs_next && script_.hold_is_over(sand_))) return restyle_if_prepared();
    if (needs_next) preparer_for(at_.next_shape, is_formed).advance();
}

// Flights that are under way keep their timing, so that options which change all the time cannot hold them up.
void PhaseMachine::restyle_if_prepared() {
    ShapePreparer& preparer = preparer_for(at_.shape, false);
    // Taking a large word on is a frame's work of its own.
    if (!preparer.done() && plans_slowly()) return preparer.advance();
    if (!sand_.can_restyle(preparer.finish())) return;
    sand_.restyle(std::move(preparer.finish()));
    planned_from_ = preparer.shapes();
    preparer_.reset();

    if (!stands(sand_.phase())) return;
    if (sand_.awaits_change()) at_.reform = at_.reform.value_or(Reform{at_.shape});
    // Flights with another timing build a fraction of the shape out of other cells.
    if (sand_.awaits_change() || (at_.reform && at_.reform->fraction < 1)) start_reform();
    if (!heals()) sand_.leave_gaps();
}

// The old shape of a `become` is not among the new ones, so its crumbling counts as over.
PhaseMachine::Progress PhaseMachine::progress() const {
    if (!prepared_shape_) return {at_, Phase::piled, 0, 0};
    return {at_, sand_.phase(), sand_.ticks_in_phase(), standing_fraction(sand_)};
}

void PhaseMachine::resume(const Progress& progress) {
    const Position& position = progress.position;
    interrupt();
    at_.follows_script = false;
    const auto build_up_to = [&](Reform reform, float standing) {
        collapse();
        order(reform);
        while (sand_.flights_under_way() && standing_fraction(sand_) < standing) step();
    };
    if (progress.phase == Phase::reforming) {
        const bool is_ordered = position.reform && position.reform->shape == at_.shape;
        build_up_to(is_ordered ? *position.reform : Reform{at_.shape}, progress.standing);
    } else if (progress.phase != Phase::formed) {
        if (position.crumbled_from < 1) build_up_to({at_.shape, position.crumbled_from}, 1);
        crumble();
        while (sand_.phase() < progress.phase) step();
    }
    // Sand is at rest within ten seconds, so only a release or a hold needs to be played for longer.
    const Tick longest = std::max(10 * ticks_per_second, script_.hold(progress.phase));
    const Tick ticks =
        progress.phase == Phase::releasing ? progress.ticks_in_phase : std::min(progress.ticks_in_phase, longest);
    while (sand_.phase() == progress.phase && sand_.ticks_in_phase() < ticks) step();

    at_.follows_script = position.follows_script;
    at_.must_reform = position.must_reform;
    at_.next_shape = position.next_shape;
    ended_ = at_.follows_script && has_ended();
    if (position.reform && position.reform != at_.reform) order(*position.reform);
}

}  // namespace sandglyph::detail
