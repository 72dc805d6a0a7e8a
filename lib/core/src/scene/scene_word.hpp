#pragma once

#include "playback/living_word.hpp"

namespace sandglyph::detail {

/// The living word of a Scene. It loops, a tick to each step, and gives its sand time to find its way down.
class SceneWord {
public:
    /// `shape` has the colours of the grains' cells, and at least one. The word starts whole.
    SceneWord(const Array2D<Colour>& shape, Size grid);

    /// The same sand flies into another shape.
    void become(const Array2D<Colour>& shape);
    /// Goes on from a moment that was saved. Of its word, only which cells are filled counts.
    void resume(LivingWord::Moment moment);
    void step(World& world);

    [[nodiscard]] const Array2D<Colour>& shape() const { return *shape_; }
    [[nodiscard]] LivingWord& word() { return word_; }
    [[nodiscard]] const LivingWord& word() const { return word_; }

private:
    [[nodiscard]] bool pile_has_rested(const World& world);

    Size grid_;
    std::shared_ptr<const Array2D<Colour>> shape_;
    SharedPlan plan_;
    LivingWord word_;
    std::uint32_t last_pile_ = 0;  ///< a hash of where its grains lay
};

}  // namespace sandglyph::detail
