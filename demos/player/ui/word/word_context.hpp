#pragma once

#include "app/base/notices.hpp"
#include "app/word/preview.hpp"
#include "ui/widgets/controls.hpp"

#include <algorithm>

namespace sandglyph::player {

enum class Motion { full, fading, paused };

/// What the pages of the tuning panel share.
struct WordContext {
    WordContext(Settings first_settings, Size canvas, Motion motion)
        : settings{std::move(first_settings)},
          preview{settings, canvas, motion == Motion::fading},
          paused{motion == Motion::paused} {}

    /// After any change to `settings`. With a slide, the film goes to where that one stands whole.
    void apply(std::optional<std::size_t> slide = {}) {
        Settings shown = settings;
        // One that is still to be written must keep its place.
        std::ranges::replace(shown.slides, Settings::Slide{}, Settings::Slide{.text = "…"});
        preview.change(shown, slide);
        unsaved = true;
    }

    Settings settings;
    Preview preview;
    Controls controls;
    Notices notices;
    bool paused;
    bool unsaved = false;
    std::string failure;        ///< why the settings cannot be played, if they cannot
    std::string before_typing;  ///< the value of the option whose field is being typed in
};

}  // namespace sandglyph::player
