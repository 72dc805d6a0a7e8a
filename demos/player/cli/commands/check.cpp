#include "app/sandbox/check_runner.hpp"
#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "platform/console.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::player {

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
