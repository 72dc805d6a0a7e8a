#include "cli/commands/command_line.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>

namespace {

int fail(std::string cause) {
    sandglyph::player::report(std::move(cause));
    return EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
    sandglyph::player::survive_failed_writes();
    try {
        sandglyph::player::run_command_line(argc > 0 ? *argv : "", {argv + std::min(argc, 1), argv + argc});
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        return fail("out of memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}
