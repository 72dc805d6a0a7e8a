#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Runs the command that the arguments name, or `play` if they name none. A failure is an exception.
void run_command_line(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace sandglyph::player
