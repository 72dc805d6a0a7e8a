#include "platform/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace sandglyph::player {
namespace {

int descriptor_of(Stream stream) {
    return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

std::vector<std::string> start_program(std::span<char* const> arguments) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (arguments.empty()) return {""};
    return {arguments.begin(), arguments.end()};
}

bool write_to(Stream stream, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_of(stream), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

bool is_terminal(Stream stream) {
    return ::isatty(descriptor_of(stream)) != 0;
}

// A desktop keeps what its programs print in a log.
void alert_if_unheard(const std::string& /*message*/) {}

}  // namespace sandglyph::player
