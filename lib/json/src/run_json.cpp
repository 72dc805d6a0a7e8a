#include "run_json.hpp"

#include "packs/packs.hpp"
#include "scene_document.hpp"

namespace sandglyph::detail {
namespace {

/// Each change of materials holds a whole pack and rewrites the grid, which costs far more than its line in the file.
void check_changes_of_materials(const Run& run, std::size_t more) {
    const std::size_t cells = std::max<std::size_t>(1, area_of(rect_of(run.start.size())));
    const std::size_t max = std::min<std::size_t>(500, 8 * max_cells / cells);
    const auto has_pack = [](const Change& change) { return change.pack != nullptr; };
    if (static_cast<std::size_t>(std::ranges::count_if(run.changes, has_pack)) + more > max)
        throw Error{"run.edits: a run on this grid can change its materials at most " + std::to_string(max) + " times"};
}

/// Reads x, y, z and a length, and returns them with the value that follows.
std::pair<CellRun, Field> read_span(const Field& field, const Scene& scene, const std::string& last,
                                    std::size_t max_items = 5) {
    const std::vector<Field> parts = field.items(max_items);
    if (parts.size() < 5) field.throw_invalid("is not x, y, z, a length and " + last);
    const Cuboid grid = bounds_of(scene);
    const Voxel first{parts[0].integer(0, grid.face.right - 1), parts[1].integer(0, grid.face.bottom - 1),
                      parts[2].integer(0, grid.back - 1)};
    return {{first, parts[3].integer(1, grid.face.right - first.x)}, parts[4]};
}

Point read_cell(const Field& field, Size grid) {
    const std::vector<Field> parts = field.items(2);
    if (parts.size() < 2) field.throw_invalid("is not x and y");
    return {parts[0].integer(0, grid.width - 1), parts[1].integer(0, grid.height - 1)};
}

/// `scene` has the materials that the changes so far have left, and is given any new ones.
Change read_change(const Field& field, const Run& run, Scene& scene) {
    const std::uint64_t earliest = run.changes.empty() ? run.start.step_number() : run.changes.back().step;
    Change change{.step = field["step"].whole(earliest, run.end)};
    if (const auto materials = field.find("materials")) {
        if (scene.rules() != Rules::nature) materials->throw_invalid("need the nature rules");
        check_changes_of_materials(run, 1);
        change.pack = nature_pack_with(read_definitions(*materials));
        SceneInternals::world(scene) = World{scene.size(), 0, change.pack};
    }
    for (const Field& painted : field.items_in("cells", max_cells)) {
        const auto [cells, material] = read_span(painted, run.start, "a material");
        change.cells.push_back({cells, read_material(material, scene)});
    }
    for (const Field& heated : field.items_in("heat", max_cells)) {
        if (scene.rules() != Rules::nature) heated.throw_invalid("needs the nature rules");
        const auto [cells, gain] = read_span(heated, run.start, "a heat", 6);
        change.heat.push_back({cells, gain.integer(min_heat - max_heat, max_heat - min_heat)});
        if (const std::vector<Field> parts = heated.items(6); parts.size() == 6)
            change.heat.back().only = read_material(parts[5], scene);
    }
    if (const auto setup = field.find("setup")) change.setup = read_setup(*setup, scene);
    if (const auto word = field.find("word"))
        change.word = word->find("rows") ? read_word_shape(*word, run.start) : Array2D<Colour>{};
    for (const Field& cell : field.items_in("erased", max_cells))
        change.erased_in_flight.push_back(read_cell(cell, run.start.size()));
    change.forces = read_forces(field);
    return change;
}

Run read_run(const Field& root) {
    Run run{read_scene(root)};
    run.end = run.start.step_number();
    const auto field = root.find("run");
    if (!field) return run;
    run.end += (*field)["steps"].whole(0, std::min(max_run_steps, ~run.end));
    Scene scene = run.start;
    for (const Field& edit : field->items_in("edits", max_cells)) run.changes.push_back(read_change(edit, run, scene));
    return run;
}

}  // namespace

Run run_from_json(std::string_view json, const std::function<void(const std::string&)>& warn) {
    return read_document(json, read_run, warn);
}

std::string run_to_json(const Run& run) {
    check_changes_of_materials(run, 0);
    const Pack* pack = &SceneInternals::world(run.start).pack();
    auto edits = nlohmann::ordered_json::array();
    for (const Change& change : run.changes) {
        nlohmann::ordered_json& edit = edits.emplace_back(nlohmann::ordered_json{{"step", change.step}});
        if (change.pack) {
            pack = change.pack.get();
            edit["materials"] = definitions_to_json(pack->own());
        }
        for (const auto& [cells, material] : change.cells)
            edit["cells"].push_back(
                {cells.first.x, cells.first.y, cells.first.z, cells.length, (*pack)[material].name});
        for (const auto& [cells, gain, only] : change.heat) {
            edit["heat"].push_back({cells.first.x, cells.first.y, cells.first.z, cells.length, gain});
            if (only) edit["heat"].back().push_back((*pack)[*only].name);
        }
        if (change.setup) write_setup(edit["setup"], *change.setup, *pack);
        if (change.word)
            edit["word"] =
                change.word->bounds().empty() ? nlohmann::ordered_json::object() : word_shape_to_json(*change.word);
        for (const Point cell : change.erased_in_flight) edit["erased"].push_back({cell.x, cell.y});
        write_forces(edit, change.forces);
    }
    nlohmann::ordered_json json = scene_document(run.start);
    json["run"] = {{"steps", run.end - run.start.step_number()}, {"edits", std::move(edits)}};
    std::string text = json.dump() + "\n";
    check_document(text);
    return text;
}

}  // namespace sandglyph::detail
