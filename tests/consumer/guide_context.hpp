#pragma once

#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>
#include <sandglyph/scene_json.hpp>
#include <sandglyph/settings.hpp>

#include <SFML/Graphics.hpp>

#include <iostream>

/// What the embedding guide's snippets take for granted.
struct GuideContext {
    sf::RenderWindow& window;
    sf::Clock& clock;
    sandglyph::SandText& title;
    const sf::Image& image;
    const sf::Sprite& enemy;
    const sf::RectangleShape& button;
    const std::string& json;
    sf::Vector2u size;
    sf::Vector2f pointer;
    float loaded;

    void play_sound(const char* name);
    void start_game();
    void upload(const sandglyph::Picture& picture, sandglyph::Rect area);
};
