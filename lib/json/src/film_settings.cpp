#include "film_settings.hpp"

#include "base/limits.hpp"
#include "base/values.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace sandglyph::detail {
namespace {

constexpr auto byte_unit_rows = std::to_array<std::pair<std::string_view, std::uint64_t>>({{"GB", 1'000'000'000},
                                                                                           {"MB", 1'000'000},
                                                                                           {"kB", 1000},
                                                                                           {"B", 1},
                                                                                           {"GiB", 1U << 30U},
                                                                                           {"MiB", 1U << 20U},
                                                                                           {"KiB", 1U << 10U},
                                                                                           {"G", 1'000'000'000},
                                                                                           {"M", 1'000'000},
                                                                                           {"k", 1000}});

constexpr std::span byte_units{byte_unit_rows};

std::uint64_t parse_bytes(std::string_view label, std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of(" 0123456789."), text.size());
    const std::string unit = digits == text.size() ? "b" : folded(text.substr(digits));
    const auto known = std::ranges::find(byte_units, unit, [](const auto& row) { return folded(row.first); });
    const auto number = to_number<double>(trimmed(text.substr(0, digits)));
    if (known == byte_units.end() || !number) throw_invalid(label, text, "is not a size such as 5MB or 800kB");
    const double bytes = *number * static_cast<double>(known->second);
    if (bytes < 1000 || bytes > 1e15)
        throw_invalid(label, text, bytes < 1000 ? "is less than 1kB: give a unit, as in 5MB" : "is more than any file");
    return static_cast<std::uint64_t>(std::llround(bytes));
}

std::string format_bytes(std::uint64_t bytes) {
    const auto unit = std::ranges::find_if(byte_units, [&](const auto& row) { return bytes % row.second == 0; });
    return std::to_string(bytes / unit->second) + std::string{unit->first};
}

}  // namespace

void set_film_setting(Settings::Film& film, std::string_view key, std::string_view label, std::string_view text) {
    const bool unset = text.empty() || lower_case(text) == "none";
    const bool is_default = unset || lower_case(text) == "auto";
    if (key == "backdrop") {
        film.backdrop = unset ? "" : text;
    } else if (key == "sound") {
        film.sound = unset ? "" : (lower_case(text) == Settings::Film::own_sound ? Settings::Film::own_sound : text);
    } else if (key == "max_size") {
        film.max_size = unset ? std::nullopt : std::optional{parse_bytes(label, text)};
    } else if (key == "size") {
        film.size = is_default ? std::nullopt : std::optional{parse_size(label, text)};
    } else if (key == "fps") {
        film.fps = is_default ? std::nullopt : std::optional{parse_fps(label, text)};
    } else if (is_default) {
        film.quality.reset();
    } else {
        const int quality = parse_number<int>(label, text);
        check_range(quality, {1, 100}, label);
        film.quality = quality;
    }
}

std::string format_film_setting(const Settings::Film& film, std::string_view key) {
    if (key == "backdrop") return film.backdrop;
    if (key == "sound") return film.sound;
    if (key == "max_size") return film.max_size ? format_bytes(*film.max_size) : "";
    if (key == "size") return film.size ? format_size(*film.size) : "";
    if (key == "fps") return film.fps ? format_number(*film.fps) : "";
    return film.quality ? std::to_string(*film.quality) : "";
}

}  // namespace sandglyph::detail
