#include "window/wide_characters.hpp"

#include <SFML/System/String.hpp>

#include <algorithm>

namespace player {
namespace {

constexpr char32_t first_stand_in = U'\ue000';
constexpr char32_t last_stand_in = U'\uf8ff';

/// What each stand-in stands for.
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

char32_t narrowed(char32_t character) {
    if (character < first_stand_in || (character > last_stand_in && character <= U'\uffff')) return character;
    const std::size_t place = std::min(originals().find(character), originals().size());
    if (place > last_stand_in - first_stand_in) return U'\ufffd';
    if (place == originals().size()) originals() += character;
    return first_stand_in + static_cast<char32_t>(place);
}

std::string narrowed(std::string_view text) {
    return changed(text, [](char32_t character) { return narrowed(character); });
}

std::string widened(std::string_view text) {
    return changed(text, [](char32_t character) {
        const bool stands_in = character >= first_stand_in && character - first_stand_in < originals().size();
        return stands_in ? originals()[character - first_stand_in] : character;
    });
}

}  // namespace player
