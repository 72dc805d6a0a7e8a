#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/progress_bar.hpp"
#include "cli/scene_flags.hpp"
#include "cli/word_flags.hpp"
#include "export/destination.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"

namespace sandglyph::player {
namespace {

/// Settings that were saved for a film of the word also serve for its stills and its scenes. What is typed is insisted
/// on.
void drop_what_cannot_apply(Settings::Film& film, const Arguments& arguments, const Destination& destination,
                            bool is_silent) {
    const bool still = arguments.has("--at") || arguments.has("--sheet") || destination.format() == Format::png;
    if (!arguments.has("--max-size") && (still || destination.format() == Format::wav)) film.max_size.reset();
    if (arguments.has("--sound")) return;
    if (is_silent) film.mixes_own_sound = false;
    if (still || (destination.format() == Format::wav && !film.mixes_own_sound) || (is_silent && !film.has_music()))
        film.sound.clear();
}

}  // namespace

void add_render_flags(Arguments& arguments) {
    arguments.add_value(
        "-o,--output", "OUT",
        "A .png, .gif, .apng, .webp, .mp4, .webm, .mov or .wav; frame-%04d.png; or - for raw RGBA frames");
    arguments.add_value("--at", "SECONDS|PHASE",
                        "One frame: at a time, or in the middle of " + detail::choices<Phase>());
    arguments.add_switch("--sheet", "A contact sheet");
    arguments.add_value("--scene", "FILE", "A sandbox scene in place of text; --grain is then the side of a cell");
    arguments.add_value("--steps", "N", "How many steps the scene runs");
    arguments.add_value("--speed", "N", "Play the scene this many times as fast, 0.01 to 64");
    arguments.add_value("--yaw", "DEGREES", "How far round a 3D scene the eye is");
    arguments.add_value("--pitch", "DEGREES", "How steeply it looks down, 1 to 89");
    arguments.add_value("--zoom", "N", "0.25 to 16; at 1 the box fits");
    arguments.add_value("--cut", "FRACTION", "How much of the box's front is cut away, 0 to 1");
    arguments.add_value("--turntable", "TURNS", "How often the box turns round during the film");
    add_key_flags(arguments, {"clock", "countdown", "until"});
    add_material_flags(arguments);
    add_word_flags(arguments);
}

void render(const Arguments& arguments) {
    if (arguments.has("--at") && arguments.has("--sheet")) throw Error{"--at and --sheet cannot be used together"};
    const bool of_scene = arguments.has("--scene") || arguments.has("--material") || arguments.has("--against");
    for (const std::string flag : {"--steps", "--speed", "--yaw", "--pitch", "--zoom", "--cut", "--turntable"}) {
        if (arguments.has(flag) && !of_scene) throw Error{flag + " needs --scene or --material"};
    }
    const auto output = arguments.value("--output");
    if (!output) throw Error{"render needs -o OUT: a file such as word.png or word.mp4, or - for raw frames"};

    ProgressBar bar;
    const Destination destination{*output, [&](const std::string& warning) {
                                      bar.wipe();
                                      report_warning(warning);
                                  }};
    WordJob job = read_word_flags(arguments);
    if (of_scene && job.settings.feed) throw Error{"a clock or a countdown cannot be shown in a scene"};
    destination.protect(input_files(job));
    // A picture's name that lacks its --logo is shown as text, but was meant as an input.
    destination.protect({arguments.words().begin(), arguments.words().end()});
    drop_what_cannot_apply(job.settings.film, arguments, destination, of_scene);
    const std::unique_ptr<app::FrameSource> frame_source =
        of_scene ? scene_frames(arguments, job, destination) : word_frames(arguments, job, destination);
    // Each tile of a sheet has the backdrop already.
    if (arguments.has("--sheet")) job.settings.film.backdrop.clear();
    if (destination.format() != Format::raw) {
        // Finding the length can take a while, during which a Ctrl-C should still end the program at once.
        static_cast<void>(frame_source->info());
        catch_stop_requests();
    }
    destination.write(*frame_source, job.settings.film, [&](double done) {
        if (asked_to_stop) throw Error{"interrupted: '" + *output + "' was not written"};
        bar.show(done);
    });
}

}  // namespace sandglyph::player
