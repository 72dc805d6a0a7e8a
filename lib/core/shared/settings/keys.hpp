#pragma once

#include <sandglyph/settings.hpp>

#include <span>
#include <string>
#include <string_view>

namespace sandglyph::detail {

/// A value of Settings that is no option, as text. The settings file, the flags, the page's address and the panels all
/// go by these keys.
template <typename Target>
struct Key {
    std::string_view name;
    /// Throws Error, starting with `label`, if it cannot take the text.
    void (*set)(Target& target, std::string_view label, std::string_view text);
    /// The text is empty if the value is unset.
    std::string (*format)(const Target& target);
    std::string_view placeholder{};  ///< stands for the value in a flag's help; empty for a switch
    std::string_view help{};
};

[[nodiscard]] std::span<const Key<Settings>> film_keys();
[[nodiscard]] std::span<const Key<Settings::Slide>> slide_keys();

// These find a key in any spelling, or return null.
[[nodiscard]] const Key<Settings>* find_film_key(std::string_view name);
[[nodiscard]] const Key<Settings::Slide>* find_slide_key(std::string_view name);

}  // namespace sandglyph::detail
