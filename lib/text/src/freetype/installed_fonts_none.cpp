#include "installed_fonts.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {

bool is_generic_family(const std::string& /*name*/) {
    return false;
}

std::optional<FontFile> find_family(const std::string& name, int /*weight*/) {
    throw Error{"font '" + name + "' cannot be looked up without Fontconfig: give the path of its file"};
}

std::vector<FontFile> find_fonts_with(std::u32string_view /*characters*/, const FontStyle& /*style*/,
                                      bool /*in_colour*/) {
    return {FontFile{}};  // the bundled font
}

std::vector<std::string> installed_families() {
    return {};
}

}  // namespace sandglyph::detail
