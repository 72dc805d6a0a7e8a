#pragma once

#include "platform/child_process.hpp"

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Running ffmpeg. A path can only ever be a file in these parts of a command.
namespace sandglyph::player {

using Command = std::vector<std::string>;

[[nodiscard]] Command operator+(Command first, const Command& second);

/// The start of every command. ffmpeg then prints only errors.
[[nodiscard]] Command quiet_ffmpeg();
[[nodiscard]] std::string as_file(const std::filesystem::path& file);
[[nodiscard]] std::string exact_rate(double fps);

/// Throws Error if ffmpeg cannot be started. `remedy` says how to do without it.
[[nodiscard]] std::unique_ptr<ChildProcess> start_ffmpeg(const Command& command, const std::string& remedy);

/// Picks the cause of a failure out of ffmpeg's messages, which is their first line.
[[nodiscard]] std::string first_message(std::string messages);
/// Whether something that ffmpeg printed has one of these parts.
[[nodiscard]] bool has_any(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace sandglyph::player
