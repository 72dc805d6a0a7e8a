#include "base/utf16.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <locale>

namespace sandglyph::detail {

std::optional<std::string> utf8_from_marked_utf16(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xfe\xff");
    if (!big_endian && !bytes.starts_with("\xff\xfe")) return std::nullopt;
    if (bytes.starts_with(std::string_view{"\xff\xfe\0\0", 4})) throw Error{"the file is in UTF-32: save it in UTF-8"};

    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        units += static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
    }

    constexpr std::size_t max_bytes_each = 3;
    std::u8string text(units.size() * max_bytes_each, u8'\0');
    std::mbstate_t state{};
    const char16_t* read = units.data();
    char8_t* written = text.data();
    std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, read, read + units.size(), read, written, written + text.size(), written);
    const std::size_t bytes_read = 2 + 2 * static_cast<std::size_t>(read - units.data());
    if (bytes_read != bytes.size())
        throw Error{"the file is not valid UTF-16 at byte " + std::to_string(bytes_read + 1)};
    return std::string{text.data(), written};
}

std::string to_utf8(char32_t character) {
    std::array<char8_t, 4> bytes{};
    std::mbstate_t state{};
    const char32_t* read = &character;
    char8_t* written = bytes.data();
    std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
        .out(state, read, read + 1, read, written, written + bytes.size(), written);
    return {bytes.data(), written};
}

}  // namespace sandglyph::detail
