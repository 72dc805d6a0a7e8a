#include "cli/values.hpp"
#include "cli/word_flags.hpp"
#include "commands/commands.hpp"
#include "output/destination.hpp"

namespace player {

void add_render_flags(Arguments& arguments) {
    arguments.add_value("-o,--output", "OUT", "A .png file, or - for raw RGBA frames on standard output");
    arguments.add_value("--at", "SECONDS|PHASE",
                        "One frame: at a time, or in the middle of " + choices<sandglyph::Phase>());
    arguments.add_switch("--sheet", "A contact sheet");
    arguments.add_value("--scene", "FILE", "A sandbox scene in place of text; --grain is then the side of a cell");
    arguments.add_value("--steps", "N", "How many steps the scene runs");
    add_word_flags(arguments);
}

void render(const Arguments& arguments) {
    if (arguments.has("--at") && arguments.has("--sheet"))
        throw sandglyph::Error{"--at and --sheet cannot be used together"};
    if (arguments.has("--steps") && !arguments.has("--scene")) throw sandglyph::Error{"--steps needs --scene"};
    const auto output = arguments.value("--output");
    if (!output) throw sandglyph::Error{"render needs -o OUT: a .png file, or - for raw frames"};
    Destination destination{*output};
    (arguments.has("--scene") ? render_scene : render_word)(arguments, destination);
}

}  // namespace player
