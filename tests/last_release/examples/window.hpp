#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics.hpp>

#include <optional>

// The few lines in which SFML 2 and 3 differ, so that the examples run on both.

inline sf::VideoMode video_mode(unsigned width, unsigned height) {
#if SFML_VERSION_MAJOR >= 3
    return sf::VideoMode{{width, height}};
#else
    return {width, height};
#endif
}

/// Closes the window if the user asks. Returns where it was last clicked, if it was.
inline std::optional<sf::Vector2f> handle_events(sf::RenderWindow& window) {
    std::optional<sf::Vector2f> click;
#if SFML_VERSION_MAJOR >= 3
    while (const auto event = window.pollEvent()) {
        if (event->is<sf::Event::Closed>()) window.close();
        if (const auto* press = event->getIf<sf::Event::MouseButtonPressed>())
            click = window.mapPixelToCoords(press->position);
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) window.close();
        if (event.type == sf::Event::MouseButtonPressed)
            click = window.mapPixelToCoords({event.mouseButton.x, event.mouseButton.y});
    }
#endif
    return click;
}
