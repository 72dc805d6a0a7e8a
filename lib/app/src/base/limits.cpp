#include "app/base/limits.hpp"

#include "base/limits.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::app {

void check_canvas_size(Size size) {
    detail::check_canvas(size);
}

void check_logo_size(Size size) {
    detail::check_logo_size(size);
}

void check_slide_count(std::size_t slides) {
    detail::check_sequence_length(slides);
}

void check_json_size(std::uintmax_t bytes) {
    detail::check_json_size(bytes);
}

void check_mesh_size(std::uintmax_t bytes) {
    constexpr std::uintmax_t max_mebibytes = 64;
    if (bytes > max_mebibytes << 20U) throw Error{"past the limit of " + std::to_string(max_mebibytes) + " MiB"};
}

}  // namespace sandglyph::app
