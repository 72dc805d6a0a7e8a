#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sandglyph::player {

/// A hidden file beside another, whose place it takes once it is whole. Until then a failure or a kill leaves the old
/// file as it was. Every call throws Error, naming that file and the cause.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// For another program to write to.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void write(std::string_view bytes) const;
    /// Waits until it is on the disk, and lets go of it, so that thousands can wait for their commit.
    void close();
    void commit();

private:
    [[nodiscard]] static std::string temporary_name();

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path path_;  ///< empty once it is committed
    int descriptor_ = -1;
};

/// Writes a whole file by way of a AtomicFile.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Removes the drafts that a kill left in a folder. One that is in use fails to commit.
void remove_temporary_files(const std::filesystem::path& folder);

}  // namespace sandglyph::player
