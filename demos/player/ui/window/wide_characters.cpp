#include "ui/window/wide_characters.hpp"

#include <SFML/System/String.hpp>

#include <algorithm>

namespace sandglyph::player {
namespace {

constexpr char32_t first_substitute = U'\ue000';
constexpr char32_t last_substitute = U'\uf8ff';

/// Holds the character that each substitute stands for, in the order of the substitutes.
std::u32string& originals() {
    static std::u32string characters;
    return characters;
}

template <typename Change>
std::string changed(std::string_view text, Change&& change) {
    sf::String characters = sf::String::fromUtf8(text.begin(), text.end());
    for (auto& character : characters) character = change(character);
    const auto bytes = characters.toUtf8();
    return {bytes.begin(), bytes.end()};
}

}  // namespace

char32_t to_16_bit(char32_t character) {
    if (character < first_substitute || (character > last_substitute && character <= U'\uffff')) return character;
    const std::size_t index = std::min(originals().find(character), originals().size());
    if (index > last_substitute - first_substitute) return U'\ufffd';
    if (index == originals().size()) originals() += character;
    return first_substitute + static_cast<char32_t>(index);
}

std::string to_16_bit(std::string_view text) {
    return changed(text, [](char32_t character) { return to_16_bit(character); });
}

std::string from_16_bit(std::string_view text) {
    return changed(text, [](char32_t character) {
        const bool is_substitute = character >= first_substitute && character - first_substitute < originals().size();
        return is_substitute ? originals()[character - first_substitute] : character;
    });
}

}  // namespace sandglyph::player
