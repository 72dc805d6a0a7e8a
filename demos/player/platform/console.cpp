#include "platform/console.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <cerrno>

namespace sandglyph::player {

void report(std::string message) {
    // Control characters become spaces, since a file's name may hold a line break.
    std::ranges::replace_if(
        message, [](unsigned char byte) { return byte < ' '; }, ' ');
    message = "sandglyph: " + message + "\n";
    write_to(Stream::errors, std::as_bytes(std::span{message}));
}

void report_warning(const std::string& message) {
    report("warning: " + message);
}

void print(std::span<const std::byte> bytes) {
    if (!write_to(Stream::output, bytes)) fail_to_write("standard output", errno);
}

void print(std::string_view text) {
    print(std::as_bytes(std::span{text}));
}

}  // namespace sandglyph::player
