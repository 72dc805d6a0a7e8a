#include "playback/film_painter.hpp"

#include <array>

namespace sandglyph::detail {

FilmPainter::View FilmPainter::view_of(const Playhead& playhead) {
    const PhaseMachine& machine = playhead.machine();
    const bool in_air = machine.air().count > 0;
    const bool whole = !in_air && machine.pile().count() == 0;
    const Tick unless_whole = machine.word().count() == 0 ? -1 : machine.tick();
    return {.generation = playhead.generation(),
            .shape = playhead.shape(),
            .word_tick = whole ? 0 : unless_whole,
            .word_area = machine.word().standing().bounds(),
            .pile_revision = machine.pile().revision(),
            .pile_area = machine.pile().count() > 0 ? machine.pile().world().used() : Rect{},
            .air_time = in_air ? machine.tick() - static_cast<double>(playhead.lead()) : -1,
            .opacity = weight_of(playhead.opacity())};
}

Picture FilmPainter::paint(const Playhead& playhead) {
    const View view = view_of(playhead);
    if (shown_ == view) return painter_.picture();
    if (shown_) {
        const bool afresh = view.generation != shown_->generation || view.shape != shown_->shape;
        if (afresh || view.word_tick != shown_->word_tick)
            painter_.invalidate(joined(view.word_area, shown_->word_area));
        if (afresh || view.pile_revision != shown_->pile_revision)
            painter_.invalidate(joined(view.pile_area, shown_->pile_area));
    } else {
        painter_.invalidate_all();
    }
    shown_ = view;
    const PhaseMachine& machine = playhead.machine();
    return painter_.paint({std::array{&machine.word()}, machine.pile().world(), machine.pile().light(),
                           std::array{&machine.air()}, playhead.lead(), view.opacity});
}

}  // namespace sandglyph::detail
