#include "playback/playlist.hpp"

#include "ground/floor.hpp"

#include <sandglyph/error.hpp>

#include <string>

namespace sandglyph::detail {

Playlist::Playlist(Sequence sequence, const Stencil& first, Options options, ThreadPool pool)
    : sequence_{std::move(sequence)},
      options_{std::move(options)},
      pool_{std::move(pool)},
      script_{options_, sequence_.length},
      canvas_{first.canvas()},
      grain_{first.grain()},
      grid_{first.grid()},
      in_use_(sequence_.length) {
    check_room(first, 0);
    keep(0, plan_word(first, options_));
}

Stencil Playlist::stencil(std::size_t shape) const {
    Stencil stencil = sequence_.stencil(shape);
    if (stencil.canvas() != canvas_ || stencil.grain() != grain_) {
        throw Error{"shape " + std::to_string(shape) + " of the sequence has another canvas or grain than the first"};
    }
    check_room(stencil, shape);
    return stencil;
}

// Sand that found no room in the pile would fall for ever.
void Playlist::check_room(const Stencil& stencil, std::size_t shape) const {
    if (stencil.grain_count() <= area_of({0, 0, grid_.width, floor_row(grid_, options_)})) return;
    throw Error{"shape " + std::to_string(shape) +
                " of the sequence has more sand than fits above the floor: use a lower floor_height"};
}

SharedPlan Playlist::plan(std::size_t shape) {
    SharedPlan plan = planned(shape);
    if (!plan) keep(shape, plan = plan_word(stencil(shape), options_, shape));
    return plan;
}

void Playlist::keep(std::size_t shape, const SharedPlan& plan) {
    constexpr std::size_t longest_kept = 16;
    constexpr std::size_t most_kept_cells = 8'000'000;  // at most 8 bytes each
    in_use_[shape] = plan;
    if (sequence_.length <= longest_kept && kept_cells_ < most_kept_cells) {
        kept_.push_back(plan);
        kept_cells_ += area_of(plan->colours.bounds());
    }
}

}  // namespace sandglyph::detail
