#include "platform/files.hpp"

#include "base/limits.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

namespace sandglyph::player {
namespace fs = std::filesystem;

namespace {

// These tell what was read from standard input. A pipe has no name, so its source can be known only by its bytes.
std::atomic<std::size_t> piped_size = 0;
std::atomic<std::size_t> piped_hash = 0;

}  // namespace

void fail_to_write(const std::string& what, int cause) {
    throw Error{what + " cannot be written: " +
                (cause == EBUSY ? "another program has it open" : std::generic_category().message(cause))};
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) throw Error{"'" + folder.string() + "' cannot be written: " + failure.message()};
}

bool is_network_path(const fs::path& path) {
    const auto is_separator = [](auto character) { return character == '\\' || character == '/'; };
    const fs::path::string_type& text = path.native();
    return fs::path::preferred_separator == '\\' && text.size() > 2 && is_separator(text[0]) && is_separator(text[1]);
}

fs::path absolute_path(const fs::path& path) {
    std::error_code ignored;  // With no current folder the result is empty, and opening that gives the cause.
    return is_network_path(path) ? path : fs::absolute(path, ignored);
}

fs::path normal_path(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    return is_network_path(path) && !is_network_path(normal) ? fs::path{"\\" + normal.string()} : normal;
}

std::string read_file(const fs::path& file, std::size_t max_mebibytes) {
    const auto fail = [] { throw Error{"cannot be read: " + std::generic_category().message(errno)}; };
    std::error_code no_size;  // A pipe has no size, and is checked as it is read.
    const bool piped = file == standard_input;
    if (const auto size = fs::file_size(file, no_size); !no_size && !piped)
        detail::check_file_size(size, max_mebibytes);
    const File opened = piped ? nullptr : open_file(file);
    std::FILE* const stream = piped ? stdin : opened.get();
    if (stream == nullptr) fail();
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
        detail::check_file_size(bytes.size() + count, max_mebibytes);
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream) != 0) fail();
    if (piped && !bytes.empty()) {
        piped_hash = std::hash<std::string>{}(bytes);
        piped_size = bytes.size();
    }
    return bytes;
}

bool is_same_file(const fs::path& file, const fs::path& input) {
    std::error_code ignored;  // A file that is missing is the same as none.
    if (input != standard_input) return fs::equivalent(file, input, ignored);
    if (piped_size == 0 || fs::file_size(file, ignored) != piped_size) return false;
    return std::hash<std::string>{}(read_file(file, detail::max_logo_mebibytes)) == piped_hash;
}

}  // namespace sandglyph::player
