#pragma once

#include "support/process.hpp"

namespace test {

/// Returns each stretch of a text that lies between two marks.
inline Words stretches_in(const std::string& text, const std::string& before, const std::string& after) {
    Words found;
    for (std::size_t at = 0; (at = text.find(before, at)) != std::string::npos;) {
        at += before.size();
        found.push_back(text.substr(at, text.find(after, at) - at));
    }
    return found;
}

}  // namespace test
