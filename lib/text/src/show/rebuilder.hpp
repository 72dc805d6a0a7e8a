#pragma once

#include "playback/effect_internals.hpp"
#include "show/source.hpp"

#include <functional>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// Where a new effect takes over from an old one.
enum class Keep {
    time,     ///< At the same time in the cycle, and with the orders that the host has given.
    phase,    ///< As far into the same phase. Unlike a time, that holds when the timing changes.
    nothing,  ///< At its own start.
};

/// Holds the effect that plays, and builds the next one and plays it up to the same moment. That can take many frames,
/// so it is done on a thread while the old one plays on.
class Rebuilder {
public:
    struct Build {
        ShowRequest request;
        Film film;
        std::unique_ptr<Ticker> ticker;  ///< is null unless the film is a feed
        Effect effect;
    };

    struct Job {
        ShowRequest request;
        std::optional<Film> film{};  ///< is fitted in the background, unless it is given
        Keep keep = Keep::time;
        std::function<void(Effect&)> prepare{};  ///< does more work on the new effect, and so always gets a thread
    };

    /// Builds the first effect at once, from the film if that is given. Throws Error if the request cannot be played.
    Rebuilder(ShowRequest request, std::optional<Film> film);

    /// Asks for a new effect, in place of any that has not been started on. Throws Error if the build is done at
    /// once, and fails.
    void order(Job job);
    /// Takes on a request that has the source, the canvas and the slides that are wanted now, with the least work that
    /// its options need. Throws Error if they cannot be used.
    void change_options(ShowRequest request);
    /// Has the sand crumble, and re-form as other slides with the same grain. Throws Error if they cannot be used.
    void become(ShowRequest request);
    void set_progress(float fraction);
    void set_obstacles(std::vector<Rect> areas);
    void seek(Seconds time);
    /// Plays the feed on. There must be one.
    void update_feed(Seconds elapsed);

    /// Swaps the new effect in if it is ready.
    Build& poll();
    /// Waits until the new effect has been swapped in, for a call whose result must not be lost with the old one.
    Build& finish();

    [[nodiscard]] Build& playing() { return playing_; }
    [[nodiscard]] bool busy() const { return waiting_.has_value() || work_.valid(); }
    /// What was last asked for, unless its build has failed.
    [[nodiscard]] const ShowRequest& wanted() const { return wanted_; }
    [[nodiscard]] Rect word_bounds();
    /// The film's warnings, and after them the failure if there is one.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    /// Why the last build failed, or empty if it did not.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    /// How far an effect has got, in terms that hold at another size.
    struct Moment {
        Seconds time{};
        Cue cue{};
        Keep keep = Keep::time;

        /// Whether it is found by its time, and not by its cue.
        [[nodiscard]] bool is_a_time() const { return keep == Keep::time && !cue.touched; }
    };

    [[nodiscard]] static Build build_of(ShowRequest request, std::optional<Film> film);
    static void go_to(Build& build, const Moment& moment, std::span<const Rect> obstacles);
    /// Takes an effect that is at one moment on to another.
    static void catch_up(Build& build, const Moment& reached, const Moment& now, std::span<const Rect> obstacles);
    [[nodiscard]] Moment now(Keep keep) const;
    [[nodiscard]] const Playhead& playhead() const { return EffectInternals::playhead(playing_.effect); }
    void start();
    /// Takes the result of the work, and swaps it in. If it lags and `may_go_on` is set, it is played on instead.
    void collect(bool may_go_on);
    void swap_in(Build build);
    /// Gives the effect that plays the options of a request that has the same shapes.
    void set_look(const ShowRequest& request);
    /// Takes the warnings of a film, and forgets any failure.
    void reset_warnings(const Film& film);
    void add_feed_warnings();

    ShowRequest wanted_;
    Build playing_;
    std::vector<std::string> warnings_;
    std::string failure_;
    std::optional<Rect> wanted_bounds_;  ///< of the first shape that is wanted, if that has been fitted
    std::vector<Rect> obstacles_;
    std::optional<float> progress_;  ///< the last that was given during the build

    std::optional<Job> waiting_;  ///< until the thread is free
    Moment aim_;                  ///< that the job in hand is being played up to
    int rounds_ = 0;              ///< of catching up
    std::future<Build> work_;
    std::future<void> discarding_;
};

/// Gives the project's own front ends a way to play other sources than settings, and to say how a change is made.
struct ShowInternals {
    /// `for_settings` is the source that `set_settings` and `set_text` use. It may be null if neither is called.
    /// A film that is given stands for the one that the request would be fitted to.
    [[nodiscard]] static Show make(ShowRequest request, std::shared_ptr<const FilmSource> for_settings = {},
                                   std::optional<Film> film = {});
    [[nodiscard]] static std::shared_ptr<const FilmSource>& source_for_settings(Show& show);
    [[nodiscard]] static Rebuilder& rebuilder(const Show& show);
};

}  // namespace sandglyph::detail
