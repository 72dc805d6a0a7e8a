#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace sandglyph::player {

File open_file(const std::filesystem::path& file) {
    return File{std::fopen(file.c_str(), "rb")};
}

File create_file(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return File{descriptor < 0 ? nullptr : ::fdopen(descriptor, "wb")};
}

File lock_file(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    File opened{descriptor < 0 ? nullptr : ::fdopen(descriptor, "r+b")};
    if (opened && ::flock(descriptor, LOCK_EX | LOCK_NB) != 0) opened.reset();
    return opened;
}

bool may_write_to(const std::filesystem::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

bool sync_file(std::FILE* file) {
    return ::fsync(::fileno(file)) == 0;
}

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool is_reserved_name(const std::string& /*name*/) {
    return false;
}

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (std::filesystem::directory_iterator at{folder, failure}; !failure && at != end(at); at.increment(failure)) {
        std::error_code ignored;
        const FolderEntry entry{at->path().filename(), at->is_directory(ignored), at->is_symlink(ignored)};
        if (!entry.name.native().starts_with('.') && (entry.is_folder || at->is_regular_file(ignored)))
            entries.push_back(entry);
    }
    return entries;
}

std::vector<std::string> drives() {
    return {};
}

}  // namespace sandglyph::player
