#include "app/sandbox/examples.hpp"

#include "run_json.hpp"

#include <string>

namespace sandglyph::player {

detail::Run Example::run() const {
    return detail::run_from_json(std::string{json().begin(), json().end()});
}

}  // namespace sandglyph::player
