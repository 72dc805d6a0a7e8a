#pragma once

#include <sandglyph/error.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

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

/// Whether two names are of one file. The input may be standard input, once that has been read.
[[nodiscard]] bool is_same_file(const std::filesystem::path& file, const std::filesystem::path& input);

/// Returns what `action` does. Any Error that it throws gets the file's name in front.
template <typename Action>
auto with_file_in_errors(const std::filesystem::path& file, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error{"'" + file.string() + "': " + error.what()};
    }
}

// Each system has its own version of the rest, which the standard library cannot do, or not alike everywhere. A call
// that fails sets errno.

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[nodiscard]] File open_file(const std::filesystem::path& file);
/// Makes a file that must not exist yet. Another program may write to it while it is open.
[[nodiscard]] File create_file(const std::filesystem::path& file);
/// Opens a file that only one process may have open, and makes it if need be. Returns null, and does not wait, if
/// another has it. The system frees the lock however the process ends.
[[nodiscard]] File lock_file(const std::filesystem::path& file);
[[nodiscard]] bool may_write_to(const std::filesystem::path& file);
/// Waits until what was written is on the disk.
[[nodiscard]] bool sync_file(std::FILE* file);
/// Renames a file over any other of that name, in one step.
[[nodiscard]] bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether the system would take a name with no slash for something other than a file in a folder, or reject it.
[[nodiscard]] bool is_reserved_name(const std::string& name);

struct FolderEntry {
    std::filesystem::path name;
    bool is_folder = false;
    bool is_link = false;
};

/// Lists the plain files and the folders in a folder, but not those that are hidden. One that cannot be read has none.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// Lists the roots of the drives, such as "C:/". It is empty on a system that has only one root.
[[nodiscard]] std::vector<std::string> drives();

}  // namespace sandglyph::player
