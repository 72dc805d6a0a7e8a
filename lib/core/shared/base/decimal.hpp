#pragma once

#include <concepts>
#include <optional>
#include <string_view>

// What std::from_chars does for floating point, which libc++ lacks. The locale has no effect.
namespace sandglyph::detail {

/// Whether all of `text` spells a number, such as 12, -.5, 1e-3, inf or nan.
[[nodiscard]] bool is_decimal(std::string_view text);

/// The float or double nearest to a number. Returns nothing if `text` is not a number, or is too large for the type, or
/// is so small that it would round to zero.
template <std::floating_point Real>
[[nodiscard]] std::optional<Real> read_decimal(std::string_view text);

}  // namespace sandglyph::detail
