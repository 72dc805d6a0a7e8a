#include "cli/commands/commands.hpp"

#include "base/strings.hpp"
#include "cli/word_flags.hpp"
#include "platform/console.hpp"

#include <algorithm>

namespace sandglyph::player {
namespace {

struct Subcommand {
    std::string name;
    std::string usage;
    std::string description;
    void (*add_flags)(Arguments&);
    void (*run)(const Arguments&);
};

std::vector<Subcommand> all_commands() {
    return {
        {"play", "[TEXT...]", "Loop each TEXT and logo in turn, in a window.", add_play_flags, play},
        {"sandbox", "[SCENE]", "Play with sand, water, fire and more, in the same window.", add_sandbox_flags, sandbox},
        {"saver", "[TEXT|PHOTO|FOLDER...]", "Be a screensaver: words, logos, photographs, a clock or a countdown.",
         add_saver_flags, saver},
        {"render", "[TEXT...] -o OUT", "Write a picture, a GIF or a video, with no display.", add_render_flags, render},
        {"timeline", "[TEXT...]", "Print one JSON line for each frame that render would write.", add_timeline_flags,
         timeline},
        {"step", "SCENE --steps N", "Run a scene with no display, and print its counts.", add_step_flags, step},
        {"check", "SCENE", "Run the three scene checks.", [](Arguments& /*arguments*/) {}, check},
    };
}

std::string overview(const std::vector<Subcommand>& commands) {
    std::string text = "Turns words and logos into sand and back. Each command has its own --help.\n";
    for (const Subcommand& command : commands) {
        text += "\n  " + command.name + std::string(10 - command.name.size(), ' ') + command.description;
    }
    return text;
}

}  // namespace

void run_command_line(const std::filesystem::path& program, std::vector<std::string> arguments) {
    if (detail::lower_case(program.extension().string()) == ".scr") return windows_saver(arguments);
    // XScreenSaver knows a hack, and finds its settings, by the program's name alone.
    if (program.filename() == "sandglyph-saver") arguments.insert(arguments.begin(), "saver");
    const std::vector<Subcommand> commands = all_commands();
    const auto named =
        arguments.empty() ? commands.end() : std::ranges::find(commands, arguments.front(), &Subcommand::name);
    Subcommand command = commands.front();
    if (named == commands.end()) {
        command.name = "[COMMAND]";
        command.description = overview(commands);
    } else {
        command = *named;
        arguments.erase(arguments.begin());
    }

    // Before version 6, XScreenSaver spelt these flags with one dash.
    for (const std::string flag : {"-root", "-window-id"})
        std::replace(arguments.begin(), std::ranges::find(arguments, "--"), flag, "-" + flag);

    Arguments parsed{command.name + " " + command.usage + " [OPTIONS]", command.description};
    parsed.add_switch("--version", "Show the version");
    command.add_flags(parsed);
    if (!parsed.parse(std::move(arguments))) return;
    if (parsed.has("--version")) return print("sandglyph " SANDGLYPH_VERSION "\n");
    command.run(parsed);
}

}  // namespace sandglyph::player
