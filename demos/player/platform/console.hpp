#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace sandglyph::player {

/// Writes one line to standard error, after the program's name.
void report(std::string message);
void report_warning(const std::string& message);
/// Writes over the last line of standard error, if that is a terminal.
void show_status(const std::string& line);

/// Writes to standard output. Throws Error if it cannot.
void print(std::span<const std::byte> bytes);
void print(std::string_view text);

[[nodiscard]] bool prints_to_terminal();

}  // namespace sandglyph::player
