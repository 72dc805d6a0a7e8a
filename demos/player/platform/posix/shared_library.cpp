#include "platform/shared_library.hpp"

#include <sandglyph/error.hpp>

#include <dlfcn.h>

namespace sandglyph::player {

SharedLibrary::SharedLibrary(const std::string& name, int version)
    : handle_{::dlopen(("lib" + name + ".so." + std::to_string(version)).c_str(), RTLD_LAZY | RTLD_LOCAL)} {
    if (handle_ == nullptr) throw Error{"lib" + name + " is needed, and cannot be loaded: " + ::dlerror()};
}

void* SharedLibrary::address_of(const char* name) const {
    void* address = ::dlsym(handle_, name);
    if (address == nullptr) throw Error{std::string{"a library is too old: it lacks "} + name};
    return address;
}

}  // namespace sandglyph::player
