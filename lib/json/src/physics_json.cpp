#include "base/blend.hpp"
#include "scene_document.hpp"

namespace sandglyph::detail {
namespace {

Projectile read_projectile(const Field& field, const Scene& scene, const Legend& legend) {
    std::string_view line = field.text();
    const auto number = [&](const std::string& name, int min, int max, int base = 10) {
        const std::optional<int> value = take_number(line, min, max, base);
        if (!value) field.throw_invalid("its " + name + " is missing or out of range");
        return *value;
    };
    Projectile projectile{.position = {number("x", 0, scene.size().width * subcells - 1),
                                       number("y", 0, scene.size().height * subcells - 1)}};
    projectile.set_velocity(
        {number("speed", -max_fixed_speed, max_fixed_speed), number("speed", -max_fixed_speed, max_fixed_speed)});
    const Pack& pack = SceneInternals::world(scene).pack();
    const Material material = legend.find(take_word(line)).value_or(Material::empty);
    if (material <= Material::wall) field.throw_invalid("its letter is no material that can fly");
    const MaterialRow& row = pack[material];
    const auto state =
        static_cast<unsigned>(number("state", 0, row.blast > 0 ? int{Cell::held_state} : int{Cell::full_life}));
    Particle& particle = projectile.particle;
    particle = pack.particle(material, row.is_liquid() && !pack.has_heat() ? 0 : state);
    if (pack.has_heat() && !line.empty()) particle.heat = static_cast<Heat>(number("heat", min_heat, max_heat));
    if (line.empty()) return projectile;
    const auto bits = static_cast<unsigned>(number("colour", 0, 0xffffff, 16));
    if (!line.empty()) field.throw_invalid("has more after its colour");
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    particle.colour = dye({channel(16), channel(8), channel(0)}, material);
    return projectile;
}

std::string line_of(const Projectile& projectile, const Legend& legend, bool with_heat) {
    const Particle particle = projectile.particle;
    std::string line;
    for (const int number : {projectile.position.x, projectile.position.y, int{projectile.dx}, int{projectile.dy}})
        line += std::to_string(number) + ' ';
    line += legend.letter_of(particle.material) + ' ' + std::to_string(particle.cell.state());
    if (with_heat) line += ' ' + std::to_string(particle.heat);
    if (particle.colour != transparent) line += ' ' + format_colour(opaque(particle.colour)).substr(1);
    return line;
}

}  // namespace

void read_physics(Scene& scene, const Field& root, const Legend& legend) {
    if (const auto list = root.find("flying")) {
        if (!scene.physics()) list->throw_invalid(R"(nothing can be in flight without "physics": true)");
        for (const Field& line : list->items(Projectiles::max)) {
            const Projectile projectile = read_projectile(line, scene, legend);
            if (projectile.particle.colour != transparent &&
                SceneInternals::world(scene).pack().takes_dye(projectile.particle.material))
                SceneInternals::world(scene).carry_colours();
            SceneInternals::physics(scene).projectiles.add(projectile);
        }
    }
    for (const Force& force : read_forces(root)) {
        if (!scene.physics()) root["forces"].throw_invalid(R"(a force needs "physics": true)");
        scene.exert(force);
    }
}

void write_physics(nlohmann::ordered_json& root, const Scene& scene, const Legend& legend) {
    const Physics& physics = SceneInternals::physics(scene);
    if (!physics.projectiles.all().empty()) {
        nlohmann::ordered_json& list = root["flying"];
        for (const Projectile& projectile : physics.projectiles.all())
            list.push_back(line_of(projectile, legend, scene.rules() == Rules::nature));
    }
    write_forces(root, physics.forces);
}

std::vector<Force> read_forces(const Field& object) {
    std::vector<Force> forces;
    for (const Field& field : object.items_in("forces", Physics::max_forces)) {
        const auto coordinate = [&](const char* key) { return field[key].integer(-2 * max_side, 2 * max_side); };
        const auto speed = [&](const char* key) {
            return field.find(key) ? field[key].integer(-Force::max_speed, Force::max_speed) : 0;
        };
        forces.push_back({read_choice<Force::Kind>(field["kind"]),
                          {coordinate("x"), coordinate("y")},
                          field["radius"].integer(1, Force::max_radius),
                          {speed("dx"), speed("dy")}});
    }
    return forces;
}

void write_forces(nlohmann::ordered_json& object, std::span<const Force> forces) {
    for (const Force& force : forces) {
        object["forces"].push_back({{"kind", name_of(force.kind)},
                                    {"x", force.centre.x},
                                    {"y", force.centre.y},
                                    {"radius", force.radius},
                                    {"dx", force.velocity.x},
                                    {"dy", force.velocity.y}});
    }
}

}  // namespace sandglyph::detail
