#include "import/svg/values.hpp"

#include "base/values.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace sandglyph::player::svg {

void throw_unsupported(const std::string& what, const std::string& remedy) {
    throw Error{"has " + what + ", which cannot be drawn: " + remedy};
}

bool is_one_of(std::string_view word, std::string_view list) {
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(' ', start), list.size());
        if (list.substr(start, end - start) == word) return true;
        start = end + 1;
    }
    return false;
}

std::size_t find_outside_brackets(std::string_view text, std::string_view characters) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (depth == 0 && characters.find(character) != std::string_view::npos) return at;
        if (character == '(' || character == '[' || character == '{') ++depth;
        if (character == ')' || character == ']' || character == '}') depth = std::max(depth - 1, 0);
        if (character == '"' || character == '\'') at = std::min(text.find(character, at + 1), text.size());
    }
    return text.size();
}

Strings split(std::string_view text, std::string_view separators) {
    Strings parts;
    while (!text.empty()) {
        const std::size_t end = find_outside_brackets(text, separators);
        if (const std::string_view part = detail::trimmed(text.substr(0, end)); !part.empty()) parts.emplace_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string unquoted(std::string_view text) {
    text = detail::trimmed(text);
    const bool is_quoted = text.size() >= 2 && (text.front() == '"' || text.front() == '\'');
    return std::string{is_quoted ? text.substr(1, text.size() - 2) : text};
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* const digits = text.data() + at + 1;
        unsigned char byte = 0;
        const bool is_escape =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        if (is_escape) at += 2;
    }
    return decoded;
}

std::optional<Call> find_call(std::string_view text, std::size_t from) {
    const std::size_t open = text.find('(', from);
    if (open == std::string_view::npos) return std::nullopt;
    const std::string_view before = text.substr(0, text.substr(0, open).find_last_not_of(spaces) + 1);
    const std::size_t start = before.find_last_of(" \t\r\n,()") + 1;
    const std::size_t length = find_outside_brackets(text.substr(open + 1), ")");
    return Call{detail::lower_case(before.substr(start)), std::string{text.substr(open + 1, length)}, start,
                std::min(open + length + 2, text.size())};
}

std::optional<float> to_quantity(std::string_view text, float whole, float em) {
    static const std::map<std::string, float> units{
        {"", 1},       {"px", 1},          {"pt", 96.0F / 72}, {"pc", 16},
        {"in", 96},    {"cm", 96 / 2.54F}, {"mm", 96 / 25.4F}, {"deg", 1},
        {"turn", 360}, {"rad", 57.29578F}, {"s", 1},           {"ms", 0.001F}};
    if (const auto call = find_call(text)) throw_unsupported(call->name + "()", "write a plain number");
    const std::string whole_text = detail::lower_case(detail::trimmed(text));
    const std::size_t end = whole_text.find_last_of("0123456789.") + 1;
    const auto number = detail::to_number<float>(whole_text.substr(0, end));
    if (!number) return std::nullopt;
    const std::string unit = whole_text.substr(end);
    if (unit == "%") return *number * whole / 100;
    if (unit == "em") return *number * em;
    if (!units.contains(unit)) throw_unsupported("the unit '" + unit.substr(0, 20) + "'", "write it in px");
    return *number * units.at(unit);
}

std::string to_text(float number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string to_text(const std::vector<float>& numbers) {
    std::string text;
    for (const float number : numbers) text += (text.empty() ? "" : " ") + to_text(number);
    return text;
}

}  // namespace sandglyph::player::svg
