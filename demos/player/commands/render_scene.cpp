#include "cli/scene_flags.hpp"
#include "cli/values.hpp"
#include "cli/word_flags.hpp"
#include "commands/commands.hpp"
#include "output/contact_sheet.hpp"
#include "output/destination.hpp"
#include "output/scene_image.hpp"
#include "storage/scene_file.hpp"

#include <array>
#include <cmath>

namespace player {
namespace {

using namespace sandglyph;

constexpr double steps_per_second = 60;
constexpr std::uint64_t default_run = 600;

void refuse_word_flags(const Arguments& arguments) {
    if (!arguments.words().empty())
        refuse("--scene", arguments.words().front(), "is text, which a scene does not take");
    std::vector<std::string> flags{"--preset", "--logo", "--caption", "--text-file", "--config", "--colour"};
    for (const detail::OptionRow& row : detail::option_table()) {
        if (row.name != "seed" && row.name != "grain") flags.push_back(flag_of(row));
    }
    for (const std::string& flag : flags) {
        if (arguments.has(flag)) throw Error{flag + " is for text, and cannot be used with --scene"};
    }
    if (arguments.has("--at") && arguments.has("--steps")) throw Error{"--at and --steps cannot be used together"};
}

SceneFraming framing_of(const WordJob& job, const Arguments& arguments) {
    SceneFraming framing{.size = job.size, .cell = job.settings.options.grain};
    if (arguments.has("--background"))
        framing.background = job.settings.options.draw_background ? job.settings.options.background_top : transparent;
    return framing;
}

}  // namespace

void render_scene(const Arguments& arguments, Destination& destination) {
    refuse_word_flags(arguments);
    const WordJob job = read_word_flags(arguments);
    std::optional<std::uint64_t> steps = read_steps(arguments);
    const auto at = arguments.value("--at");
    if (at) steps = std::llround(parse_number<double>("--at", *at, {0, 1e7}) * steps_per_second);

    Scene scene = load_scene(*arguments.value("--scene"));
    if (arguments.has("--seed")) scene.set_seed(job.settings.options.seed);
    SceneCamera camera{scene.size(), framing_of(job, arguments)};
    std::uint64_t taken = 0;
    const auto shoot_at = [&](std::uint64_t step) -> const Image& {
        for (; taken < step; ++taken) scene.step();
        return camera.shoot(scene);
    };

    const std::uint64_t run = steps.value_or(default_run);
    if (arguments.has("--sheet")) {
        constexpr std::uint64_t tiles = 6;
        ContactSheet sheet;
        for (std::uint64_t tile = 0; tile < tiles; ++tile) sheet.add(shoot_at(run * tile / (tiles - 1)));
        destination.write(sheet.image());
    } else if (!at && destination.takes_many_frames()) {
        const double fps = job.fps.value_or(steps_per_second);
        for (std::uint64_t frame = 0, step = 0; frame == 0 || step < run;) {
            destination.write(shoot_at(step));
            step = static_cast<std::uint64_t>(static_cast<double>(++frame) * steps_per_second / fps);
        }
    } else {
        destination.write(shoot_at(steps.value_or(0)));
    }
}

}  // namespace player
