#include "cli/scene_flags.hpp"
#include "cli/values.hpp"
#include "cli/word_flags.hpp"
#include "commands/commands.hpp"
#include "output/contact_sheet.hpp"
#include "output/destination.hpp"
#include "output/scene_reel.hpp"
#include "storage/scene_file.hpp"

#include <array>
#include <cmath>

namespace player {
namespace {

using namespace sandglyph;

void refuse_word_flags(const Arguments& arguments) {
    if (!arguments.words().empty())
        refuse("--scene", arguments.words().front(), "is text, which a scene does not take");
    std::vector<std::string> flags{"--preset", "--logo", "--caption",    "--text-file",     "--config",
                                   "--colour", "--text", "--empty-ends", "--reduced-motion"};
    for (const detail::OptionRow& row : detail::option_table()) {
        if (row.name != "seed" && row.name != "grain" && row.name != "duration") flags.push_back(flag_of(row));
    }
    for (const std::string& flag : flags) {
        if (arguments.has(flag)) throw Error{flag + " is for text, and cannot be used with --scene"};
    }
    for (const std::string flag : {"--at", "--duration"}) {
        if (arguments.has(flag) && arguments.has("--steps")) throw Error{flag + " and --steps cannot be used together"};
    }
}

SceneFraming framing_of(const WordJob& job, const Arguments& arguments, const Destination& destination) {
    SceneFraming framing{.size = job.size,
                         .cell = job.settings.options.grain,
                         .room = destination.defaults().size,
                         .even_sides = destination.format() == Format::mp4};
    if (arguments.has("--background"))
        framing.background = job.settings.options.draw_background ? job.settings.options.background_top : transparent;
    return framing;
}

}  // namespace

std::unique_ptr<Reel> scene_reel(const Arguments& arguments, const Destination& destination) {
    refuse_word_flags(arguments);
    const WordJob job = read_word_flags(arguments);
    std::optional<Seconds> length = job.settings.options.duration;
    if (const auto steps = read_steps(arguments))
        length = Seconds{static_cast<double>(*steps) / SceneReel::steps_per_second};
    const auto at = arguments.value("--at");
    if (at) length = Seconds{parse_number<double>("--at", *at, {0, 1e7})};
    const Seconds run = length.value_or(SceneReel::usual_length);
    const auto steps = static_cast<std::uint64_t>(std::llround(run.count() * SceneReel::steps_per_second));

    Scene scene = load_scene(*arguments.value("--scene"));
    if (arguments.has("--seed")) scene.set_seed(job.settings.options.seed);
    auto reel =
        std::make_unique<SceneReel>(scene, framing_of(job, arguments, destination), run, destination.fps(job.fps));
    if (arguments.has("--sheet")) {
        constexpr std::uint64_t tiles = 6;
        ContactSheet sheet;
        for (std::uint64_t tile = 0; tile < tiles; ++tile) sheet.add(reel->after(steps * tile / (tiles - 1)));
        return std::make_unique<Still>(sheet.image(), reel->facts().transparent);
    }
    if (!at && destination.format() != Format::png) return reel;
    return std::make_unique<Still>(reel->after(length ? steps : 0), reel->facts().transparent);
}

}  // namespace player
