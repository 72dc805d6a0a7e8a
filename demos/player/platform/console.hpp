#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The program's arguments and standard streams. All text is UTF-8.
namespace sandglyph::player {

/// Writes one line to standard error, after the program's name.
void report(std::string message);
void report_warning(const std::string& message);

/// Writes to standard output. Throws Error if it cannot.
void print(std::span<const std::byte> bytes);
void print(std::string_view text);

// Each system has its own version of the rest.

enum class Stream { output, errors };

/// Must be the program's first call. Returns the program's name, and then its arguments.
/// From then on, a closed pipe or a limit on file sizes only fails the write.
[[nodiscard]] std::vector<std::string> start_program(std::span<char* const> arguments);

/// Writes the bytes unchanged. Returns false, and sets errno, unless all are written.
bool write_to(Stream stream, std::span<const std::byte> bytes);
[[nodiscard]] bool is_terminal(Stream stream);

/// Shows a message in a box, if the program was started with nowhere to print it.
void alert_if_unheard(const std::string& message);

}  // namespace sandglyph::player
