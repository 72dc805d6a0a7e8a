#pragma once

#include "app/show/animation.hpp"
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

/// Some texts, with brisk loops.
inline Settings brisk_texts(const std::vector<std::string>& texts) {
    Settings settings{.options = brisk(Preset::dune)};
    settings.options.seed = 5;
    for (const std::string& text : texts) settings.slides.push_back({text});
    return settings;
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
