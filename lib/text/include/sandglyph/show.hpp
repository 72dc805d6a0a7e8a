#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/settings.hpp>
#include <sandglyph/soundtrack.hpp>
#include <sandglyph/text.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph {

namespace detail {
struct ShowInternals;
}

/// What a Show asks of its host, since it opens no file itself. The host may leave out what its settings do not need.
struct ShowHost {
    /// Decodes the file that `slide.logo` names, in enough detail for a canvas. A backdrop is asked for in the same
    /// way. It may throw, or return null. It may be called on another thread, but never twice at once.
    std::function<std::shared_ptr<const Logo>(const Settings::Slide& slide, Size canvas)> load_picture{};
    /// Tells the time of day, for a clock or a countdown.
    std::function<std::chrono::system_clock::time_point()> now = [] { return std::chrono::system_clock::now(); };
    /// Returns what a watched file holds now. It may throw Error.
    std::function<std::string(const std::string& path)> read_text{};
    /// Is called now and then during long work, on whichever thread does it. It may throw to end that work.
    std::function<void()> on_poll{};
    /// A host that lays the sand over the backdrop itself, as it must for a video, sets this. The sand is then
    /// transparent. It returns a few small frames from the backdrop's first `length`, against which logos are kept
    /// legible. It is called only if there is a logo, and as `load_picture` is.
    std::function<std::vector<Logo>(const std::string& path, Seconds length)> sample_backdrop{};
};

/// Plays Settings on a canvas, with the same pixels as the player. The host owns the clock, and shows the Picture.
///
/// Some changes need the film to be built again. For a large canvas that is done on a thread, and the old film plays on
/// at its old size meanwhile. A call that throws Error changes nothing. If a build fails after its call has returned,
/// the old settings and size stay, and `warnings` says why. One Show is for one thread at a time.
class Show {
public:
    /// Throws Error if a slide, its picture, an option or the size cannot be used.
    Show(Settings settings, Size canvas, ShowHost host = {});
    Show(Show&& other) noexcept;
    Show& operator=(Show&& other) noexcept;
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;
    ~Show();

    /// Plays on, by at most `longest_update()` more than the rest of a hold, times the speed. A countdown counts
    /// all the time that it is given, and a clock asks the host for the time of day.
    void update(Seconds elapsed);
    /// This is `Effect::longest_update`, or 0.3 s for a loading screen.
    [[nodiscard]] Seconds longest_update() const;
    /// Repaints what has changed since the last call, over the settings' backdrop if they have one.
    Picture draw();
    /// Whether `draw` has anything to repaint.
    [[nodiscard]] bool needs_draw() const;
    /// Limits the time that `draw` takes in three dimensions, as `Effect::set_draw_budget` does.
    void set_draw_budget(Seconds budget);
    /// For how long, at least, playing on will not change the picture, so that the host can sleep.
    [[nodiscard]] Seconds idle_time() const;

    void set_paused(bool paused);
    /// The speed starts at 1. Throws Error unless it is from 0 to 16.
    void set_speed(float speed);
    /// Goes to a time of the film. Obstacles stay, and the sand goes on from there among them. In the film of a
    /// clock, the time of day counts from when the Show was made.
    void seek(Seconds time);
    /// `update` calls the callback for the first phase and each that follows. The callback may use this object, but not
    /// move or destroy it.
    void on_phase(std::function<void(Phase)> callback);

    /// Plays on with other settings, and builds again only what they change. New options act as `Effect::set_options`
    /// says, and if a shape differs the sand flies into it. Any other change goes on from the same moment, or from the
    /// start if the number of slides differs. Throws as the constructor does.
    void set_settings(Settings settings);
    /// Is `set_settings` with only the options replaced, so each slide keeps its own style.
    void set_options(const Options& options);
    /// Fits the slides to a new canvas, at about the same moment.
    void resize(Size canvas);
    /// Crumbles, and re-forms as a text that replaces all the slides. It has the style of the slide that was shown.
    void set_text(std::string_view text);
    // These two are an Effect's, but they never wait for a build.
    void set_progress(float fraction);
    void set_obstacles(std::vector<Rect> areas);

    /// The effect tells the time, the phase and the counts, and takes `crumble`, `reform`, `blast` and `push`. For all
    /// else, call the Show. This waits for any build, so ask for it anew each time.
    [[nodiscard]] Effect& effect();
    [[nodiscard]] const Effect& effect() const;
    /// What the sand did in the last update, at the Show's speed, for a LiveSound. This never waits.
    [[nodiscard]] SandActivity activity() const;
    /// Makes the sound of one cycle of the film, whatever `film.sound` says. This simulates a copy of the whole film.
    [[nodiscard]] Soundtrack soundtrack() const;

    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] Size size() const;
    [[nodiscard]] bool paused() const;
    [[nodiscard]] float speed() const;
    /// Whether a mode that plays once has ended, or a `crumble`, a `reform` or the progress has.
    [[nodiscard]] bool finished() const;
    /// Where the shape stands when it is whole. For a logo or a sequence, this waits for any build.
    [[nodiscard]] Rect word_bounds() const;
    /// Lists what is shown in another way than asked, such as a character that no font has.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

private:
    friend struct detail::ShowInternals;

    struct State;
    explicit Show(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
