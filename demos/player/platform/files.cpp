#include "platform/files.hpp"

#include <sandglyph/error.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <string>
#include <system_error>

namespace player {
namespace {

namespace fs = std::filesystem;

constexpr const char* draft_prefix = ".sandglyph-";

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
    if (fs::exists(old) && ::access(file.c_str(), W_OK) != 0) fail_to_write(name, errno);
    // A link stays a link.
    const fs::path target = fs::exists(old) ? fs::canonical(file) : file;
    const fs::path draft = target.parent_path() / (draft_prefix + std::to_string(std::random_device{}()) + ".tmp");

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

void remove_drafts(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        if (entry.path().filename().string().starts_with(draft_prefix)) fs::remove(entry, ignored);
    }
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) fail_to_write("'" + folder.string() + "'", failure.value());
}

std::string read_file(const fs::path& file, void (*check_size)(std::uintmax_t)) {
    const auto fail = [] { throw sandglyph::Error{"cannot be read: " + std::generic_category().message(errno)}; };
    std::error_code no_size;  // A pipe has none, and is checked as it is read.
    if (const auto size = fs::file_size(file, no_size); !no_size) check_size(size);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{std::fopen(file.c_str(), "rb"), std::fclose};
    if (!stream) fail();
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        check_size(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get()) != 0) fail();
    return bytes;
}

void report(std::string message) {
    // A file's name may hold a line break.
    std::ranges::replace_if(
        message, [](unsigned char byte) { return byte < ' '; }, ' ');
    const std::string line = "sandglyph: " + message + "\n";
    write_all(STDERR_FILENO, std::as_bytes(std::span{line}));
}

void report_warning(const std::string& message) {
    report("warning: " + message);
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
