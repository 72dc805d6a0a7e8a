#include "app/sandbox/check_runner.hpp"
#include "base/limits.hpp"
#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "platform/atomic_file.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/scene_json.hpp>

#include <nlohmann/json.hpp>

// The two commands that run a scene and draw nothing.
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
    const std::filesystem::path file = scene_argument(arguments);
    const auto seed = read_seed(arguments);
    std::string json;
    const Scene scene = with_file_in_errors(file, [&] {
        const std::string source = read_file(file, detail::max_json_mebibytes);
        app::Recording recording = app::recording_from_json(source, seed, with_file_in_warnings(file, report_warning));
        const bool run_goes_on = *steps < recording.length();
        Scene stepped = recording.begin();
        for (std::uint64_t taken = 0; taken < *steps; ++taken) recording.step(stepped);
        if (output) json = run_goes_on ? app::rest_of_run_to_json(stepped, source, seed) : scene_to_json(stepped);
        if (output) json = recording.comments.added_to(std::move(json));
        return stepped;
    });
    if (output == "-") return print(json);
    if (output) write_file(*output, json);
    nlohmann::ordered_json counts{{"step", scene.step_number()}};
    for (const MaterialInfo& row : scene.materials()) counts[std::string{row.name}] = scene.count(row.material);
    print(counts.dump() + "\n");
}

void check(const Arguments& arguments) {
    const Scene scene = load_recording(scene_argument(arguments), {}, report_warning).start();
    std::string failed;
    app::run_checks(scene, [&](const app::CheckReport& report) {
        print((report.passed ? "pass  " : "FAIL  ") + std::string{report.name} + ": " + report.finding + "\n");
        if (!report.passed) failed.append(" ").append(report.name);
    });
    if (!failed.empty()) throw Error{"'" + arguments.words().front() + "' fails the checks:" + failed};
}

}  // namespace sandglyph::player
