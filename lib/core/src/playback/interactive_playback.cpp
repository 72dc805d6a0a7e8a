#include "playback/interactive_playback.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

LivingWord::Moment moment_of(const PhaseMachine& machine) {
    LivingWord::Moment moment{machine.word(),      AirborneGrains{0},     machine.phase(), machine.tick_in_phase() + 1,
                              machine.fall_tick(), machine.pile().faded()};
    // The wind's clock counts from when the sand last began to move.
    if (machine.phase() == Phase::reforming) moment.tick = machine.phase_is_over() ? 0 : moment.tick_in_phase;
    if (machine.phase() != Phase::releasing && machine.phase() != Phase::reforming && machine.air().count == 0)
        moment.tick = 0;
    if (machine.phase() == Phase::reforming) {
        moment.air.take_over(machine.air(), moment.tick);
    } else {
        moment.air = machine.air();
    }
    return moment;
}

}  // namespace

InteractivePlayback::InteractivePlayback(const Playhead& film)
    : playlist_{film.playlist()},
      yard_{film.machine().pile(), playlist_.options()},
      word_{playlist_.plan(film.shape()), playlist_.grid(), playlist_.options(), moment_of(film.machine())},
      shape_{film.shape()},
      next_shape_{word_.phase() == Phase::reforming || word_.phase() == Phase::formed
                      ? (shape_ + 1) % playlist_.turn_count()
                      : playlist_.turn(film.cue().turn).to},
      ended_{film.finished()},
      time_{film.time()},
      cycles_{film.cycles_played()},
      pace_{film.pace()},
      lead_{film.lead()},
      opacity_{film.opacity()},
      light_share_{word_.phase() == Phase::reforming ? 0.0F : 1} {}

void InteractivePlayback::update(Seconds elapsed) {
    time_ += elapsed;
    // A short duration can make the pace so high that a step would stall the host.
    constexpr double most_ticks = 120;
    stale_ |= word_.moving() || opacity_ < 1 || light_share_ < 1;
    light_share_ = std::min(1.0F, light_share_ + static_cast<float>(elapsed.count()));
    for (lead_ -= std::min(elapsed.count() * pace_, most_ticks); lead_ < 0; ++lead_) step();
    if (stale_) yard_.relight(light_share_);
    opacity_ =
        std::min(1.0F, opacity_ + static_cast<float>(elapsed / std::max(playlist_.options().fade_in, Seconds{0.25})));
}

void InteractivePlayback::step() {
    follow_programme();
    const bool active = word_.moving() || settling_;
    const Phase before = word_.phase();
    Terrain terrain = yard_.terrain();
    word_.step(terrain);
    if (active) settling_ = yard_.settle(word_);
    stale_ |= active;
    const bool came_round = before == Phase::reforming && word_.phase() == Phase::formed && shape_ == 0;
    if (came_round && playlist_.options().mode == Mode::loop) ++cycles_;
}

void InteractivePlayback::follow_programme() {
    const Options& options = playlist_.options();
    const bool formed = word_.phase() == Phase::formed;
    const bool waits = (formed && !word_.moving()) || word_.phase() == Phase::piled;
    if (!waits || word_.moment().tick_in_phase < to_ticks(formed ? options.formed_hold : options.piled_hold)) return;
    if (!formed && comes_back_) return build(next_shape_, 1);
    if (!follows_programme_) return;
    ended_ = shape_ + 1 == playlist_.turn_count() && options.mode == (formed ? Mode::reveal : Mode::dissolve);
    if (ended_) {
        cycles_ = 1;
    } else if (formed) {
        word_.crumble();
    } else {
        build(next_shape_, 1);
    }
}

void InteractivePlayback::build(std::size_t shape, float share) {
    if (shape != shape_ || shape_is_new_) word_.aim_at(playlist_.plan(shape));
    word_.reform(share);
    shape_ = shape;
    next_shape_ = (shape + 1) % playlist_.turn_count();
    shape_is_new_ = comes_back_ = false;
}

void InteractivePlayback::crumble() {
    follows_programme_ = comes_back_ = false;
    word_.crumble();
}

void InteractivePlayback::reform(float share) {
    follows_programme_ = false;
    const bool gone = word_.phase() == Phase::falling || word_.phase() == Phase::piled;
    build(gone || shape_is_new_ ? next_shape_ : shape_, share);
}

void InteractivePlayback::become(Playlist playlist) {
    playlist_ = std::move(playlist);
    shape_ = next_shape_ = 0;
    shape_is_new_ = comes_back_ = true;
    ended_ = false;
    word_.crumble();
}

void InteractivePlayback::strike(const Impulse& blow) {
    Terrain terrain = yard_.terrain();
    word_.strike(terrain, blow);
}

void InteractivePlayback::set_obstacles(std::span<const Rect> cells) {
    settling_ |= yard_.set_obstacles(cells, word_);
}

bool InteractivePlayback::finished() const {
    const bool waits = word_.phase() == Phase::formed || word_.phase() == Phase::piled;
    return follows_programme_ ? ended_ : waits && !comes_back_;
}

Picture InteractivePlayback::draw(Painter& painter) {
    if (!std::exchange(stale_, false)) return painter.picture();
    painter.invalidate(std::exchange(word_shown_, word_.bounds()));
    painter.invalidate(word_shown_);
    painter.invalidate(yard_.world().used());
    const LivingWord::Moment& moment = word_.moment();
    return painter.paint({std::array{&moment.word}, yard_.world(), yard_.light(),
                          std::array{&moment.air, &word_.flying()}, static_cast<float>(lead_), weight_of(opacity_)});
}

}  // namespace sandglyph::detail
