#pragma once

#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/sequence.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace sandglyph {

namespace detail {
struct EffectInternals;
}

/// A shape that crumbles, piles up and flies back. The host owns the clock: what is drawn depends only on the
/// stencil, the options and `time()`. One Effect is for one thread at a time, const calls included.
class Effect {
public:
    /// The most that one `update` advances, so that a stall is not followed by a burst of work.
    static constexpr Seconds longest_update{0.1};

    /// Throws Error if an option is out of range.
    explicit Effect(const Stencil& stencil, const Options& options = {});
    /// A cycle plays every shape. Throws Error if there is none. Any call that plays on may ask for the next shape,
    /// and passes on what that throws.
    explicit Effect(Sequence sequence, const Options& options = {});
    Effect(Effect&& other) noexcept;
    Effect& operator=(Effect&& other) noexcept;
    Effect(const Effect&) = delete;
    Effect& operator=(const Effect&) = delete;
    ~Effect();

    /// Plays on. A step that is negative or not a number does nothing.
    void update(Seconds elapsed);
    /// Goes to exactly where playing for `time` would. A time that is negative or not a number is the start.
    void seek(Seconds time);

    /// Since the start. It keeps growing over loops, and stops at the end of a `reveal` or `dissolve`.
    [[nodiscard]] Seconds time() const;
    /// How many whole cycles have been played; at most 1 for a `reveal` or `dissolve`.
    [[nodiscard]] std::int64_t cycles_played() const;
    [[nodiscard]] Phase phase() const;
    /// Which shape of the sequence stands, crumbles or is being built.
    [[nodiscard]] std::size_t shape() const;
    [[nodiscard]] GrainCounts counts() const;

    /// The phases of one cycle, in order. The first call simulates each fall that has not been played yet.
    [[nodiscard]] std::vector<PhaseSpan> phases() const;
    /// The length of one cycle, at the same cost as `phases()`.
    [[nodiscard]] Seconds duration() const;

    /// Whether `draw` has anything to repaint.
    [[nodiscard]] bool needs_draw() const;
    /// Repaints what has changed since the last call. It has no effect on the sand.
    Picture draw();

private:
    friend struct detail::EffectInternals;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
