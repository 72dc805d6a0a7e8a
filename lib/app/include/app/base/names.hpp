#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sandglyph::app {

/// The words by which people know the values of Mode, Preset, Phase, Rules or Emitter::Mode.
template <typename Enum>
struct Names {
    /// The words are in the order of the values.
    [[nodiscard]] static std::span<const std::string_view> all();
    [[nodiscard]] static std::string_view of(Enum value);
    /// Lists the words, as in "loop|reveal|dissolve".
    [[nodiscard]] static std::string joined();
    /// Finds the value that has this name, in either letter case.
    [[nodiscard]] static std::optional<Enum> find(std::string_view name);
    /// Reads a name in either letter case. Throws Error with a message that starts with `label`.
    [[nodiscard]] static Enum parse(std::string_view label, std::string_view text);
};

}  // namespace sandglyph::app
