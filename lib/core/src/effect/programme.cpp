#include "effect/programme.hpp"

#include <sandglyph/error.hpp>

#include <string>

namespace sandglyph::detail {

Programme::Programme(Sequence sequence, const Stencil& first, Options options)
    : sequence_{std::move(sequence)},
      options_{std::move(options)},
      canvas_{first.canvas()},
      grain_{first.grain()},
      grid_{first.grid()},
      in_use_(sequence_.length) {
    add_plan(0, first);
}

Turn Programme::turn(std::size_t index) const {
    const bool last = index + 1 == sequence_.length;
    switch (options_.mode) {
        case Mode::reveal: {
            // Each turn builds its own shape, and the last stays to show it.
            const int hold = last ? 1 : 0;
            return index == 0 ? Turn{0, 0, Phase::piled, 2 + hold} : Turn{index - 1, index, Phase::formed, 5 + hold};
        }
        case Mode::dissolve: return last ? Turn{index, index, Phase::formed, 4} : Turn{index, index + 1};
        case Mode::loop: break;
    }
    return {index, last ? 0 : index + 1};
}

SharedPlan Programme::plan(std::size_t shape) {
    if (SharedPlan plan = in_use_[shape].lock()) return plan;
    const Stencil stencil = sequence_.stencil(shape);
    if (stencil.canvas() != canvas_ || stencil.grain() != grain_) {
        throw Error{"shape " + std::to_string(shape) + " of the sequence has another canvas or grain than the first"};
    }
    return add_plan(shape, stencil);
}

SharedPlan Programme::add_plan(std::size_t shape, const Stencil& stencil) {
    constexpr std::size_t longest_kept = 16;
    constexpr std::size_t most_kept_cells = 8'000'000;  // at most 8 bytes each
    auto plan = std::make_shared<const WordPlan>(stencil, measure_depth(stencil), options_);
    in_use_[shape] = plan;
    if (sequence_.length <= longest_kept && kept_cells_ < most_kept_cells) {
        kept_.push_back(plan);
        kept_cells_ += area_of(stencil.bounds());
    }
    return plan;
}

}  // namespace sandglyph::detail
