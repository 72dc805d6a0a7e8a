// The logo assembles as the game loads.

#include "window.hpp"

#include <sandglyph/sand_text.hpp>

#include <atomic>
#include <chrono>
#include <thread>

int main() {
    sf::RenderWindow window{video_mode(960, 540), "Loading"};
    window.setFramerateLimit(60);
    sandglyph::SandText logo{"LOADING", window.getSize()};

    std::atomic<float> loaded = 0;
    std::thread loader{[&] {
        constexpr int files = 12;
        for (int file = 1; file <= files; ++file) {
            std::this_thread::sleep_for(std::chrono::milliseconds{300});  // in place of real work
            loaded = static_cast<float>(file) / files;
        }
    }};

    for (sf::Clock clock; window.isOpen() && !logo.finished(); handle_events(window)) {
        logo.set_progress(loaded);
        logo.update(clock.restart());
        window.clear({16, 14, 22});
        window.draw(logo);
        window.display();
    }
    loader.join();
}
