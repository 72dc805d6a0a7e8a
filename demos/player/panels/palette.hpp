#pragma once

#include "sandbox/toolbox.hpp"
#include "window/window.hpp"

#include <array>

// The materials and tools on offer, each with its button and its key.
namespace player {

template <typename Value>
struct Offer {
    Value value;
    const char* label;
    Key key;
    const char* tip;
};

inline constexpr auto offered_materials = std::to_array<Offer<sandglyph::Material>>({
    {sandglyph::Material::sand, "Sand", Key::Num1, "Key 1"},
    {sandglyph::Material::water, "Water", Key::Num2, "Key 2"},
    {sandglyph::Material::wall, "Wall", Key::Num3, "Key 3"},
    {sandglyph::Material::empty, "Eraser", Key::Num4, "Key 4, or the right button"},
});

inline constexpr auto offered_tools = std::to_array<Offer<Tool>>({
    {Tool::brush, "Brush", Key::B, "Paint freehand (B)"},
    {Tool::line, "Line", Key::L, "Drag a straight line (L)"},
    {Tool::fill, "Fill", Key::G, "Fill a patch (G)"},
    {Tool::source, "Source", Key::S, "Click to place one, and again to remove it (S)"},
    {Tool::word, "Stamp a word", Key::T, "Type a word, and click to place it (T)"},
    {Tool::living_word, "Living word", Key::W, "It crumbles into the scene, and calls its sand back (W)"},
});

}  // namespace player
