#pragma once

#include "base/limits.hpp"
#include "base/values.hpp"

#include <array>
#include <sandglyph/option_table.hpp>
#include <string_view>

namespace sandglyph::detail {

template <typename Value>
concept Optional = requires(Value value) {
    value.has_value();
};

/// Throws Error, naming the option, if one is out of range.
void check_options(const Options& options);

/// Whether an option can have an effect on a stage. Some belong to the flat painter, and some to three dimensions.
[[nodiscard]] bool acts_on(ShapeStage stage, const OptionInfo& option);

/// Gives `options` each value that differs between `before` and `after`.
[[nodiscard]] Options with_changes(Options options, const Options& before, const Options& after);

/// Whether the option `font` is a path, and not the name of a family. Only the spelling decides, so that a setting
/// means the same in every folder.
[[nodiscard]] inline bool names_a_file(std::string_view font) {
    constexpr auto endings =
        std::to_array<std::string_view>({".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", ".pfb", ".pfa", ".dfont",
                                         ".otb", ".bdf", ".pcf", ".pcf.gz", ".fon"});
    const std::string name = lower_case(font);
    return name.find_first_of("/\\") != std::string::npos ||
           std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace sandglyph::detail
