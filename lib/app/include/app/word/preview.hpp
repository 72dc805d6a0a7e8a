#pragma once

#include <sandglyph/show.hpp>

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace sandglyph::app {

/// The Show that a front end plays while it is being tuned. Every change builds the film again, so
/// that what is seen is what an export would be. The new film takes over as far into the same phase.
class Preview {
public:
    /// What the front end does for the preview.
    struct Services {
        ShowHost host{};
        Warn warn{};  ///< gets the warnings of the first film; later ones are in a BuildReport
    };

    struct BuildReport {
        std::vector<std::string> warnings{};
        std::string failure{};          ///< empty if the build worked; if it did not, the old film stays
        bool settings_changed = false;  ///< false if only the size did
    };

    /// Builds the first film at once. Throws Error if the settings cannot be used.
    Preview(Settings settings, Size canvas, Services services);
    Preview(const Preview&) = delete;
    Preview& operator=(const Preview&) = delete;
    /// Stops any build at its next slide, and waits for that.
    ~Preview() { closing_ = true; }

    /// Asks for other settings. If a slide is given, the new film starts where that slide stands whole.
    void change(const Settings& settings, std::optional<std::size_t> slide);
    /// Asks for another size. The motion blur follows `default_fps` while the settings give no rate.
    void resize(Size canvas, std::optional<double> default_fps = {});
    /// The rate of an export, in which the timeline counts.
    [[nodiscard]] double fps() const { return settings_.film.fps.value_or(default_fps_.value_or(60)); }
    /// Starts the build that has been asked for, and is to be called every frame. Returns the report of a build that
    /// has just ended.
    std::optional<BuildReport> poll();

    void update(Seconds elapsed);
    [[nodiscard]] Picture draw() { return show_.draw(); }
    /// The effect that plays now. Unlike a Show's, this does not wait for a build.
    [[nodiscard]] Effect& effect();
    /// The size of that effect's picture.
    [[nodiscard]] Size canvas() const;
    [[nodiscard]] bool is_opaque() const;
    /// Whether the logos have been given a light background, with the colours that were last asked for.
    [[nodiscard]] bool is_on_paper() const;
    /// The first logo among the slides that are playing, or null.
    [[nodiscard]] const std::shared_ptr<const Logo>& first_logo() const;

    /// Jumps to where a slide stands whole.
    void show_slide(std::size_t slide);
    void restart();
    /// Jumps forward, or back for a negative time.
    void skip(Seconds time);
    /// If the pointer has taken the sand off the film, goes back to where the slide stands whole.
    void rejoin_film();
    /// Rejoins the film, and returns the time at which an export shows this moment. The effect's own time may count
    /// from a later slide.
    [[nodiscard]] Seconds time_in_export();
    /// Rejoins the film, and keeps snapshots from now on, so that scrubbing back is quick.
    void prepare_to_scrub();

private:
    /// What has been asked for since the last build started.
    struct Change {
        std::optional<std::size_t> slide{};
        bool of_settings = false;
    };

    [[nodiscard]] ShowHost stoppable(ShowHost host) const;
    [[nodiscard]] bool has_feed() const;
    void start_build(Change change);

    std::atomic<bool> closing_ = false;
    ShowHost host_;
    std::chrono::system_clock::time_point updated_at_ = host_.now();
    Settings settings_;
    Size wanted_canvas_;
    std::optional<double> default_fps_;
    std::optional<Change> change_;
    std::optional<BuildReport> report_;  ///< of the build that is under way
    Show show_;                          ///< is destroyed first, since its builds use `closing_`
};

}  // namespace sandglyph::app
