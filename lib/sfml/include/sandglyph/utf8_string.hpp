#pragma once

#include <SFML/System/String.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace sandglyph {

/// A text as a call takes it. A std::string or a plain literal is UTF-8 in any locale, which to sf::String it is not.
class Utf8String {
public:
    Utf8String() = default;
    Utf8String(const char* bytes, std::size_t length) : bytes_{bytes, length} {}
    template <std::convertible_to<std::string_view> Text>
    Utf8String(const Text& text) : bytes_{std::string_view{text}} {}
    template <std::convertible_to<std::u8string_view> Text>
    Utf8String(const Text& text) : bytes_{std::u8string_view{text}.begin(), std::u8string_view{text}.end()} {}
    template <std::convertible_to<std::u32string_view> Text>
    Utf8String(const Text& text)
        : bytes_{encoded(sf::String::fromUtf32(std::u32string_view{text}.begin(), std::u32string_view{text}.end()))} {}
    /// Takes an sf::String, or a wide string that makes one.
    template <std::convertible_to<sf::String> Text>
    requires(!std::convertible_to<Text, std::string_view> && !std::convertible_to<Text, std::u32string_view>)
        Utf8String(const Text& text)
        : bytes_{encoded(text)} {}

    operator std::string() const { return bytes_; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    [[nodiscard]] static std::string encoded(const sf::String& text);

    std::string bytes_;
};

}  // namespace sandglyph
