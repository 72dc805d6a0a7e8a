#include "run_json.hpp"

#include "scene_document.hpp"

namespace sandglyph::detail {
namespace {

Change::Painted read_painted(const Field& field, const Scene& scene) {
    const std::vector<Field> parts = field.items(5);
    if (parts.size() < 5) field.throw_invalid("is not x, y, z, a length and a material");
    const Cuboid grid = bounds_of(scene);
    const Voxel first{parts[0].integer(0, grid.face.right - 1), parts[1].integer(0, grid.face.bottom - 1),
                      parts[2].integer(0, grid.back - 1)};
    return {{first, parts[3].integer(1, grid.face.right - first.x)}, read_material(parts[4], scene)};
}

Point read_cell(const Field& field, Size grid) {
    const std::vector<Field> parts = field.items(2);
    if (parts.size() < 2) field.throw_invalid("is not x and y");
    return {parts[0].integer(0, grid.width - 1), parts[1].integer(0, grid.height - 1)};
}

Change read_change(const Field& field, const Run& run) {
    const std::uint64_t earliest = run.changes.empty() ? run.start.step_number() : run.changes.back().step;
    Change change{.step = field["step"].whole(earliest, run.end)};
    for (const Field& painted : field.items_in("cells", max_cells))
        change.cells.push_back(read_painted(painted, run.start));
    if (const auto setup = field.find("setup")) change.setup = read_setup(*setup, run.start);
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
    for (const Field& edit : field->items_in("edits", max_cells)) run.changes.push_back(read_change(edit, run));
    return run;
}

}  // namespace

Run run_from_json(std::string_view json, const std::function<void(const std::string&)>& warn) {
    return read_document(json, read_run, warn);
}

std::string run_to_json(const Run& run) {
    const MaterialTable table = run.start.materials();
    auto edits = nlohmann::ordered_json::array();
    for (const Change& change : run.changes) {
        nlohmann::ordered_json& edit = edits.emplace_back(nlohmann::ordered_json{{"step", change.step}});
        for (const auto& [cells, material] : change.cells)
            edit["cells"].push_back({cells.first.x, cells.first.y, cells.first.z, cells.length, table[material].name});
        if (change.setup) write_setup(edit["setup"], *change.setup, table);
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
