#include "support/catch.hpp"
#include "support/made_fonts.hpp"
#include "support/marks.hpp"

using namespace test;

namespace {

/// The text in a font, in cells of one pixel. Nothing may be warned of.
Stencil drawn_in(const std::string& font, std::string_view text) {
    return stencil_from_text(text, {400, 300}, {.font = font, .text_size = 160, .grain = 1},
                             [](const std::string& warning) { FAIL(warning); });
}

/// A font whose O is the paint given, in COLR version 1. Its palette is red and blue.
std::string font_with_paint(const std::string& paint) {
    const std::string header = font_words({1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 0, 0, 0, 0, 0, 0, 0});
    const std::string base_glyphs = font_words({0, 1, glyph_o, 0, 10});
    const std::string palette = font_words({0, 2, 1, 2, 0, 14, 0, 0x0000, 0xffff, 0xff00, 0x00ff});
    return font_with_tables({{"COLR", header + base_glyphs + paint + std::string(16, '\0')}, {"CPAL", palette}});
}

/// Paints that fill an H with the paint that follows them.
std::string inside_h() {
    return font_words({0x0a00, 6, glyph_h});
}

}  // namespace

TEST_CASE("A glyph of COLR version 1 is painted in its colours", "[portable]") {
    const Rect letter = drawn_in(SECOND_FONT, "H").bounds();
    const auto left_and_right = [&](const std::string& paint) {
        const MadeFont font{font_with_paint(paint)};
        const Stencil stencil = drawn_in(font.path(), "O");
        CHECK(std::abs(stencil.bounds().width() - letter.width()) <= 2);
        CHECK(std::abs(stencil.bounds().height() - letter.height()) <= 2);
        return std::pair{stencil.at({letter.left + 4, letter.top + 10}),
                         stencil.at({letter.right - 5, letter.top + 10})};
    };
    const std::string solid_blue = "\2" + font_words({1, 0x4000});
    CHECK(left_and_right(inside_h() + solid_blue).first == Colour{0, 0, 255});

    const std::string red_to_blue =
        font_words({0x0400, 16, 200, 0, 1340, 0, 200, 1000}) + '\0' + font_words({2, 0, 0, 0x4000, 0x4000, 1, 0x4000});
    const auto [left, right] = left_and_right(inside_h() + red_to_blue);
    CHECK((left.r > 220 && left.b < 35 && right.r < 35 && right.b > 220));

    const std::string mirrored = font_words({0x1000, 8, 0xc000, 0x4000});
    const MadeFont shifted{font_with_paint(font_words({0x0e00, 8, 1540, 0}) + mirrored + inside_h() + red_to_blue)};
    CHECK(drawn_in(shifted.path(), "O").at({letter.left + 4, letter.top + 10}).b > 220);
}

TEST_CASE("A colour glyph that contains itself is refused", "[portable]") {
    const MadeFont font{font_with_paint("\x0b" + font_words({glyph_o}))};
    check_refused("colour glyph that is damaged", [&] { return drawn_in(font.path(), "O"); });
}

TEST_CASE("A font of symbols, such as Wingdings, draws the picture that it has for a letter", "[portable]") {
    const std::string one_symbol = font_words({0, 1, 3, 0, 0, 12, 6, 12, 0, 0xf04a, 1, glyph_o});
    const MadeFont font{font_with_tables({{"cmap", one_symbol}})};
    CHECK((cells_of(drawn_in(font.path(), "J")) == cells_of(drawn_in(SECOND_FONT, "O"))));
    CHECK((cells_of(drawn_in(font.path(), "\uf04a")) == cells_of(drawn_in(SECOND_FONT, "O"))));
}

TEST_CASE("A bitmap font is drawn in square pixels", "[portable]") {
    const MadeFont font{
        "STARTFONT 2.1\nFONT tiny\nSIZE 4 72 72\nFONTBOUNDINGBOX 3 3 0 0\nSTARTPROPERTIES 5\nPIXEL_SIZE 4\n"
        "FONT_ASCENT 3\nFONT_DESCENT 1\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 1\n"
        "STARTCHAR L\nENCODING 76\nSWIDTH 1000 0\nDWIDTH 4 0\nBBX 3 3 0 0\nBITMAP\n80\n80\nE0\nENDCHAR\nENDFONT\n"};
    constexpr int dot = 40;
    const Stencil stencil = drawn_in(font.path(), "LL");
    CHECK(stencil.bounds().width() == 7 * dot);
    CHECK(stencil.bounds().height() == 3 * dot);
    CHECK(stencil.grain_count() == std::size_t{10} * dot * dot);
}
