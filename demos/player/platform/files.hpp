#pragma once

#include <sandglyph/error.hpp>

#include <cstddef>
#include <filesystem>
#include <string>

namespace sandglyph::player {

/// Throws Error, saying that `what` cannot be written, with the text of the errno value `cause`.
[[noreturn]] void fail_to_write(const std::string& what, int cause);

/// Throws Error, naming the folder and the cause.
void make_folder(const std::filesystem::path& folder);

/// Whether a path is one of Windows' such as \\server\share. MinGW's library takes the two backslashes for one, and so
/// spoils such a path if it is joined to a folder, or made absolute, normal or canonical.
[[nodiscard]] bool is_network_path(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path absolute_path(const std::filesystem::path& path);
/// Takes the dots and the doubled separators out of a path.
[[nodiscard]] std::filesystem::path normal_path(const std::filesystem::path& path);

/// The name that stands for standard input.
inline constexpr const char* standard_input = "-";

/// Reads a whole file, or standard input. Throws Error with the cause alone, and before it holds more than the limit.
[[nodiscard]] std::string read_file(const std::filesystem::path& file, std::size_t max_mebibytes);

/// Returns what `action` does. Any Error that it throws gets the file's name in front.
template <typename Action>
auto with_file_in_errors(const std::filesystem::path& file, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error{"'" + file.string() + "': " + error.what()};
    }
}

}  // namespace sandglyph::player
