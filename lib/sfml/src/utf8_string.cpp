#include <sandglyph/utf8_string.hpp>

namespace sandglyph {

std::string Utf8String::encoded(const sf::String& text) {
    const auto bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

}  // namespace sandglyph
