#include "sandbox/rescale.hpp"

#include "scene/internals.hpp"

#include <cmath>

namespace player {

using namespace sandglyph;
using namespace sandglyph::detail;

Scene rescaled(const Scene& scene, Size size) {
    const Size old = scene.size();
    const double scale =
        std::min(static_cast<double>(size.width) / old.width, static_cast<double>(size.height) / old.height);
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    const Size content{scaled(old.width), scaled(old.height)};
    const Point corner{(size.width - content.width) / 2, size.height - content.height};

    Scene result{size, scene.seed()};
    World& world = SceneInternals::world(result);
    world.set_step_number(scene.step_number());
    const Chance chance = world.chance();
    const auto old_cell = [&](int x, int y) {
        return Point{x * old.width / content.width, y * old.height / content.height};
    };
    for_each_point(rect_of(content), [&](Point cell) {
        const Point first = old_cell(cell.x, cell.y);
        const Point next = old_cell(cell.x + 1, cell.y + 1);
        Material material = scene.at(first);
        for_each_point({first.x, first.y, std::max(next.x, first.x + 1), std::max(next.y, first.y + 1)},
                       [&](Point covered) {
                           if (scene.at(covered) == Material::wall) material = Material::wall;
                       });
        const Point place{corner.x + cell.x, corner.y + cell.y};
        if (material != Material::empty) world.set(place, chance.particle(material, place));
    });

    std::vector<Source> sources = scene.sources();
    for (Source& source : sources) {
        source.cell = {corner.x + (2 * source.cell.x + 1) * content.width / (2 * old.width),
                       corner.y + (2 * source.cell.y + 1) * content.height / (2 * old.height)};
    }
    result.set_sources(std::move(sources));
    result.set_sources_on(scene.sources_on());
    result.set_edges(scene.edges());
    return result;
}

}  // namespace player
