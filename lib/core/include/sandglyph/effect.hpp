#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/live_sound.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/sequence.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace sandglyph {

namespace detail {
struct EffectInternals;
}

/// A shape that crumbles, piles up and flies back. The host owns the clock. Left alone it plays a film, which
/// depends only on the stencil, the options and `time()`. One Effect is for one thread at a time, const calls included.
class Effect {
public:
    /// The most that one `update` advances, so that a stall is not followed by a burst of work. A loading screen
    /// advances by up to 0.3 s, so that it keeps up with a game that loads between frames.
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
    /// Goes to exactly where the film is at `time`, with no obstacles.
    /// A time that is negative or not a number is the start.
    void seek(Seconds time);

    // The calls from `crumble` to `set_options` leave the exact film until the next `seek`, and no grain jumps.
    // Its phases, morphs and fades go on, but after `crumble`, `reform` or `set_progress` it waits for the next call.
    // Positions are in pixels, and speeds in pixels a second.

    /// Falls to a pile, and stays there.
    void crumble();
    /// Builds a fraction of the shape, from 0 to 1, and stays so. From a pile, that is a sequence's next shape.
    void reform(float fraction = 1);
    /// Builds a fraction of the shape for a loading screen, and may be called every frame. Before the first `update` it
    /// starts from a pile, and each fraction stands within 0.3 s of being given.
    void set_progress(float fraction);
    /// Crumbles, and re-forms as the first shape of another sequence, which then stands for the old one.
    /// Throws Error, and changes nothing, unless it has the same canvas and grain, and its sand fits above the floor.
    void become(Sequence sequence);
    /// Throws the grains within a circle outward. A shape that stands heals, unless it is the last of a `dissolve`.
    void blast(Point centre, int radius, int speed);
    /// Throws the grains within a circle all one way. The shape heals as from a blast.
    void push(Point centre, int radius, Point velocity);
    /// Replaces the obstacles, on which sand piles. They are not drawn.
    void set_obstacles(std::span<const Rect> areas);
    /// Plays on with other options. Forces and lighting change at once, and colours and timings within a few frames.
    /// New flights wait until those that are under way have arrived. `stage`, `floor_height` and `threads` stay as they
    /// were, and `duration` waits for the next `seek`. Throws Error, and changes nothing, if an option is out of range.
    void set_options(const Options& options);

    /// The time since the start keeps growing over loops. On the film, it stops at the end of a mode that plays once.
    [[nodiscard]] Seconds time() const;
    /// How many whole cycles have been played; at most 1 for a mode that plays once.
    [[nodiscard]] std::int64_t cycles_played() const;
    /// Whether a mode that plays once has ended, or a `crumble` or a whole `reform` has.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] Phase phase() const;
    /// Which shape of the sequence stands, crumbles or is being built.
    [[nodiscard]] std::size_t slide() const;
    /// Where that shape stands when it is whole, in pixels.
    [[nodiscard]] Rect word_bounds() const;
    [[nodiscard]] GrainCounts counts() const;
    /// What the sand did in the last update, for its sound. After a `seek`, that is nothing.
    [[nodiscard]] SandActivity activity() const;

    /// The phases of one cycle of the film, in order. The first call simulates each fall that has not been played yet.
    [[nodiscard]] std::vector<PhaseSpan> phases() const;
    /// The length of one cycle, at the same cost as `phases()`.
    [[nodiscard]] Seconds duration() const;

    /// Whether `draw` has anything to repaint.
    [[nodiscard]] bool needs_draw() const;
    /// Repaints what has changed since the last call. It has no effect on the sand.
    Picture draw();
    /// In three dimensions, has `draw` paint a moving picture smaller, and enlarge it, while it would take longer than
    /// this. A picture that rests is always painted in full. The budget starts at 0, which is no limit.
    void set_draw_budget(Seconds budget);

private:
    friend struct detail::EffectInternals;

    struct State;
    explicit Effect(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
