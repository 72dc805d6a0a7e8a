#pragma once

#include "paint/painter.hpp"
#include "playback/obstacle_pile.hpp"
#include "playback/playhead.hpp"

namespace sandglyph::detail {

/// An effect that has left its film, because the host has touched the sand. It takes every grain over from where the
/// film had it, and goes on through the mode's phases and shapes until the host gives an order of its own.
class InteractivePlayback {
public:
    explicit InteractivePlayback(const Playhead& film);

    void update(Seconds elapsed);
    void crumble();
    void reform(float share);
    /// The sand crumbles, and becomes the first shape of another programme.
    void become(Playlist playlist);
    void strike(const Impulse& blow);
    void set_obstacles(std::span<const Rect> cells);

    [[nodiscard]] Seconds time() const { return time_; }
    [[nodiscard]] std::int64_t cycles_played() const { return cycles_; }
    [[nodiscard]] bool finished() const;
    [[nodiscard]] const LivingWord& word() const { return word_; }
    [[nodiscard]] std::size_t shape() const { return shape_; }
    [[nodiscard]] GrainCounts counts() const { return word_.counts(yard_.world()); }

    [[nodiscard]] bool needs_draw() const { return stale_; }
    Picture draw(Painter& painter);

private:
    void step();
    /// Ends a hold that is over, unless the host is in charge.
    void follow_programme();
    void build(std::size_t shape, float share);

    Playlist playlist_;
    ObstaclePile yard_;
    LivingWord word_;
    std::size_t shape_;
    std::size_t next_shape_;
    bool follows_programme_ = true;
    bool shape_is_new_ = false;  ///< whether the word is still that of the programme before
    bool comes_back_ = false;    ///< whether the pile is to re-form even so
    bool ended_ = false;

    Seconds time_;
    std::int64_t cycles_;
    double pace_;  ///< ticks a second
    double lead_;  ///< ticks
    float opacity_;
    /// The film does not relight a pile that is being lifted, so after that the light has to catch up gently.
    float light_share_;
    bool settling_ = true;
    bool stale_ = true;
    Rect word_shown_;
};

}  // namespace sandglyph::detail
