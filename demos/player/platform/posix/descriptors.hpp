#pragma once

#include "platform/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <span>
#include <string>

namespace sandglyph::player {

/// Throws Error, saying that `what` cannot be written, unless every byte is.
inline void write_all(int descriptor, std::span<const std::byte> bytes, const std::string& what) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail_to_write(what, errno);
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
}

}  // namespace sandglyph::player
