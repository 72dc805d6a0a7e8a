#include "app/sandbox/examples.hpp"

#include "run_json.hpp"

#include <string>

namespace player {

sandglyph::detail::Run Example::run() const {
    return sandglyph::detail::run_from_json(std::string{json().begin(), json().end()});
}

}  // namespace player
