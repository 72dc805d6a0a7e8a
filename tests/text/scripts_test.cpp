#include "font_set.hpp"
#include "layout.hpp"
#include "support/catch.hpp"
#include "support/marks.hpp"

#include <set>

// These tests need installed fonts for each script, which `./dev test` installs.
using namespace test;

namespace {

constexpr Size banner{960, 540};

struct Shaped {
    explicit Shaped(std::u32string_view text, float spacing = 0)
        : glyphs{shape_line(fonts, text, direction_of(text), spacing)} {
        std::erase_if(glyphs, [](const Glyph& glyph) { return glyph.font->ink(glyph.index).empty(); });
    }

    [[nodiscard]] std::vector<std::size_t> clusters() const {
        std::vector<std::size_t> order;
        for (const Glyph& glyph : glyphs) {
            if (order.empty() || order.back() != glyph.cluster) order.push_back(glyph.cluster);
        }
        return order;
    }

    FontSet fonts{Options{}};
    std::vector<Glyph> glyphs;
};

using Clusters = std::vector<std::size_t>;

std::vector<std::string> warnings_of(std::string_view text, const Options& options = {}) {
    std::vector<std::string> warnings;
    static_cast<void>(
        stencil_from_text(text, banner, options, [&](const std::string& line) { warnings.push_back(line); }));
    return warnings;
}

}  // namespace

TEST_CASE("Every script finds a font") {
    const std::string text = GENERATE("مرحبا بالعالم", "שָׁלוֹם", "क्षत्रिय", "你好，世界", "こんにちは", "안녕", "สวัสดี",
                                      "Vie\u0323\u0302t", "👩‍🚀 ❤️ ⚡");
    CAPTURE(text);
    CHECK(warnings_of(text).empty());
}

TEST_CASE("Text is set in its own direction, and mixed text in both") {
    CHECK(Shaped{U"אבג"}.clusters() == Clusters{2, 1, 0});
    CHECK(Shaped{U"ab אב 12"}.clusters() == Clusters{0, 1, 6, 7, 4, 3});
    CHECK(Shaped{U"אב ab!"}.clusters() == Clusters{5, 3, 4, 1, 0});
}

TEST_CASE("A wrapped line keeps its paragraph's direction") {
    FontSet fonts{Options{}};
    const std::vector<std::u32string> paragraphs{U"אבגדהוזח abcdefgh!"};
    const std::vector<Line> lines = wrap(fonts, paragraphs, {100, 1000, 1000}, {});
    REQUIRE(lines.size() == 2);
    CHECK(lines[1].direction == Direction::right_to_left);
}

TEST_CASE("Arabic letters join, and spacing does not part them") {
    const Shaped word{U"ببب"};
    std::set<FT_UInt> forms;
    for (const Glyph& glyph : word.glyphs) forms.insert(glyph.index);
    CHECK(forms.size() >= 3);
    CHECK(Shaped{U"ببب", 0.5F}.glyphs.back().origin.x == word.glyphs.back().origin.x);
}

TEST_CASE("Devanagari forms conjuncts, and writes a short i before its consonant") {
    CHECK(Shaped{U"क्ष"}.glyphs.size() == 1);
    const Shaped syllable{U"कि"};
    REQUIRE(syllable.glyphs.size() == 2);
    CHECK(syllable.glyphs[1].index == Shaped{U"क"}.glyphs[0].index);
}

TEST_CASE("A joined emoji is one glyph, in its own colours") {
    const std::u32string text = GENERATE(U"👩‍🚀", U"👍🏽", U"🇯🇵", U"1️⃣", U"❤️", U"🏳️‍🌈",
                                         U"🏴󠁧󠁢󠁳󠁣󠁴󠁿");
    const Shaped emoji{text};
    REQUIRE(emoji.glyphs.size() == 1);
    CHECK(emoji.glyphs[0].font->colours(emoji.glyphs[0].index) != nullptr);
    CHECK(Shaped{U"🇯🇵🇫🇷"}.glyphs.size() == 2);

    const Stencil ball = stencil_from_text("🔵", banner);
    const Colour centre = ball.at({banner.width / 2, (ball.bounds().top + ball.bounds().bottom) / 2});
    CHECK(centre.b > centre.r + 100);
}

TEST_CASE("Chinese wraps with no spaces, but not before a stop, and a short phrase stays whole") {
    FontSet fonts{Options{}};
    const std::vector<std::u32string> paragraphs{U"一二三，四五六。七八九、十", U"こんにちは"};
    const std::vector<Line> lines = wrap(fonts, paragraphs, {100, 5000, 1000}, {});
    CHECK(lines.size() > 3);
    for (const Line& line : lines)
        CHECK(std::u32string_view{U"，。、"}.find(line.text[0]) == std::u32string_view::npos);
    CHECK((lines.back().text == paragraphs.back()));
}

TEST_CASE("A family is found by its name, its weight, or a font's full name") {
    const auto drawn = [](const Options& options) { return cells_of(stencil_from_text("Rag", banner, options)); };
    CHECK((drawn({.font = "dejavu sans", .weight = 400}) == drawn({.font = SECOND_FONT})));
    CHECK((drawn({.font = "DejaVu Sans"}) == drawn({.font = "DejaVu Sans Bold"})));
    CHECK((drawn({.font = "DejaVu Sans"}) != drawn({.font = SECOND_FONT})));
    CHECK((drawn({.font = "DejaVu Sans Book"}) == drawn({.font = SECOND_FONT})));
    CHECK(warnings_of("A", {.font = "monospace"}).empty());
    CHECK(warnings_of("A", {.font = "DejaVu Sans:bold"}).size() == 1);
}

TEST_CASE("A collection's faces are chosen by number") {
    const auto width = [](int face) {
        return stencil_from_text("iiii", banner, {.font = FONT_COLLECTION, .font_face = face, .text_size = 100})
            .bounds()
            .width();
    };
    CHECK(width(1) > width(0) * 3 / 2);
    check_refused("has no face 2: its last is 1", [&] { return width(2); });
}
