#include "cli/commands/commands.hpp"
#include "platform/console.hpp"

#include <cstdlib>
#include <exception>
#include <new>
#include <string>

namespace {

int fail(const std::string& cause) {
    sandglyph::player::report(cause);
    sandglyph::player::alert_if_unheard(cause);
    return EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> words = sandglyph::player::start_program({argv, argv + argc});
        sandglyph::player::run_command_line(words.front(), {words.begin() + 1, words.end()});
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        return fail("out of memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}
