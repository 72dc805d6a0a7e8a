#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>

namespace player {

/// Writes beside the file and renames into its place, so that a failure or a kill leaves the old file whole.
/// Throws Error, naming the file and the cause.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Writes to standard output. Throws Error if it cannot.
void print(std::span<const std::byte> bytes);
void print(std::string_view text);

[[nodiscard]] bool prints_to_terminal();

}  // namespace player
