#include "base/utf16.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {

std::optional<std::string> utf8_from_marked_utf16(std::string_view bytes) {
    const bool big_endian = bytes.starts_with("\xfe\xff");
    if (!big_endian && !bytes.starts_with("\xff\xfe")) return std::nullopt;
    if (bytes.starts_with(std::string_view{"\xff\xfe\0\0", 4})) throw Error{"the file is in UTF-32: save it in UTF-8"};

    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 2; at < bytes.size();) {
        const char32_t unit = unit_at(at);
        const char32_t next = unit_at(at + 2);
        const bool is_pair = (unit & 0xfc00U) == 0xd800 && (next & 0xfc00U) == 0xdc00;
        const std::string character = to_utf8(is_pair ? 0x10000 + (unit - 0xd800) * 0x400 + (next - 0xdc00) : unit);
        if (character.empty() || at + 1 == bytes.size())
            throw Error{"the file is not valid UTF-16 at byte " + std::to_string(at + 1)};
        text += character;
        at += is_pair ? 4 : 2;
    }
    return text;
}

// std::codecvt would add all of libc++'s locales to the web's element.
std::string to_utf8(char32_t character) {
    if (character < 0x80) return {static_cast<char>(character)};
    if (character > 0x10ffff || (character >= 0xd800 && character <= 0xdfff)) return {};
    const unsigned length = 2U + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
    // The first byte starts with a one for each byte, and each of the rest holds six bits.
    std::string bytes{static_cast<char>(0xff00U >> length | character >> 6 * (length - 1))};
    for (unsigned left = length - 1; left > 0; --left)
        bytes += static_cast<char>(0x80U | (character >> 6 * (left - 1) & 0x3fU));
    return bytes;
}

}  // namespace sandglyph::detail
