#pragma once

#include <filesystem>

namespace sandglyph::player {

/// A lock that one process holds at a time. The system frees it however the process ends.
class FileLock {
public:
    /// Tries to take the lock, and does not wait. Makes the file and its folder if need be.
    explicit FileLock(const std::filesystem::path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] bool held() const { return held_; }

private:
    int descriptor_ = -1;
    bool held_ = false;
};

}  // namespace sandglyph::player
