#include "platform/pictures.hpp"

#include <dlfcn.h>

namespace sandglyph::player {

std::optional<app::Image> decode_by_system(std::string_view /*bytes*/, int /*page*/) {
    return std::nullopt;
}

void* find_in_vips(const char* name) {
#if defined(__APPLE__)
    constexpr const char* file = "libvips.42.dylib";
#else
    constexpr const char* file = "libvips.so.42";
#endif
    void* const library = ::dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr) throw Error{std::string{"libvips is needed, and cannot be loaded: "} + ::dlerror()};
    return ::dlsym(library, name);
}

}  // namespace sandglyph::player
