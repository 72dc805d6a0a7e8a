#include "platform/console.hpp"

#include "platform/posix/descriptors.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace sandglyph::player {

void report(std::string message) {
    // Control characters become spaces, since a file's name may hold a line break.
    std::ranges::replace_if(
        message, [](unsigned char byte) { return byte < ' '; }, ' ');
    std::fputs(("sandglyph: " + message + "\n").c_str(), stderr);
}

void show_status(const std::string& line) {
    if (::isatty(STDERR_FILENO) != 0) std::fputs(("\r" + line + "\x1b[K").c_str(), stderr);
}

void report_warning(const std::string& message) {
    report("warning: " + message);
}

void print(std::span<const std::byte> bytes) {
    write_all(STDOUT_FILENO, bytes, "standard output");
}

void print(std::string_view text) {
    print(std::as_bytes(std::span{text}));
}

bool prints_to_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

}  // namespace sandglyph::player
