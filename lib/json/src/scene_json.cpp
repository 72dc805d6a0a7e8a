#include <sandglyph/scene_json.hpp>

#include "base/limits.hpp"
#include "document.hpp"
#include "options/names.hpp"
#include "scene/internals.hpp"
#include "scene_rows.hpp"
#include "scene_word_json.hpp"

#include <sandglyph/error.hpp>

#include <limits>

namespace sandglyph {
namespace {

using detail::Field;

constexpr const char* format_name = "sandglyph-scene";
constexpr std::uint64_t format_version = 1;
constexpr const char* rules_name = "classic";
constexpr std::uint64_t any = std::numeric_limits<std::uint64_t>::max();

void check_kind(const Field& root) {
    check_format(root, format_name, format_version);
    if (const auto rules = root.find("rules"); rules && rules->text() != rules_name) {
        rules->refuse_value("is not a rule set of this Sandglyph, which has \"classic\"");
    }
    if (const auto depth = root.find("depth")) depth->refuse("this Sandglyph has no 3D scenes");
}

int small_number(const Field& field, int least, int most) {
    return static_cast<int>(field.whole(static_cast<std::uint64_t>(least), static_cast<std::uint64_t>(most)));
}

Edges read_edges(const Field& field) {
    if (const auto edges = detail::named<Edges>(field.text())) return *edges;
    field.refuse_value(R"(is not "closed" or "open")");
}

Source read_source(const Field& field, Size grid) {
    Source source{.cell = {small_number(field["x"], 0, grid.width - 1), small_number(field["y"], 0, grid.height - 1)}};
    source.material = detail::named<Material>(field["material"].text()).value_or(Material::empty);
    if (!detail::row_of(source.material).pours) field["material"].refuse_value(R"(is not "sand" or "water")");
    if (const auto chance = field.find("chance")) source.chance = small_number(*chance, 1, 100);
    return source;
}

void read_rows(detail::World& world, const Field& root) {
    const std::vector<Field> rows = root["rows"].items(detail::max_side);
    if (std::ssize(rows) != world.size().height) {
        root["rows"].refuse("has " + std::to_string(rows.size()) + " rows, but the height is " +
                            std::to_string(world.size().height));
    }
    const std::vector<Field> shades =
        root.find("shades") ? root["shades"].items(detail::max_side) : std::vector<Field>{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string& letters = rows[y].text();
        const std::string_view row_shades = y < shades.size() ? shades[y].text() : std::string_view{};
        try {
            detail::read_row(world, static_cast<int>(y), letters, row_shades);
        } catch (const Error& error) {
            rows[y].refuse(error.what());
        }
    }
}

}  // namespace

Scene scene_from_json(std::string_view json) {
    const nlohmann::json document = detail::parse_document(json);
    const Field root{document};
    check_kind(root);

    const Size size{small_number(root["width"], 1, detail::max_side),
                    small_number(root["height"], 1, detail::max_side)};
    try {
        detail::check_canvas(size);
    } catch (const Error& error) {
        throw Error{std::string{"width and height: "} + error.what()};
    }
    Scene scene{size};
    detail::World& world = detail::SceneInternals::world(scene);
    if (const auto edges = root.find("edges")) scene.set_edges(read_edges(*edges));
    if (const auto seed = root.find("seed")) scene.set_seed(seed->whole(0, any));
    if (const auto step = root.find("step")) world.set_step_number(step->whole(0, any));
    if (const auto on = root.find("sources_on")) scene.set_sources_on(on->boolean());
    if (const auto list = root.find("sources")) {
        std::vector<Source> sources;
        for (const Field& source : list->items(Scene::max_sources)) sources.push_back(read_source(source, size));
        scene.set_sources(std::move(sources));
    }
    read_rows(world, root);
    if (const auto word = root.find("word")) detail::read_word(scene, *word);
    return scene;
}

std::string scene_to_json(const Scene& scene) {
    using Json = nlohmann::ordered_json;
    Json json{{"format", format_name},         {"version", format_version},
              {"rules", rules_name},           {"width", scene.size().width},
              {"height", scene.size().height}, {"edges", detail::name_of(scene.edges())},
              {"seed", scene.seed()},          {"step", scene.step_number()},
              {"sources", Json::array()},      {"sources_on", scene.sources_on()}};
    for (const Source& source : scene.sources()) {
        json["sources"].push_back({{"x", source.cell.x},
                                   {"y", source.cell.y},
                                   {"material", detail::name_of(source.material)},
                                   {"chance", source.chance}});
    }
    const detail::World& world = detail::SceneInternals::world(scene);
    for (int y = 0; y < scene.size().height; ++y) {
        json["rows"].push_back(detail::row_letters(world, y));
        if (scene.count(Material::sand) > 0) json["shades"].push_back(detail::row_shades(world, y));
    }
    if (scene.word_phase()) json["word"] = detail::word_to_json(scene);
    return json.dump(2) + "\n";
}

}  // namespace sandglyph
