#include "playback/interactive_playback.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

bool is_crumbled(Phase phase) {
    return phase == Phase::falling || phase == Phase::piled;
}

}  // namespace

InteractivePlayback::InteractivePlayback(const Playhead& film)
    : playlist_{film.playlist()},
      word_{film.word()},
      pile_{film.pile(), playlist_.grid(), playlist_.options()},
      shape_{film.shape()},
      next_shape_{word_.phase() == Phase::reforming || word_.phase() == Phase::formed
                      ? playlist_.script().shape_after(shape_)
                      : playlist_.script().transition(film.cue().transition).to},
      ended_{film.finished()},
      time_{film.time()},
      cycles_{film.cycles_played()},
      pace_{film.pace()},
      timer_{film.view().tick_fraction},
      opacity_{film.view().opacity} {
    word_.use_on_demand_flights();
}

void InteractivePlayback::update(Seconds elapsed) {
    time_ += elapsed;
    // A short duration can make the pace so high that an update would stall the host.
    constexpr double most_ticks = 120;
    timer_.advance(std::min(elapsed.count() * pace_, most_ticks), [&] { step(); });
    const Seconds fade = std::max(playlist_.options().fade_in, Seconds{0.25});
    opacity_ = std::min(1.0F, opacity_ + static_cast<float>(elapsed / fade));
}

void InteractivePlayback::step() {
    follow_script();
    const bool active = word_.moving() || settling_;
    const Phase before = word_.phase();
    Terrain terrain = pile_.terrain();
    const bool had_sand = terrain.world().count(Material::sand) > 0;
    word_.step(terrain);
    playlist_.script().end_motion_if_over(word_);
    if (active) settling_ = pile_.settle(drop_into_air());
    if (active && (had_sand || terrain.world().count(Material::sand) > 0)) pile_.mark_changed();
    const bool came_round = before == Phase::reforming && word_.phase() == Phase::formed && shape_ == 0;
    if (came_round && playlist_.script().loops()) ++cycles_;
}

void InteractivePlayback::follow_script() {
    const bool formed = word_.phase() == Phase::formed;
    const bool healing = formed && word_.moving();
    if (healing || !playlist_.script().hold_is_over(word_)) return;
    if (!formed && reform_is_due_) return build(next_shape_, 1);
    if (!follows_script_) return;
    ended_ = playlist_.script().ends_with(word_.phase(), shape_);
    if (ended_) {
        cycles_ = 1;
    } else if (formed) {
        word_.crumble();
    } else {
        build(next_shape_, 1);
    }
}

void InteractivePlayback::build(std::size_t shape, float fraction) {
    if (shape != shape_ || playlist_is_new_) word_.set_word(playlist_.plan(shape));
    word_.reform(fraction);
    shape_ = shape;
    next_shape_ = playlist_.script().shape_after(shape);
    playlist_is_new_ = reform_is_due_ = false;
}

void InteractivePlayback::crumble() {
    follows_script_ = reform_is_due_ = false;
    word_.crumble();
}

void InteractivePlayback::reform(float fraction) {
    follows_script_ = false;
    build(is_crumbled(word_.phase()) || playlist_is_new_ ? next_shape_ : shape_, fraction);
}

void InteractivePlayback::become(Playlist playlist) {
    playlist_ = std::move(playlist);
    shape_ = next_shape_ = 0;
    playlist_is_new_ = reform_is_due_ = true;
    ended_ = false;
    word_.crumble();
}

void InteractivePlayback::apply_impulse(const Impulse& impulse) {
    Terrain terrain = pile_.terrain();
    word_.apply_impulse(terrain, impulse);
    if (word_.moving()) pile_.mark_changed();
}

void InteractivePlayback::set_obstacles(std::span<const Rect> cells) {
    settling_ |= pile_.set_obstacles(cells, drop_into_air());
}

ObstaclePile::Drop InteractivePlayback::drop_into_air() {
    return [this](Point cell, Colour colour) { word_.drop(cell, colour); };
}

bool InteractivePlayback::finished() const {
    return follows_script_ ? ended_ : is_hold(word_.phase()) && !reform_is_due_;
}

void InteractivePlayback::mark_drawn() {
    word_.mark_drawn();
    pile_.mark_drawn();
}

}  // namespace sandglyph::detail
