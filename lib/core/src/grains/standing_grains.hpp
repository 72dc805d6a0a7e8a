#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"
#include "grains/shape_plan.hpp"

#include <cassert>
#include <utility>

namespace sandglyph::detail {

/// The grains that stand in the word, and the cracks between them.
class StandingGrains {
public:
    /// Starts with no grain.
    explicit StandingGrains(Rect bounds = {}, float stroke = 1) : colours_{bounds, transparent}, stroke_{stroke} {}

    /// A cell with no grain has no alpha. A gap, which is a cell well inside the shape whose grain is away, keeps that
    /// grain's red, green and blue, so that painters can fill it. Every other cell is `transparent`.
    [[nodiscard]] const Array2D<Colour>& colours() const { return colours_; }
    [[nodiscard]] static constexpr bool is_gap(std::uint32_t colour) { return colour - 1 < ~alpha_bits; }
    /// Whether a gap is one that a grain has broken out of, and not one that awaits its grain.
    [[nodiscard]] static constexpr bool is_broken(std::uint32_t colour) {
        return is_gap(colour) && (colour & awaiting_bit) == 0;
    }
    /// How deep each cell is cracked. The array has the same bounds, or none while nothing is `cracked`.
    [[nodiscard]] const Array2D<std::uint8_t>& cracks() const { return cracks_; }
    [[nodiscard]] bool cracked() const { return !cracks_.bounds().empty(); }
    /// The typical width of the shape's strokes, in cells.
    [[nodiscard]] float stroke() const { return stroke_; }
    /// The array has the same bounds, or none while the shape is all text.
    [[nodiscard]] const StrokeWidths& widths() const { return widths_; }
    [[nodiscard]] Rect bounds() const { return colours_.bounds(); }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] bool holds(Point cell) const { return contains(bounds(), cell) && colours_[cell].a != 0; }

    void make_whole(const ShapePlan& plan);
    /// Removes every grain, and leaves the gaps of a shape.
    void clear(const ShapePlan& plan);
    /// Grows the bounds to hold some cells, for a shape with strokes this wide.
    void cover(Rect cells, float stroke);
    /// Takes the widths of a shape that has no plan.
    void set_widths(const StrokeWidths& widths);
    /// Keeps every grain, and adds the gaps of a shape.
    void expect(const ShapePlan& plan);
    /// Leaves a gap in an empty cell, for a grain of this colour.
    void expect(Point cell, Colour grain) { colours_[cell] = gap_for(grain); }
    /// Gives the grains and the gaps the colours of another plan with the same cells.
    void recolour(const ShapePlan& plan);
    /// Marks every gap as awaiting its grain.
    void await_grains();
    void forget_gaps();

    Colour take(Point cell) {
        assert(holds(cell));
        --count_;
        mark_changed(rect_of(cell));
        return std::exchange(colours_[cell], gap_for(colours_[cell]));
    }

    /// Takes a grain that flies off in a morph. Nothing has broken, so what is left is lit as if it were whole.
    Colour lift(Point cell) {
        const Colour grain = take(cell);
        const std::uint32_t gap = bits_of(colours_[cell]);
        if (is_gap(gap)) store_bits(&colours_[cell], gap | awaiting_bit);
        return grain;
    }

    void put(Point cell, Colour colour) {
        ++count_;
        mark_changed(rect_of(cell));
        colours_[cell] = colour;
    }

    /// Gives a cell another grain, or with `transparent` none, and leaves no gap.
    void replace(Point cell, Colour colour) {
        if (colours_[cell] == colour) return;
        count_ = count_ + (colour.a != 0 ? 1 : 0) - (colours_[cell].a != 0 ? 1 : 0);
        mark_changed(rect_of(cell));
        colours_[cell] = colour;
    }

    /// Deepens a cell's crack to at least `depth`.
    void crack(Point cell, std::uint8_t depth);
    /// Closes every crack a little.
    void heal_cracks();

    /// Holds every cell that has changed since `mark_drawn`.
    [[nodiscard]] Rect changed() const { return changed_; }
    void mark_drawn() { changed_ = {}; }

private:
    static constexpr std::uint32_t awaiting_bit = bits_of({0, 1, 0, 0});

    /// A gap's red is odd, so that a black one differs from `transparent`. Its green is odd only if it awaits its
    /// grain.
    [[nodiscard]] static Colour gap_for(Colour grain) {
        return grain.a < 128 ? transparent
                             : Colour{static_cast<std::uint8_t>(grain.r | 1U), static_cast<std::uint8_t>(grain.g & ~1U),
                                      grain.b, 0};
    }
    void mark_changed(Rect cells) { changed_ = joined(changed_, cells); }

    Array2D<Colour> colours_;
    Array2D<std::uint8_t> cracks_;
    StrokeWidths widths_;
    float stroke_;
    std::size_t count_ = 0;
    Rect changed_;
};

}  // namespace sandglyph::detail
