#pragma once

#include "app/base/notices.hpp"
#include "app/options/settings.hpp"
#include "app/word/preview_sound.hpp"

#include <deque>
#include <optional>
#include <string>

namespace sandglyph::app {

/// All the state of a screen on which the word is played and tuned. The front end's controls edit the members.
class WordModel {
public:
    /// Throws Error if the settings cannot be used.
    WordModel(Settings first_settings, Size canvas, bool starts_paused, Preview::Services services);

    /// Must follow any change to `settings`. If a slide is given, the film goes to where that slide stands whole.
    void apply(std::optional<std::size_t> slide = {});
    /// The options as the picture has them, which is how controls must show them. Photographs and a logo's light
    /// background give some of them other values than the settings do.
    [[nodiscard]] Options shown_options() const;
    /// Takes what the user has changed in a copy of `shown_options` into the settings. `apply` must follow.
    void set_shown_options(const Options& edited);
    /// The main colours of the first logo among the slides.
    [[nodiscard]] const std::vector<Colour>& logo_colours() const { return logo_colours_; }
    /// Ends an edit: what has changed in `settings` since the last call becomes one step of undo.
    void end_edit();
    [[nodiscard]] bool can_undo() const { return step_ > 0 || settings != history_[step_]; }
    [[nodiscard]] bool can_redo() const { return step_ + 1 < history_.size(); }
    void undo();
    void redo();
    /// Polls the preview, and posts what a build of new settings had to say. Returns whether a film or sound is new.
    bool poll();
    /// Plays on, unless it is paused. With `repeats`, a film that plays once starts again a second after its end, so
    /// that a change can be seen.
    void play(Seconds elapsed, bool repeats);
    /// Turns the preview's sound on or off. A film that has none gets the sand's.
    void toggle_sound();
    /// Shows the slide that is `count` further on, round the end. A count of -1 is the slide before.
    void skip_slides(int count);

    Settings settings;
    Preview preview;
    PreviewSound sound;
    Notices notices;
    bool paused;
    bool unsaved = false;
    std::string failure;  ///< why the settings cannot be played, if they cannot

private:
    void note_logo_colours();
    void drop_spare_time();
    void go_to_step(std::size_t step);

    std::deque<Settings> history_;
    std::size_t step_ = 0;  ///< where the settings are in the history
    std::string build_notice_;
    Seconds since_end_{};
    std::shared_ptr<const Logo> logo_;  ///< whose colours these are
    std::vector<Colour> logo_colours_;
};

}  // namespace sandglyph::app
