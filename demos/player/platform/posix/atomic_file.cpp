#include "platform/atomic_file.hpp"

#include "platform/posix/descriptors.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace sandglyph::player {
namespace fs = std::filesystem;

AtomicFile::AtomicFile(const fs::path& file) : name_{"'" + file.string() + "'"} {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw Error{name_ + " cannot be written: it is not a plain file"};
    if (fs::exists(old) && ::access(file.c_str(), W_OK) != 0) fail_to_write(name_, errno);
    // If the file is a link, its target is replaced, so that the link stays a link.
    target_ = fs::exists(old) ? fs::canonical(file) : file;
    path_ = target_.parent_path() / temporary_name();
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail_to_write(name_, errno);
    if (fs::exists(old)) fs::permissions(path_, old.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (!path_.empty()) ::unlink(path_.c_str());
}

void AtomicFile::write(std::string_view bytes) const {
    write_all(descriptor_, std::as_bytes(std::span{bytes}), name_);
}

void AtomicFile::close() {
    if (descriptor_ < 0) return;
    if (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0) fail_to_write(name_, errno);
}

void AtomicFile::commit() {
    close();
    if (std::rename(path_.c_str(), target_.c_str()) != 0) fail_to_write(name_, errno);
    path_.clear();
}

}  // namespace sandglyph::player
