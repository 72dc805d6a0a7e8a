#include "platform/files.hpp"

#include <sandglyph/error.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <string>
#include <system_error>

namespace player {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& what, int cause) {
    throw sandglyph::Error{what + " cannot be written: " + std::generic_category().message(cause)};
}

/// On failure, errno has the cause.
bool write_all(int descriptor, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace

void write_file(const fs::path& file, std::string_view bytes) {
    const std::string name = "'" + file.string() + "'";
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw sandglyph::Error{name + " cannot be written: it is not a plain file"};
    // A link stays a link.
    const fs::path target = fs::exists(old) ? fs::canonical(file) : file;
    const fs::path draft = target.parent_path() / (".sandglyph-" + std::to_string(std::random_device{}()) + ".tmp");

    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_to_write(name, errno);
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    int cause = write_all(descriptor, std::as_bytes(std::span{bytes})) && ::fsync(descriptor) == 0 ? 0 : errno;
    if (::close(descriptor) != 0 && cause == 0) cause = errno;
    if (cause == 0 && std::rename(draft.c_str(), target.c_str()) != 0) cause = errno;
    if (cause == 0) return;
    fs::remove(draft, ignored);
    fail_to_write(name, cause);
}

void print(std::span<const std::byte> bytes) {
    if (!write_all(STDOUT_FILENO, bytes)) fail_to_write("standard output", errno);
}

void print(std::string_view text) {
    print(std::as_bytes(std::span{text}));
}

bool prints_to_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

}  // namespace player
