#include <sandglyph/scene_json.hpp>

#include "base/blend.hpp"
#include "option_json.hpp"
#include "packs/material_keys.hpp"
#include "scene_document.hpp"

#include <sandglyph/error.hpp>

#include <cmath>

namespace sandglyph {
namespace detail {
namespace {

constexpr std::uint64_t newest_scene_version = 3;

Source read_source(const Field& field, const Scene& scene) {
    Source source{{field["x"].integer(0, scene.size().width - 1), field["y"].integer(0, scene.size().height - 1)},
                  read_material(field["material"], scene)};
    if (!scene.materials()[source.material].moves)
        field["material"].throw_invalid_value("does not move, so a source cannot pour it");
    if (const auto chance = field.find("chance")) source.chance = chance->integer(1, 100, "%");
    if (const auto slice = field.find("z")) source.slice = slice->integer(0, std::max(0, scene.depth() - 1));
    return source;
}

Emitter read_emitter(const Field& field, const Scene& scene) {
    Emitter emitter{read_shape(field)};
    if (const auto mode = field.find("mode")) emitter.mode = read_choice<Emitter::Mode>(*mode);
    if (emitter.mode != Emitter::Mode::erase || field.find("material"))
        emitter.material = read_material(field["material"], scene);
    if (const auto rate = field.find("rate")) emitter.rate = rate->integer(1, Emitter::full_rate);
    if (const auto direction = field.find("direction"))
        emitter.direction = static_cast<int>(std::remainder(direction->integer(-360, 360, "deg"), 360));
    if (const auto speed = field.find("speed")) emitter.speed = speed->integer(0, Force::max_speed);
    return emitter;
}

Scene empty_scene(const Field& root) {
    const Rules rules = root.find("rules") ? read_choice<Rules>(root["rules"]) : Rules::classic;
    if (const auto depth = root.find("depth")) {
        if (root.find("rules") && rules != Rules::elements)
            root["rules"].throw_invalid_value("are flat: a scene with a depth has \"elements\"");
        return Scene::box({root["width"].integer(1, max_box_side), root["height"].integer(1, max_box_side)},
                          depth->integer(1, max_box_side));
    }
    const Size size{root["width"].integer(1, max_side), root["height"].integer(1, max_side)};
    try {
        return Scene{size, 0, rules};
    } catch (const Error& error) {
        throw Error{std::string{"width and height: "} + error.what()};
    }
}

bool takes_dye(const Pack& pack, Material material) {
    return pack.takes_dye(material);
}

void read_dyes(Scene& scene, const Field& field) {
    if (scene.depth() > 0) field.throw_invalid("a box cannot hold a picture's colours");
    World& world = SceneInternals::world(scene);
    world.carry_colours();
    read_colour_rows(field, world, takes_dye,
                     [&](Point cell, Colour colour) { world.set_colour(cell, dye(colour, world.material_at(cell))); });
}

void read_word_options(Scene& scene, const Field& field) {
    Options options = scene.word_options();
    for (const auto& [key, value] : field.members()) read_option(options, key, value);
    scene.set_word_options(options);
}

void write_dyes(nlohmann::ordered_json& json, const Scene& scene) {
    const World& world = SceneInternals::world(scene);
    if (!world.any_dyed()) return;
    json["colours"] = colour_rows(world, takes_dye, [&](Point cell) {
        return world.is_dyed(cell) ? opaque(world.colours()[cell]) : transparent;
    });
}

void write_word_options(nlohmann::ordered_json& json, const Scene& scene) {
    const Options defaults = SceneWord::default_options();
    const Options options = scene.word_options();
    for (const OptionInfo& row : option_table()) {
        if (row.differs(options, defaults)) json["word_options"][std::string{row.name}] = option_to_json(row, options);
    }
}

}  // namespace

Material read_material(const Field& field, const Scene& scene) {
    if (const MaterialInfo* const found = scene.materials().find(field.text())) return found->material;
    std::vector<std::string> names;
    for (const MaterialInfo& known : scene.materials()) names.emplace_back(known.name);
    field.throw_invalid_value("is no material of the " + std::string{name_of(scene.rules())} + " rules" +
                              suggest_name(field.text(), names));
}

Setup read_setup(const Field& object, const Scene& scene) {
    Setup setup{.physics = scene.rules() == Rules::nature};
    if (const auto edges = object.find("edges")) setup.edges = read_choice<Edges>(*edges);
    if (const auto seed = object.find("seed")) setup.seed = seed->whole();
    if (const auto on = object.find("sources_on")) setup.sources_on = on->boolean();
    if (const auto physics = object.find("physics")) {
        setup.physics = physics->boolean();
        if (setup.physics && scene.depth() > 0) physics->throw_invalid("a box cannot have physics");
    }
    for (const Field& source : object.items_in("sources", Scene::max_sources))
        setup.sources.push_back(read_source(source, scene));
    for (const Field& emitter : object.items_in("emitters", Scene::max_emitters))
        setup.emitters.push_back(read_emitter(emitter, scene));
    return setup;
}

void write_setup(nlohmann::ordered_json& object, const Setup& setup, const Pack& pack) {
    const MaterialTable table = pack.table();
    if (setup.physics || pack.rules() == Rules::nature) object["physics"] = setup.physics;
    object["edges"] = name_of(setup.edges);
    object["seed"] = setup.seed;
    object["sources"] = nlohmann::ordered_json::array();
    for (const Source& source : setup.sources) {
        object["sources"].push_back({{"x", source.cell.x},
                                     {"y", source.cell.y},
                                     {"material", table[source.material].name},
                                     {"chance", source.chance}});
        if (source.slice != 0) object["sources"].back()["z"] = source.slice;
    }
    object["sources_on"] = setup.sources_on;
    for (const Emitter& emitter : setup.emitters) {
        object["emitters"].push_back(
            {{"material", table[emitter.material].name}, {"rate", emitter.rate}, {"mode", name_of(emitter.mode)}});
        if (emitter.direction != 0) object["emitters"].back()["direction"] = emitter.direction;
        if (emitter.speed != 0) object["emitters"].back()["speed"] = emitter.speed;
        write_shape(object["emitters"].back(), emitter.shape);
    }
}

Scene read_scene(const Field& root) {
    // Each version has only added keys and materials, so one reader serves them all.
    check_format(root, scene_format, newest_scene_version);
    Scene scene = empty_scene(root);
    if (const auto step = root.find("step")) SceneInternals::world(scene).set_step_number(step->whole());
    if (const auto materials = root.find("materials")) {
        const std::vector<MaterialDefinition> definitions = read_definitions(*materials);
        if (!definitions.empty() && scene.rules() != Rules::nature)
            throw Error{label_of(definitions.front()) + R"(materials of a scene's own need "rules": "nature")"};
        scene.define(definitions);
    }
    const Legend legend{scene, root};
    read_setup(root, scene).apply_to(scene);
    read_cells(scene, root, legend);
    if (const auto colours = root.find("colours")) read_dyes(scene, *colours);
    if (const auto options = root.find("word_options")) read_word_options(scene, *options);
    read_physics(scene, root, legend);
    if (const auto word = root.find("word")) read_word(scene, *word);
    return scene;
}

nlohmann::ordered_json scene_document(const Scene& scene) {
    nlohmann::ordered_json json{{"format", scene_format},
                                {"version", newest_scene_version},
                                {"rules", name_of(scene.rules())},
                                {"width", scene.size().width},
                                {"height", scene.size().height}};
    if (scene.depth() > 0) json["depth"] = scene.depth();
    json["step"] = scene.step_number();
    if (!scene.definitions().empty()) json["materials"] = definitions_to_json(scene.definitions());
    write_setup(json, Setup::of(scene), SceneInternals::world(scene).pack());
    const Legend legend{scene};
    legend.write(json);
    write_cells(json, scene, legend);
    write_dyes(json, scene);
    write_word_options(json, scene);
    write_physics(json, scene, legend);
    if (scene.word_phase()) json["word"] = word_to_json(scene);
    return json;
}

}  // namespace detail

Scene scene_from_json(std::string_view json) {
    return detail::read_document(json, detail::read_scene, {});
}

std::string scene_to_json(const Scene& scene) {
    std::string text = detail::scene_document(scene).dump(2) + "\n";
    detail::check_document(text);
    return text;
}

}  // namespace sandglyph
