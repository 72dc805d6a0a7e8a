#include "paint/heat_view.hpp"

#include "paint/finishes.hpp"

namespace sandglyph::detail {
namespace {

constexpr int heat_per_entry = 2 * heat_per_degree;

/// For each two degrees, a colour with its opacity as alpha. The stops lie closest near the room's temperature, where
/// a few degrees matter most.
std::vector<Colour> heat_colours() {
    struct Stop {
        int temperature;
        Colour colour;
    };
    constexpr auto stops = std::to_array<Stop>({{min_temperature, {235, 250, 255, 240}},
                                                {-60, {70, 200, 255, 230}},
                                                {0, {30, 90, 230, 190}},
                                                {room_temperature, {50, 40, 120, 0}},
                                                {45, {90, 30, 150, 170}},
                                                {100, {180, 40, 140, 220}},
                                                {300, {236, 60, 50, 230}},
                                                {700, {255, 150, 20, 235}},
                                                {1300, {255, 232, 90, 240}},
                                                {max_temperature + 2, {255, 255, 255, 250}}});
    std::vector<Colour> colours;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Stop& from = stops[i - 1];
        const int span = stops[i].temperature - from.temperature;
        for (int temperature = min_temperature + 2 * static_cast<int>(colours.size());
             temperature < stops[i].temperature; temperature += 2)
            colours.push_back(blend(from.colour, stops[i].colour,
                                    static_cast<Weight>(256 * (temperature - from.temperature) / span)));
    }
    return colours;
}

}  // namespace

void paint_heat_view(Array2D<Colour>& pixels, const World& world, Rect area) {
    static const std::vector<Colour> colours = heat_colours();
    for_each_point(area, [&](Point cell) {
        Colour& pixel = pixels[cell];
        const auto grey = static_cast<std::uint8_t>((pixel.r + 2 * pixel.g + pixel.b) / 8);
        pixel = {grey, grey, grey, pixel.a};
        if (world.heat_at(cell) == 0) return;
        const Colour tint = colours[static_cast<std::size_t>((shown_heat(world, cell) - min_heat) / heat_per_entry)];
        // Air is fainter, so that the outlines of things still show.
        const bool is_air = world.cells()[cell].is(Material::empty);
        pixel = blend(pixel, opaque(tint), opacity_of(tint) * (is_air ? 5 : 8) / 8);
    });
}

}  // namespace sandglyph::detail
