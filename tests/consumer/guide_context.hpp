#pragma once

#include <sandglyph/debris.hpp>
#include <sandglyph/picture_texture.hpp>
#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>
#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>
#include <sandglyph/settings.hpp>
#include <sandglyph/show.hpp>

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <iostream>

/// What the embedding guide's snippets take for granted.
struct GuideContext {
    struct LockedPixels {
        std::span<std::byte> bytes;
        std::size_t stride;
    };

    sf::RenderWindow& window;
    sf::Clock& clock;
    sandglyph::SandText& title;
    sandglyph::Effect& effect;
    sandglyph::Debris& debris;
    sandglyph::Sandbox& terrain;
    const std::vector<char>& pack;
    int points;
    const sf::Image& image;
    const sf::Sprite& enemy;
    const sf::RectangleShape& button;
    const sf::Text& heading;
    const std::string& json;
    sf::Vector2u size;
    sf::Vector2f pointer;
    float loaded;

    void play_sound(const char* name);
    void load_samples(const std::int16_t* samples, std::size_t count, unsigned channels, unsigned sample_rate);
    std::shared_ptr<const sandglyph::Logo> decode(const std::string& path);
    void start_game();
    LockedPixels lock_texture(sandglyph::Rect area);
    void upload(const sandglyph::Picture& picture, sandglyph::Rect area);
};
