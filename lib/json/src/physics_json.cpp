#include "base/blend.hpp"
#include "scene_document.hpp"

namespace sandglyph::detail {
namespace {

Projectile read_projectile(const Field& field, const Scene& scene) {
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
    const std::string_view letter = take_word(line);
    const MaterialTable known = scene.materials();
    const auto row = std::ranges::find(known, letter.size() == 1 ? letter.front() : ' ', &MaterialInfo::letter);
    if (row == known.end() || row->material <= Material::wall)
        field.throw_invalid("its letter is no material that can fly");
    const int last_state = row->material == Material::gunpowder ? int{Cell::held_state} : int{Cell::full_life};
    const auto state = static_cast<unsigned>(number("state", 0, last_state));
    projectile.particle = Cell{row->material, is_liquid(row->material) ? 0 : state};
    if (line.empty()) return projectile;
    const auto bits = static_cast<unsigned>(number("colour", 0, 0xffffff, 16));
    if (!line.empty()) field.throw_invalid("has more after its colour");
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    projectile.colour = dye({channel(16), channel(8), channel(0)}, row->material);
    return projectile;
}

std::string line_of(const Projectile& projectile) {
    std::string line;
    for (const int number : {projectile.position.x, projectile.position.y, int{projectile.dx}, int{projectile.dy}})
        line += std::to_string(number) + ' ';
    line += row_of(projectile.particle.material()).letter;
    line += ' ' + std::to_string(projectile.particle.state());
    if (const Colour colour = projectile.colour; colour != transparent)
        line += ' ' + format_colour(opaque(colour)).substr(1);
    return line;
}

}  // namespace

void read_physics(Scene& scene, const Field& root) {
    if (const auto list = root.find("flying")) {
        if (!scene.physics()) list->throw_invalid(R"(nothing can be in flight without "physics": true)");
        for (const Field& line : list->items(Projectiles::max)) {
            const Projectile projectile = read_projectile(line, scene);
            if (projectile.colour != transparent && takes_dye(projectile.particle.material()))
                SceneInternals::world(scene).carry_colours();
            SceneInternals::physics(scene).projectiles.add(projectile);
        }
    }
    for (const Force& force : read_forces(root)) {
        if (!scene.physics()) root["forces"].throw_invalid(R"(a force needs "physics": true)");
        scene.exert(force);
    }
}

void write_physics(nlohmann::ordered_json& root, const Scene& scene) {
    const Physics& physics = SceneInternals::physics(scene);
    if (!physics.projectiles.all().empty()) {
        nlohmann::ordered_json& list = root["flying"];
        for (const Projectile& projectile : physics.projectiles.all()) list.push_back(line_of(projectile));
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
