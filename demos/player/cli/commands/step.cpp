#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "platform/atomic_file.hpp"
#include "platform/console.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/error.hpp>

#include <nlohmann/json.hpp>

namespace sandglyph::player {

void add_step_flags(Arguments& arguments) {
    arguments.add_value("--steps", "N", "How many steps to take");
    arguments.add_value("--seed", "N", "In place of the scene's own");
    arguments.add_value("-o,--output", "OUT", "Save the result; - prints it in place of the counts");
}

void step(const Arguments& arguments) {
    const auto steps = read_steps(arguments);
    if (!steps) throw Error{"step needs --steps N"};
    const auto output = arguments.value("--output");
    const auto [scene, json] =
        load_and_step(scene_argument(arguments), read_seed(arguments), *steps, output.has_value(), report_warning);
    if (output == "-") return print(json);
    if (output) write_file(*output, json);
    nlohmann::ordered_json counts{{"step", scene.step_number()}};
    for (const MaterialInfo& row : scene.materials()) counts[std::string{row.name}] = scene.count(row.material);
    print(counts.dump() + "\n");
}

}  // namespace sandglyph::player
