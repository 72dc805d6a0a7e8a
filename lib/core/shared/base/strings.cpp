#include "base/strings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace sandglyph::detail {
namespace {

/// How many letters must be added, dropped or changed to make one word the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
    if (!text.ends_with(suffix)) return false;
    text = trimmed(text.substr(0, text.size() - suffix.size()));
    return true;
}

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return plain;
}

std::string folded(std::string_view name) {
    std::string plain = plain_name(trimmed(name));
    for (const auto& [american, british] : {std::pair{"color", "colour"}, {"center", "centre"}}) {
        if (const std::size_t at = plain.find(american); at != std::string::npos)
            plain.replace(at, std::string_view{american}.size(), british);
    }
    return plain;
}

std::string suggest_name(std::string_view typed, std::span<const std::string> names) {
    if (names.empty()) return "";
    const std::string plain = folded(typed.substr(0, 64));
    const auto distance = [&](const std::string& name) { return edit_distance(plain, folded(name)); };
    const std::string nearest = std::ranges::min(names, {}, distance);
    // Any name of one letter is one change from any other.
    const std::size_t allowed = plain.size() < 3 ? 0 : std::max<std::size_t>(1, (plain.size() + 2) / 4);
    return distance(nearest) <= allowed ? " (did you mean " + nearest + "?)" : "";
}

}  // namespace sandglyph::detail
