#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

// What the standard library cannot do with files, or not alike on every system. A call that fails sets errno.
namespace sandglyph::player {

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
