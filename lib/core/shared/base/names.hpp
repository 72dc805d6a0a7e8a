#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/scene.hpp>

#include <array>
#include <string_view>

namespace sandglyph::detail {

/// The words for an enumeration's values, in their order.
[[nodiscard]] constexpr auto names_of(Mode /*any*/) {
    return std::to_array<std::string_view>({"loop", "reveal", "dissolve", "in-out"});
}

[[nodiscard]] constexpr auto names_of(Alignment /*any*/) {
    return std::to_array<std::string_view>({"left", "centre", "right"});
}

[[nodiscard]] constexpr auto names_of(LogoBackground /*any*/) {
    return std::to_array<std::string_view>({"detect", "remove", "keep", "invert", "outer"});
}

[[nodiscard]] constexpr auto names_of(LogoColours /*any*/) {
    return std::to_array<std::string_view>({"legible", "exact", "sand"});
}

[[nodiscard]] constexpr auto names_of(ReleasePattern /*any*/) {
    return std::to_array<std::string_view>({"sweep", "edges", "top", "bottom", "centre", "random"});
}

[[nodiscard]] constexpr auto names_of(ReformPattern /*any*/) {
    return std::to_array<std::string_view>({"sweep", "centre", "bottom", "random", "varied"});
}

[[nodiscard]] constexpr auto names_of(Surface /*any*/) {
    return std::to_array<std::string_view>({"plain", "ripples", "strata", "crust", "lumps"});
}

[[nodiscard]] constexpr auto names_of(ShapeFinish /*any*/) {
    return std::to_array<std::string_view>({"sand", "clean"});
}

[[nodiscard]] constexpr auto names_of(ShapeTransition /*any*/) {
    return std::to_array<std::string_view>({"pile", "morph"});
}

[[nodiscard]] constexpr auto names_of(Entrance /*any*/) {
    return std::to_array<std::string_view>({"auto", "nearby", "left", "right", "above", "below", "around", "vortex"});
}

[[nodiscard]] constexpr auto names_of(Exit /*any*/) {
    return std::to_array<std::string_view>({"fall", "left", "right", "up", "burst"});
}

[[nodiscard]] constexpr auto names_of(Order /*any*/) {
    return std::to_array<std::string_view>({"together", "letters", "words", "lines"});
}

[[nodiscard]] constexpr auto names_of(Anchor /*any*/) {
    return std::to_array<std::string_view>(
        {"none", "top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"});
}

[[nodiscard]] constexpr auto names_of(ShapeStage /*any*/) {
    return std::to_array<std::string_view>({"flat", "ground", "bed"});
}

[[nodiscard]] constexpr auto names_of(CameraMove /*any*/) {
    return std::to_array<std::string_view>({"still", "push", "orbit"});
}

[[nodiscard]] constexpr auto names_of(Preset /*any*/) {
    return std::to_array<std::string_view>(
        {"dune", "classic", "dust", "embers", "snow", "pixels", "sandstone", "desert", "buried"});
}

[[nodiscard]] constexpr auto names_of(OptionGroup /*any*/) {
    return std::to_array<std::string_view>(
        {"Playing", "Text", "Logo", "Grains", "Colours", "Background", "Release", "Air", "Landing", "Reform"});
}

[[nodiscard]] constexpr auto names_of(Phase /*any*/) {
    return std::to_array<std::string_view>({"formed", "releasing", "falling", "piled", "reforming"});
}

[[nodiscard]] constexpr auto names_of(Edges /*any*/) {
    return std::to_array<std::string_view>({"closed", "open"});
}

[[nodiscard]] constexpr auto names_of(Rules /*any*/) {
    return std::to_array<std::string_view>({"classic", "lab", "elements", "nature"});
}

[[nodiscard]] constexpr auto names_of(Movement /*any*/) {
    return std::to_array<std::string_view>(
        {"solid", "powder", "clump", "flakes", "liquid", "thick", "gas", "cloud", "flame", "walks", "swims"});
}

[[nodiscard]] constexpr auto names_of(Finish /*any*/) {
    return std::to_array<std::string_view>({"plain", "rock", "grains", "liquid", "molten", "vapour", "flame", "leaves",
                                            "timber", "glassy", "metal", "bricks", "machine"});
}

[[nodiscard]] constexpr auto names_of(Emitter::Mode /*any*/) {
    return std::to_array<std::string_view>({"add", "replace", "erase"});
}

[[nodiscard]] constexpr auto names_of(Force::Kind /*any*/) {
    return std::to_array<std::string_view>({"blast", "blow", "drag"});
}

template <typename Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

}  // namespace sandglyph::detail
