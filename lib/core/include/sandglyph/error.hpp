#pragma once

#include <stdexcept>

namespace sandglyph {

/// Thrown for input that cannot be used. `what()` is one line that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace sandglyph
