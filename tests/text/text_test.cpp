#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/marks.hpp"

#include <sandglyph/text.hpp>

using namespace test;

namespace {

constexpr Size wide{960, 540};

bool look_alike(std::string_view a, std::string_view b) {
    return cells_of(stencil_from_text(a, wide)) == cells_of(stencil_from_text(b, wide));
}

std::size_t count_lines(const Stencil& stencil) {
    return lines_of(stencil).size();
}

std::string random_text(Dice& dice) {
    constexpr auto pieces =
        std::to_array<std::string_view>({"W", "i", "j", "Q", "g", "Å", "É", "Ж", "Ω", "@", "_", "fi", " ", " ", "\n"});
    std::string text = "M";
    for (int left = dice.between(0, 14); left > 0; --left)
        text += pieces.at(static_cast<std::size_t>(dice.between(0, 14)));
    return text;
}

}  // namespace

TEST_CASE("Grains are conserved over random texts and sizes") {
    const int seed = GENERATE(range(0, 24));
    Dice dice{seed};
    Options options = preset(all_presets.at(static_cast<std::size_t>(seed % 6)));
    options.seed = static_cast<std::uint64_t>(seed);
    options.grain = dice.between(1, 3);
    const std::string text = random_text(dice);
    const Size canvas{dice.between(90, 400), dice.between(90, 400)};
    CAPTURE(seed, text, canvas.width, canvas.height);
    const Stencil stencil = stencil_from_text(text, canvas, options);
    Effect effect{stencil, options};
    CHECK(conserves_grains(effect, stencil.grain_count()));
}

TEST_CASE("Text is centred and clear of the edges, whatever the canvas and the size asked for") {
    const int seed = GENERATE(range(0, 60));
    Dice dice{seed};
    Options options{.position_y = static_cast<float>(dice.between(0, 10)) / 10, .grain = 1, .threshold = 0};
    if (dice.chance(50)) options.text_size = static_cast<float>(dice.between(30, 3000));
    if (dice.chance(30)) options.font = SECOND_FONT;
    const std::string text = random_text(dice);
    const Size canvas{dice.between(100, 700), dice.between(100, 700)};
    CAPTURE(seed, text, canvas.width, canvas.height);
    const Rect bounds = stencil_from_text(text, canvas, options).bounds();
    CHECK(overlap(bounds, grown(rect_of(canvas), -1)) == bounds);
    CHECK(std::abs(bounds.left - (canvas.width - bounds.right)) <= 2);
}

TEST_CASE("The classic preset sets a 190 px word at 34% of the height") {
    const Stencil stencil = stencil_from_text("HELL", {1920, 1080}, preset(Preset::classic));
    constexpr double cap_height = 0.7275;  // of the bundled font, in ems
    CHECK(std::abs(stencil.bounds().height() * 3 - 190 * cap_height) < 5);
    CHECK(std::abs((stencil.bounds().top + stencil.bounds().bottom) * 1.5 - 0.34 * 1080) < 3);
}

TEST_CASE("Pairs are kerned", "[portable]") {
    Options options{.text_size = 200, .grain = 1};
    options.font = GENERATE("", SECOND_FONT);
    const auto width = [&](std::string_view text) {
        return stencil_from_text(text, {2000, 400}, options).bounds().width();
    };
    CHECK(width("HAVAVH") < width("HAAVVH") - 10);
}

TEST_CASE("Lines break where typed, and where that makes the text much larger") {
    CHECK(count_lines(stencil_from_text("ONE\nTWO\nSIX", wide)) == 3);
    CHECK(count_lines(stencil_from_text("gypsy\nÅÉÎ", wide)) >= 2);
    CHECK(count_lines(stencil_from_text("ANY WORDS", wide)) == 1);
    CHECK(count_lines(stencil_from_text("ANY WORDS", {540, 960})) == 2);
    CHECK(count_lines(stencil_from_text("THE FIVE BOXING WIZARDS MUST HOP VERY FAST", wide)) > 1);
}

TEST_CASE("Weight, spacing, alignment, wrapping and position do what they say") {
    const auto drawn = [](std::string_view text, Options options) {
        options.text_size = 100;
        return stencil_from_text(text, wide, options);
    };
    for (const char* font : {"", SECOND_FONT}) {
        const auto grains = [&](int weight) { return drawn("HI", {.font = font, .weight = weight}).grain_count(); };
        CHECK((grains(200) < grains(400) && grains(400) * 3 < grains(900) * 2));
    }
    CHECK(std::abs(drawn("HHH", {.letter_spacing = 0.5F}).bounds().width() - drawn("HHH", {}).bounds().width() - 100) <=
          1);
    CHECK(std::abs(drawn("H\nH", {.line_spacing = 2}).bounds().height() - drawn("H\nH", {}).bounds().height() - 104) <=
          1);

    const auto left = lines_of(drawn("HHH\nH", {.align = Alignment::left}));
    const auto right = lines_of(drawn("HHH\nH", {.align = Alignment::right}));
    CHECK(left.at(0).left == left.at(1).left);
    CHECK(right.at(0).right == right.at(1).right);
    CHECK(count_lines(stencil_from_text("ANY WORDS", {540, 960}, {.wrap = false})) == 1);

    const Rect placed = drawn("H", {.position_x = 0.25F, .position_y = 0.75F}).bounds();
    CHECK(std::abs(placed.left + placed.right - 480) <= 2);
    CHECK(std::abs(placed.top + placed.bottom - 810) <= 2);
    CHECK(drawn("H", {.position_x = 1}).bounds().right < 945);
}

TEST_CASE("Text that is left-aligned and unwrapped keeps its indents") {
    const auto indent = [](const std::string& spaces, bool wrap) {
        const auto lines = lines_of(stencil_from_text(
            spaces + "H\nH", wide, {.font = SECOND_FONT, .align = Alignment::left, .wrap = wrap, .text_size = 100}));
        return lines.at(0).left - lines.at(1).left;
    };
    constexpr int four_spaces = 127;
    CHECK(std::abs(indent("    ", false) - four_spaces) <= 1);
    CHECK(std::abs(indent(" \t", false) - 2 * four_spaces) <= 1);
    CHECK(indent("    ", true) == 0);
}

TEST_CASE("The gradient turns") {
    const Stencil bar =
        stencil_from_text("—", wide, {.top_colour = white, .bottom_colour = black, .gradient_angle = -90});
    const int y = (bar.bounds().top + bar.bounds().bottom) / 2;
    CHECK(bar.at({bar.bounds().left + 2, y}).r > 245);
    CHECK(bar.at({bar.bounds().right - 3, y}).r < 10);
}

TEST_CASE("A character that no font has, and an unknown family, are named", "[portable]") {
    if (SHAPING == 0) {
        check_refused("'No Such Sans'", [] { return stencil_from_text("A", wide, {.font = "No Such Sans"}); });
        check_refused("(U+0378)", [] { return stencil_from_text("A\u0378", wide); });
        return;
    }
    std::vector<std::string> warnings;
    const Stencil stencil = stencil_from_text("A\u0378\u200d", wide, {.font = "No Such Sans"},
                                              [&](const std::string& line) { warnings.push_back(line); });
    REQUIRE(warnings.size() == 2);
    CHECK(mentions(warnings[0], "font 'No Such Sans'"));
    CHECK(warnings[1] == "no font has '\u0378' (U+0378)");
    CHECK((cells_of(stencil) == cells_of(stencil_from_text("A\u0378", wide))));
}

TEST_CASE("The texts of a sequence share the finest grain that any needs") {
    constexpr Size full{1920, 1080};
    const std::string paragraph(400, 'm');
    REQUIRE(stencil_from_text("A", full).grain() == 2);
    const Sequence sequence = sequence_from_slides({{"A"}, {paragraph}}, full);
    CHECK(sequence.stencil(0).grain() == 1);
    CHECK((cells_of(sequence.stencil(1)) == cells_of(stencil_from_text(paragraph, full))));
}

TEST_CASE("Text as people save or paste it looks the same as clean text") {
    CHECK(look_alike("A\r\nB", "A\nB"));
    CHECK(look_alike("A\rB", "A\nB"));
    CHECK(look_alike("\ufeffAB\n", "AB"));
    CHECK(look_alike("  A\tB  ", "A B"));
    CHECK(look_alike("\n\nAB\n\n", "AB"));
    CHECK(look_alike("\x1b[1;32mGreen\x1b[0m text\x1b(B\x1b[m\x1b[K", "Green text"));
    CHECK(look_alike("\x1b]8;;file:///a\x1b\\Link\x1b]8;;\a!\x1b[", "Link!"));
    CHECK_FALSE(look_alike("A\n\nB", "A\nB"));
    CHECK_FALSE(look_alike("Ж", "Ω"));
    if (SHAPING != 0) CHECK(look_alike("E\u0301", "É"));
}

TEST_CASE("The longest text is drawn, even with no space in it") {
    std::string longest;
    for (int i = 0; i < 10'000; ++i) longest += "Ж";
    CHECK(stencil_from_text(longest, {1920, 1080}).bounds().height() > 300);
    check_refused("10000 characters", [&] { return stencil_from_text(longest + "!", wide); });
}

TEST_CASE("Stray, missing and overlong bytes are not UTF-8, and nor are surrogates", "[portable]") {
    for (const char* bytes :
         {"\x80", "\xc3", "\xe2\x82Z", "\xc0\x80", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xf4\x90\x80\x80"})
        check_refused("not valid UTF-8 at byte 3", [&] { return stencil_from_text(std::string{"é"} + bytes, wide); });
}

TEST_CASE("Text that cannot be drawn says why", "[portable]") {
    check_refused("empty", [] { return stencil_from_text("", wide); });
    check_refused("blank", [] { return stencil_from_text(" \t\r\n\u00a0\u3000\u2003\u200b", wide); });
    check_refused("not valid UTF-8 at byte 4", [] { return stencil_from_text("caf\xe9", wide); });
    check_refused("No such file", [] { return stencil_from_text("A", wide, {.font = "missing.ttf"}); });
    check_refused("not a font", [] { return stencil_from_text("A", wide, {.font = PROJECT_FOLDER "/LICENSE"}); });
    check_refused("directory", [] { return stencil_from_text("A", wide, {.font = PROJECT_FOLDER}); });
}
