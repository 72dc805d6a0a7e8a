#include "app/sandbox/examples.hpp"

#include <string>

namespace sandglyph::app {

Recording Example::recording() const {
    return recording_from_json(std::string{json().begin(), json().end()});
}

}  // namespace sandglyph::app
