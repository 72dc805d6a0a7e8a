#include "layout.hpp"
#include "paragraphs.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

using emscripten::val;

/// Has the browser draw the glyphs in one colour. Those that have colours of their own keep them.
Array2D<Colour> drawn_in(const char* colour, Rect area, const Layout& layout, Vec2 corner) {
    val words = val::array();
    for (const Glyph& glyph : layout.glyphs) {
        const Vec2 origin = layout.origin_of(glyph, corner);
        val placed = val::object();
        placed.set("word", glyph.font->word(glyph.index));
        placed.set("x", origin.x - static_cast<float>(area.left));
        placed.set("y", origin.y - static_cast<float>(area.top));
        words.call<void>("push", placed);
    }
    const val bytes = layout.glyphs.front().font->in_browser().call<val>("draw", words, layout.em, val{colour},
                                                                         area.width(), area.height());
    Array2D<Colour> pixels{area};
    val{emscripten::typed_memory_view(pixels.values().size_bytes(), &pixels.values().front().r)}.call<void>("set",
                                                                                                            bytes);
    return pixels;
}

}  // namespace

Font::Font(const Options& options)
    : font_{val::module_property("BrowserFont").new_(options.font, options.weight.value_or(0), options.language)} {}

unsigned Font::add_glyph(const val& word) {
    const auto [entry, added] = numbers_.try_emplace(word["key"].as<std::string>(), glyphs_.size());
    const auto side = [&](const char* name) { return word[name].as<float>(); };
    if (added) glyphs_.push_back({word, {side("left"), side("top"), side("right"), side("bottom")}});
    return entry->second;
}

std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction /*direction*/, float spacing) {
    std::string text;
    for (const char32_t character : line) text += to_utf8(character);
    Font& font = fonts.chosen();
    std::vector<Glyph> glyphs;
    for (const val& word : emscripten::vecFromJSArray<val>(font.in_browser().call<val>("shape", text, spacing))) {
        glyphs.push_back({&font,
                          font.add_glyph(word),
                          {word["x"].as<float>(), 0},
                          word["advance"].as<float>(),
                          word["start"].as<unsigned>()});
    }
    return glyphs;
}

// The browser does not say which glyphs are in colour. They are the ones that look the same in white and in black.
void draw_glyphs(Array2D<Colour>& pixels, const Layout& layout, Vec2 corner) {
    const Rect area = pixels.bounds();
    if (layout.glyphs.empty() || area.empty()) return;
    const Array2D<Colour> white = drawn_in("white", area, layout, corner);
    const bool has_emoji = std::ranges::any_of(
        layout.glyphs, [](const Glyph& glyph) { return glyph.font->word(glyph.index)["mayHaveColour"].as<bool>(); });
    const Array2D<Colour> black = has_emoji ? drawn_in("black", area, layout, corner) : Array2D<Colour>{};
    for (std::size_t i = 0; Colour & pixel : pixels.values()) {
        const Colour ink = white.values()[i];
        if (has_emoji && ink.a > pixel.a && ink == black.values()[i]) pixel = ink;
        pixel.a = std::max(pixel.a, ink.a);
        ++i;
    }
}

}  // namespace sandglyph::detail
