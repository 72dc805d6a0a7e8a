#pragma once

#include "platform/files.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace sandglyph::player {

/// Writes a hidden temporary file beside the real one, and renames it once it is whole. Until then a failure or a kill
/// leaves the old file as it was, and the next AtomicFile in that folder removes what a kill left.
/// Every call throws Error, naming the real file and the cause.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& file);
    ~AtomicFile();

    /// Returns the path of the temporary file, for another program to write to.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void write(std::string_view bytes) const;
    /// Waits until the bytes are on the disk and closes the file, so that thousands of files can await their commit.
    void close();
    void commit();

private:
    class Lease;

    std::shared_ptr<Lease> lease_;
    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path path_;  ///< empty once the file is committed
    File file_;
};

/// Writes a whole file by way of an AtomicFile.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Removes the temporary files that a kill left in a folder. Those that a running process has in use stay.
void remove_temporary_files(const std::filesystem::path& folder);

}  // namespace sandglyph::player
