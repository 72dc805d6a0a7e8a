#pragma once

#include "support/catch.hpp"
#include "support/process.hpp"

#include <algorithm>

namespace test {

/// Checks for a failure as the manual describes it: one line that names the cause, and no crash.
inline void check_failure(const Outcome& outcome, std::string_view cause) {
    CAPTURE(outcome.errors, cause);
    CHECK(outcome.status == 1);
    CHECK(outcome.output.empty());
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
    CHECK(mentions(outcome.errors, cause));
}

}  // namespace test
