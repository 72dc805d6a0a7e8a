#include "app/frames/scene_frames.hpp"
#include "app/sandbox/word_scene.hpp"
#include "base/limits.hpp"
#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "cli/word_flags.hpp"
#include "export/destination.hpp"
#include "import/backdrop_file.hpp"
#include "platform/console.hpp"
#include "settings/named_values.hpp"

namespace sandglyph::player {
namespace {

/// Returns those that were given of some flags, and of the options that have no effect in a use.
std::vector<std::string> idle_flags(const Arguments& arguments, OptionUse use, std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--colour", "--empty-ends", "--reduced-motion"});
    for (const OptionInfo& option : option_table()) {
        if (!option.applies_to.contains(use)) flags.push_back(detail::flag_of(option.name));
    }
    std::erase_if(flags, [&](const std::string& flag) { return !arguments.has(flag); });
    return flags;
}

void check_no_word_flags(const Arguments& arguments) {
    if (!arguments.words().empty())
        detail::throw_invalid("--scene", arguments.words().front(), "is text, which a scene does not take");
    const std::vector<std::string> idle =
        idle_flags(arguments, OptionUse::scene,
                   {"--preset", "--logo", "--caption", "--text-file", "--config", "--text", "--material", "--against"});
    if (!idle.empty()) throw Error{idle.front() + " is for text, and cannot be used with --scene"};
}

void warn_of_sand_flags(const Arguments& arguments) {
    for (const std::string& flag : idle_flags(arguments, OptionUse::material_word, {}))
        report_warning(flag + " has no effect with --material");
}

app::ScenePace pace_of(const Arguments& arguments, const WordJob& job, const app::Recording& recording) {
    for (const std::string flag : {"--at", "--duration"}) {
        if (arguments.has(flag) && arguments.has("--steps")) throw Error{flag + " and --steps cannot be used together"};
    }
    const auto multiple = detail::parse_number<double>(
        "--speed", arguments.value("--speed").value_or(arguments.has("--material") ? "2" : "1"), {0.01, 64}, "times");
    app::ScenePace pace{recording, multiple, job.settings.options.duration};
    if (const auto steps = read_steps(arguments)) pace.length = pace.time_of(*steps);
    if (const auto at = arguments.value("--at")) pace.length = detail::parse_duration("--at", *at, {0, 1e7});
    return pace;
}

app::SceneFraming framing_of(const WordJob& job, const Arguments& arguments, const Destination& destination) {
    app::SceneFraming framing{.size = job.settings.film.size,
                              .cell = job.settings.options.grain,
                              .space = destination.defaults().size,
                              .even_sides = destination.format() == Format::mp4};
    if (arguments.has("--background"))
        framing.background = job.settings.options.draw_background ? job.settings.options.background_top : transparent;
    if (!job.settings.film.backdrop.empty()) framing.background = transparent;
    return framing;
}

void read_view_flags(app::SceneFraming& framing, const Arguments& arguments, const Scene& scene) {
    const auto read = [&](const std::string& flag, float& value, Range range, std::string_view unit) {
        const auto text = arguments.value(flag);
        if (text && scene.depth() == 0) throw Error{flag + " is for a 3D scene"};
        if (text) value = detail::parse_number<float>(flag, *text, range, unit);
    };
    read("--yaw", framing.view.yaw, {-360, 360}, "degrees");
    read("--pitch", framing.view.pitch, detail::pitch_range, "degrees");
    read("--zoom", framing.view.zoom, detail::zoom_range, "times");
    read("--cut", framing.view.cut, {0, 1}, "fraction");
    read("--turntable", framing.turns, {-100, 100}, "turns");
    if (framing.cell && scene.depth() > 0) throw Error{"--grain is for a flat scene: a box takes --zoom"};
}

}  // namespace

std::unique_ptr<app::FrameSource> scene_frames(const Arguments& arguments, const WordJob& job,
                                               const Destination& destination) {
    const auto file = arguments.value("--scene");
    file ? check_no_word_flags(arguments) : warn_of_sand_flags(arguments);
    if (file) destination.protect({*file});
    app::SceneFraming framing = framing_of(job, arguments, destination);
    if (!file) {
        framing.size = framing.size.value_or(framing.space);
        framing.cell = app::material_cell_size(job.settings.options, *framing.size);
    }
    const app::Recording recording =
        file ? read_recording(*file, arguments) : read_material_flags(arguments, job, *framing.size).value();
    read_view_flags(framing, arguments, recording.start());
    const app::ScenePace pace = pace_of(arguments, job, recording);
    auto frame_source =
        std::make_unique<app::SceneFrames>(recording, framing, pace, destination.fps(job.settings.film.fps));

    if (const std::string& behind = job.settings.film.backdrop; arguments.has("--sheet")) {
        const auto info = frame_source->info();
        const auto backdrop = behind.empty() ? nullptr : open_backdrop(behind, info.size, window_backdrop_fps);
        return std::make_unique<app::StillFrame>(frame_source->contact_sheet(backdrop.get()),
                                                 info.transparent && !backdrop);
    }
    if (!arguments.has("--at") && destination.format() != Format::png) return frame_source;
    const bool timed = arguments.has("--at") || arguments.has("--steps") || job.settings.options.duration;
    return std::make_unique<app::StillFrame>(frame_source->after(timed ? pace.steps() : 0),
                                             frame_source->info().transparent, timed ? pace.length : Seconds{0});
}

}  // namespace sandglyph::player
