#pragma once

#include "world/materials.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace sandglyph::detail {

/// The words for an enumeration's values, in their order.
[[nodiscard]] constexpr auto names_of(Mode /*any*/) {
    return std::to_array<std::string_view>({"loop", "reveal", "dissolve"});
}

[[nodiscard]] constexpr auto names_of(Pairing /*any*/) {
    return std::to_array<std::string_view>({"columns", "rows"});
}

[[nodiscard]] constexpr auto names_of(Preset /*any*/) {
    return std::to_array<std::string_view>({"dune", "classic"});
}

[[nodiscard]] constexpr auto names_of(Phase /*any*/) {
    return std::to_array<std::string_view>({"formed", "releasing", "falling", "piled", "reforming"});
}

[[nodiscard]] constexpr auto names_of(Edges /*any*/) {
    return std::to_array<std::string_view>({"closed", "open"});
}

[[nodiscard]] constexpr auto names_of(Material /*any*/) {
    std::array<std::string_view, materials.size()> names;
    std::ranges::transform(materials, names.begin(), &MaterialRow::name);
    return names;
}

template <typename Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

template <typename Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
    const auto names = names_of(Enum{});
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional{static_cast<Enum>(found - names.begin())};
}

}  // namespace sandglyph::detail
