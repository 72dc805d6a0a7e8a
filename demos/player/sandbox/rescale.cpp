#include "sandbox/rescale.hpp"

#include "logo/pixels.hpp"
#include "scene/internals.hpp"

#include <cmath>

namespace player {

using namespace sandglyph;
using namespace sandglyph::detail;

namespace {

/// The mean of the two sides' ratios, which a change back undoes; or less, if something would fall outside.
double scale_for(const Scene& scene, Size size) {
    const Size old = scene.size();
    Size needed{1, 1};
    const auto need = [&](Point cell) {
        needed = {std::max({needed.width, old.width - 2 * cell.x, 2 * (cell.x + 1) - old.width}),
                  std::max(needed.height, old.height - cell.y)};
    };
    for_each_point(rect_of(old), [&](Point cell) {
        if (scene.at(cell) != Material::empty) need(cell);
    });
    for (const Source& source : scene.sources()) need(source.cell);
    if (const SceneWord* word = SceneInternals::word(scene)) for_each_point(word->shape().bounds(), need);
    const auto ratio = [](int a, int b) { return static_cast<double>(a) / b; };
    return std::min({std::sqrt(ratio(size.width, old.width) * ratio(size.height, old.height)),
                     ratio(size.width, needed.width), ratio(size.height, needed.height)});
}

}  // namespace

Scene rescaled(const Scene& original, Size size) {
    // A living word starts whole again, so its loose grains must not stay as sand.
    Scene scene = original;
    scene.remove_word();
    const Size old = scene.size();
    const double scale = scale_for(original, size);
    const auto old_corner = [&](int x, int y) {
        return Point{static_cast<int>(std::floor((x - size.width / 2.0) / scale + old.width / 2.0 + 1e-6)),
                     static_cast<int>(std::floor((y - size.height) / scale + old.height + 1e-6))};
    };

    Scene result{size, scene.seed()};
    World& world = SceneInternals::world(result);
    world.set_step_number(scene.step_number());
    const Chance chance = world.chance();
    for_each_point(rect_of(size), [&](Point cell) {
        const Point first = old_corner(cell.x, cell.y);
        const Point next = old_corner(cell.x + 1, cell.y + 1);
        const Rect covered =
            overlap({first.x, first.y, std::max(next.x, first.x + 1), std::max(next.y, first.y + 1)}, rect_of(old));
        if (covered.empty()) return;
        Material material = scene.at({covered.left, covered.top});
        for_each_point(covered, [&](Point part) {
            if (scene.at(part) == Material::wall) material = Material::wall;
        });
        if (material != Material::empty) world.set(cell, chance.particle(material, cell));
    });

    if (const SceneWord* word = SceneInternals::word(original)) {
        Plane<Colour> shape{rect_of(size), transparent};
        for_each_point(shape.bounds(), [&](Point cell) {
            if (const Point from = old_corner(cell.x, cell.y); contains(word->shape().bounds(), from))
                shape[cell] = word->shape()[from];
        });
        if (const Rect bounds = visible_bounds(shape, 0); !bounds.empty())
            SceneInternals::place_word(result, cropped(shape, bounds));
    }

    std::vector<Source> sources = scene.sources();
    for (Source& source : sources) {
        const double x = (source.cell.x + 0.5 - old.width / 2.0) * scale + size.width / 2.0;
        const double y = (source.cell.y + 0.5 - old.height) * scale + size.height;
        source.cell = {static_cast<int>(x), static_cast<int>(y)};
    }
    result.set_sources(std::move(sources));
    result.set_sources_on(scene.sources_on());
    result.set_edges(scene.edges());
    return result;
}

}  // namespace player
