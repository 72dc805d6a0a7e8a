#pragma once

#include "ground/obstacle_pile.hpp"
#include "playback/playhead.hpp"
#include "playback/tick_timer.hpp"

#include <span>

namespace sandglyph::detail {

/// Drives the word simulation once the host has touched the sand. It takes every grain over from where the film had
/// it, and follows the script through the mode's phases and shapes until the host gives an order of its own.
class InteractivePlayback final : public Playback {
public:
    explicit InteractivePlayback(const Playhead& film);

    void crumble();
    void reform(float fraction);
    /// The sand crumbles, and becomes the first shape of another playlist.
    void become(Playlist playlist);
    void apply_impulse(const Impulse& impulse);
    void set_obstacles(std::span<const Rect> cells);

    void update(Seconds elapsed) override;
    [[nodiscard]] Seconds time() const override { return time_; }
    [[nodiscard]] std::int64_t cycles_played() const override { return cycles_; }
    [[nodiscard]] bool finished() const override;
    [[nodiscard]] std::size_t shape() const override { return shape_; }
    [[nodiscard]] const WordSimulation& word() const override { return word_; }
    [[nodiscard]] SandView view() const override { return word_.view(pile_.view(), timer_.tick_fraction(), opacity_); }
    void mark_drawn() override;

private:
    /// Plays one tick.
    void step();
    /// Goes on from a hold that is over, unless the host is in charge.
    void follow_script();
    void build(std::size_t shape, float fraction);
    [[nodiscard]] ObstaclePile::Drop drop_into_air();

    Playlist playlist_;
    WordSimulation word_;
    ObstaclePile pile_;
    std::size_t shape_;
    std::size_t next_shape_;
    bool follows_script_ = true;
    bool playlist_is_new_ = false;  ///< whether the word is still a shape of the playlist before
    bool reform_is_due_ = false;    ///< whether the pile is to re-form even if the host is in charge
    bool ended_;
    Seconds time_;
    std::int64_t cycles_;
    double pace_;  ///< ticks a second
    TickTimer timer_;
    float opacity_;
    bool settling_ = true;
};

}  // namespace sandglyph::detail
