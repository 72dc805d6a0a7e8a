#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "platform/console.hpp"
#include "scene/checks.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::player {

void check(const Arguments& arguments) {
    const Scene scene = load_scene(scene_argument(arguments));
    std::string failed;
    for (const auto& scene_check : detail::scene_checks()) {
        const auto result = scene_check.run(scene, &Scene::step);
        print((result.passed ? "pass  " : "FAIL  ") + std::string{scene_check.name} + ": " + result.finding + "\n");
        if (!result.passed) failed.append(" ").append(scene_check.name);
    }
    if (!failed.empty()) throw Error{"'" + arguments.words().front() + "' fails the checks:" + failed};
}

}  // namespace sandglyph::player
