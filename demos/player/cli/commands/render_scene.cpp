#include "app/base/values.hpp"
#include "app/frames/scene_frames.hpp"
#include "app/image/contact_sheet.hpp"
#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "cli/word_flags.hpp"
#include "export/destination.hpp"
#include "paint/projection.hpp"
#include "platform/console.hpp"

#include <array>
#include <cmath>

namespace sandglyph::player {
namespace {

void refuse_word_flags(const Arguments& arguments) {
    if (!arguments.words().empty())
        refuse("--scene", arguments.words().front(), "is text, which a scene does not take");
    std::vector<std::string> flags{"--preset",         "--logo",     "--caption", "--text-file",
                                   "--config",         "--colour",   "--text",    "--empty-ends",
                                   "--reduced-motion", "--material", "--against"};
    for (const detail::OptionRow& row : detail::option_table()) {
        if (row.name != "seed" && row.name != "grain" && row.name != "duration") flags.push_back(flag_of(row));
    }
    for (const std::string& flag : flags) {
        if (arguments.has(flag)) throw Error{flag + " is for text, and cannot be used with --scene"};
    }
}

void warn_of_sand_flags(const Arguments& arguments) {
    using enum detail::OptionGroup;
    std::vector<std::string> flags{"--colour",  "--empty-ends", "--reduced-motion", "--mode",
                                   "--fade-in", "--fade-out",   "--formed-hold",    "--piled-hold"};
    for (const detail::OptionRow& row : detail::option_table()) {
        if (std::ranges::count(std::array{colours, release, air, landing, reform}, row.group) > 0)
            flags.push_back(flag_of(row));
    }
    for (const std::string& flag : flags) {
        if (arguments.has(flag)) report_warning(flag + " has no effect with --material");
    }
}

ScenePace pace_of(const Arguments& arguments, const WordJob& job, const Recording& recording, Rules rules) {
    for (const std::string flag : {"--at", "--duration"}) {
        if (arguments.has(flag) && arguments.has("--steps")) throw Error{flag + " and --steps cannot be used together"};
    }
    const int multiple = parse_number<int>(
        "--speed", arguments.value("--speed").value_or(arguments.has("--material") ? "2" : "1"), {1, 64});
    ScenePace pace{recording, rules, multiple, job.settings.options.duration};
    if (const auto steps = read_steps(arguments)) pace.length = pace.time_of(*steps);
    if (const auto at = arguments.value("--at")) pace.length = Seconds{parse_number<double>("--at", *at, {0, 1e7})};
    return pace;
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

void read_view_flags(SceneFraming& framing, const Arguments& arguments, const Scene& scene) {
    const auto read = [&](const std::string& flag, float& value, detail::Range range) {
        const auto text = arguments.value(flag);
        if (text && scene.depth() == 0) throw Error{flag + " is for a 3D scene"};
        if (text) value = parse_number<float>(flag, *text, range);
    };
    read("--yaw", framing.view.yaw, {-360, 360});
    read("--pitch", framing.view.pitch, detail::pitch_range);
    read("--zoom", framing.view.zoom, detail::zoom_range);
    read("--cut", framing.view.cut, {0, 1});
    read("--turntable", framing.turns, {-100, 100});
    if (framing.cell && scene.depth() > 0) throw Error{"--grain is for a flat scene: a box takes --zoom"};
}

}  // namespace

std::unique_ptr<FrameSource> scene_frames(const Arguments& arguments, const Destination& destination) {
    const auto file = arguments.value("--scene");
    file ? refuse_word_flags(arguments) : warn_of_sand_flags(arguments);
    const WordJob job = read_word_flags(arguments);
    SceneFraming framing = framing_of(job, arguments, destination);
    if (!file) {
        framing.size = framing.size.value_or(framing.room);
        framing.cell = material_cell(job, *framing.size);
    }
    detail::Run run = file ? read_run(*file, arguments) : read_material_flags(arguments, job, *framing.size).value();
    read_view_flags(framing, arguments, run.start);
    const Rules rules = run.start.rules();
    const Recording recording{std::move(run)};
    const ScenePace pace = pace_of(arguments, job, recording, rules);
    const std::uint64_t steps = pace.steps();

    auto frame_source = std::make_unique<SceneFrames>(recording, framing, pace, destination.fps(job.fps));
    if (arguments.has("--sheet")) {
        constexpr std::uint64_t tiles = 6;
        ContactSheet sheet;
        for (std::uint64_t tile = 0; tile < tiles; ++tile)
            sheet.add(frame_source->after(steps * tile / (tiles - 1), static_cast<double>(tile) / tiles));
        return std::make_unique<StillFrame>(sheet.image(), frame_source->info().transparent);
    }
    if (!arguments.has("--at") && destination.format() != Format::png) return frame_source;
    const bool timed = arguments.has("--at") || arguments.has("--steps") || job.settings.options.duration;
    return std::make_unique<StillFrame>(frame_source->after(timed ? steps : 0), frame_source->info().transparent);
}

}  // namespace sandglyph::player
