// A small game. Click on the raiders to turn them to sand, and on the ground to dig. Their sand stays where it lands.
// It takes a font file as its argument, and holds that in memory, as a game would from its pack.

#include "window.hpp"

#include <sandglyph/debris.hpp>
#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace {

using sandglyph::Material;

const sf::Vector2u screen{960, 540};
constexpr sandglyph::Size level{4096, 180};
constexpr float cell = 3;  // units to a cell of the terrain
const sf::Color night{22, 18, 34};

/// Stamps the next stretch of the level's rock, whose beds have colours of their own.
void load_stretch(sandglyph::Scene& scene, sandglyph::Rect area) {
    std::vector<sandglyph::Colour> pixels;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const double depth = y - 142 - 9 * std::sin(x / 31.0) - 5 * std::sin(x / 13.0);
            const double light = 1 - depth / 80 + 0.08 * std::sin(depth + x / 9.0);
            const auto lit = [&](double channel) { return static_cast<std::uint8_t>(channel * light); };
            pixels.push_back(depth < 0 ? sandglyph::transparent : sandglyph::Colour{lit(150), lit(88), lit(70)});
        }
    }
    scene.stamp_image(area, pixels, {.material = Material::wall});
}

void load_level(sf::RenderWindow& window, sandglyph::Scene& scene, sandglyph::Options look) {
    constexpr int stretches = 64;
    constexpr int width = level.width / stretches;
    sandglyph::SandText title{"DUNE RAIDER", screen, look};
    sf::Clock clock;
    for (int loaded = 0; window.isOpen() && !title.finished(); handle_events(window)) {
        if (loaded < stretches) load_stretch(scene, {loaded * width, 0, (loaded + 1) * width, level.height});
        loaded = std::min(loaded + 1, stretches);
        title.set_progress(static_cast<float>(loaded) / stretches);
        look.top_colour.b = static_cast<std::uint8_t>(212 - loaded);  // from pale to gold
        title.set_options(look);
        title.update(clock.restart());
        window.clear(night);
        window.draw(title);
        window.display();
    }
}

std::vector<sf::CircleShape> make_raiders() {
    const std::array<sf::Color, 3> colours{{{70, 190, 170}, {230, 90, 110}, {150, 130, 240}}};
    std::vector<sf::CircleShape> raiders;
    for (std::size_t i = 0; i < 90; ++i) {
        sf::CircleShape& raider = raiders.emplace_back(28.0F, 3 + i % 4);
        raider.setFillColor(colours.at(i % colours.size()));
        raider.setOutlineThickness(-5);
        raider.setPosition({600 + 120 * static_cast<float>(i), 230 + 90 * std::sin(2 * static_cast<float>(i))});
    }
    return raiders;
}

void play(sf::RenderWindow& window, sandglyph::Sandbox& terrain, sandglyph::Options look) {
    look.align = sandglyph::Alignment::left;
    sandglyph::SandLabel score{"", {600, 64}, look};
    score.setPosition({12, 8});
    score.set_text_at_once("SCORE 0");
    std::vector<sf::CircleShape> raiders = make_raiders();
    sandglyph::Debris debris;
    // The first raider forms from sand, and the game draws it from the frame in which that has finished.
    const sandglyph::Debris::Handle arrival = debris.form(raiders.front());
    sf::View camera = window.getView();
    int points = 0;

    for (sf::Clock clock; window.isOpen();) {
        window.setView(camera);
        if (const auto click = handle_events(window)) {
            const auto is_hit = [&](const sf::CircleShape& raider) {
                return raider.getGlobalBounds().contains(*click);
            };
            if (const auto hit = std::ranges::find_if(raiders, is_hit); hit != raiders.end()) {
                if (hit == raiders.begin()) debris.cancel(arrival);
                debris.dissolve(*hit, {.velocity = {260, -160}});
                raiders.erase(hit);
                score.set_text("SCORE " + std::to_string(points += 125));
                // The wind rises with the score, and carries the living word's sand further.
                sandglyph::Options weather = terrain.scene().word_options();
                weather.wind = std::min(static_cast<float>(points), 1000.0F);
                terrain.scene().set_word_options(weather);
            } else {
                terrain.scene().paint(terrain.cell_at(*click), terrain.cell_at(*click),
                                      {.material = Material::empty, .size = 15});
            }
        }
        const sf::Time elapsed = clock.restart();
        if (camera.getCenter().x < level.width * cell - 480) camera.move({40 * elapsed.asSeconds(), 0});
        terrain.update(elapsed);
        debris.update(elapsed, terrain);
        score.update(elapsed);

        window.clear(night);
        window.draw(terrain);
        for (std::size_t i = debris.finished(arrival) ? 0 : 1; i < raiders.size(); ++i) window.draw(raiders[i]);
        window.draw(debris);
        window.setView(window.getDefaultView());
        window.draw(score);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) {
    sandglyph::Options look;
    if (argc > 1) {
        std::ifstream file{argv[1], std::ios::binary};
        const std::string pack{std::istreambuf_iterator<char>{file}, {}};
        look.font_data = {pack.data(), pack.size()};
    }
    sf::RenderWindow window{video_mode(screen.x, screen.y), "Dune Raider"};
    window.setFramerateLimit(60);

    sandglyph::Sandbox terrain{sandglyph::Scene{level}, sandglyph::transparent};
    terrain.setScale({cell, cell});
    load_level(window, terrain.scene(), look);
    terrain.scene().place_word(sandglyph::stencil_from_text("GO", {160, 90}, look), {110, 60});
    play(window, terrain, look);
}
