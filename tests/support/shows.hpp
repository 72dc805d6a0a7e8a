#pragma once

#include "app/show/slideshow.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace test {

/// Returns a preset with a loop of about two seconds.
inline Options brisk(Preset name) {
    Options options = preset(name);
    options.formed_hold = Seconds{1.5};
    options.release_time = options.reform_delay = options.flight_time = options.piled_hold = options.vanish_time =
        Seconds{0.1};
    options.gravity = 8000;
    return options;
}

/// Gives a slide show some texts, with brisk loops.
inline app::Slideshow::SettingsOf brisk_texts(const std::vector<std::string>& texts) {
    return [=](const app::SlideChoice& from, const app::SlideChoice& to) {
        return Settings{.slides = {{texts.at(from.slide)}, {texts.at(to.slide)}}, .options = brisk(from.preset)};
    };
}

/// Plays a show through its current hold, and on until it can sleep in the next hold.
inline void play_a_loop(app::Animation& show) {
    show.update(show.idle_time() + Seconds{0.1});
    for (int frame = 0; frame < 1000 && show.idle_time() <= Seconds{0}; ++frame) {
        show.update(Seconds{0.1});
        static_cast<void>(show.draw());
    }
    REQUIRE(show.idle_time() > Seconds{0});
}

}  // namespace test
