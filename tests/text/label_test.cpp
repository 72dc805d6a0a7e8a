#include "changing_text.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/text.hpp>

#include <fstream>
#include <iterator>

using namespace test;

namespace {

constexpr Size label_canvas{300, 48};

/// A label, as SandLabel drives it.
struct Label {
    Label(std::string_view first, Size size, const Options& options)
        : sand{size, options, ChangingText::Fit::label}, effect{sand.start()} {
        show(first, {.at_once = true});
    }

    void show(std::string_view next, const TextChange& how) {
        sand.show(effect, next, how);
        text = next;
    }
    void set_text(std::string_view next) {
        if (next != text) show(next, {});
    }
    [[nodiscard]] bool whole() const { return effect.counts().air == 0; }

    ChangingText sand;
    Effect effect;
    std::string text;
};

Pixels pixels_of(Label& label) {
    const Picture picture = label.effect.draw();
    return {picture.pixels.begin(), picture.pixels.end()};
}

Pixels label_pixels(std::string_view text, const Options& options) {
    Label label{text, label_canvas, options};
    return pixels_of(label);
}

/// Holds every pixel that differs by more than the rounding of the light can.
Rect area_that_differs(const Pixels& a, const Pixels& b) {
    Rect area;
    for_each_point(rect_of(label_canvas), [&](Point pixel) {
        const std::size_t offset = offset_in(rect_of(label_canvas), pixel);
        if (count_differences({&a[offset], 1}, {&b[offset], 1}, 1) != 0) area = joined(area, rect_of(pixel));
    });
    return area;
}

}  // namespace

TEST_CASE("A label shows each text whole for at least half the time, at any rate of change") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.glints = 0;
    options.align = Alignment::left;
    const int frames_apart = GENERATE(1, 6, 15);
    Label label{"0", label_canvas, options};
    CHECK(label.effect.word_bounds().height() > label_canvas.height / 2);
    for (int change = 1; change <= 8; ++change) {
        const std::string text = std::to_string(change * change * 37);
        const Pixels wanted = label_pixels(text, options);
        int whole = 0;
        for (int frame = 0; frame < frames_apart; ++frame) {
            label.set_text(text);
            label.effect.update(one_tick);
            whole += count_differences(pixels_of(label), wanted, 1) == 0 ? 1 : 0;
        }
        // The first change cannot know how soon the next will come.
        if (change > 1) CHECK(2 * whole >= frames_apart);
    }
}

TEST_CASE("Only the characters that change move") {
    const bool left = GENERATE(true, false);
    const Options options{.align = left ? Alignment::left : Alignment::right};
    Label label{left ? "Score 91" : "91 to go", label_canvas, options};
    const Pixels before = pixels_of(label);
    label.set_text(left ? "Score 100" : "100 to go");
    CHECK(label.effect.counts().air > 100);
    Rect moved;
    while (!label.whole()) {
        label.effect.update(one_tick);
        moved = joined(moved, area_that_differs(before, pixels_of(label)));
    }
    // The sand's shade may touch the letter next to it.
    constexpr int shade = 12;
    const Rect kept = area_that_differs(label_pixels(left ? "Score" : "to go", options), label_pixels("", options));
    CHECK(kept.width() > 80);
    CHECK(overlap(moved, {kept.left + shade, 0, kept.right - shade, label_canvas.height}).empty());
}

TEST_CASE("A label may be empty, be set at once, and be given the same text again") {
    Label label{"", label_canvas, {}};
    const Pixels empty(area_of(rect_of(label_canvas)), transparent);
    CHECK(pixels_of(label) == empty);
    for (const char* text : {"Ready", " ", ".", "A text that is far too wide for it", ""}) {
        label.set_text(text);
        CHECK_FALSE(label.whole());
        for (int frame = 0; frame < 60; ++frame) label.effect.update(one_tick);
        CHECK(count_differences(pixels_of(label), label_pixels(text, {}), 1) == 0);
        label.set_text(text);
        CHECK(label.effect.draw().changed.empty());
    }
    label.set_text("Go");
    label.show("Go", {.at_once = true});
    CHECK(count_differences(pixels_of(label), label_pixels("Go", {}), 1) == 0);
    check_refused("UTF-8", [&] { label.set_text("\xff"); });
    CHECK(label.text == "Go");
}

TEST_CASE("A font in memory sets text as its file does, and its copies share their bytes") {
    Options options;
    {
        std::ifstream file{SECOND_FONT, std::ios::binary};
        const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
        options.font_data = {bytes.data(), bytes.size()};
    }
    CHECK(Options{options}.font_data.bytes().data() == options.font_data.bytes().data());
    CHECK(label_pixels("Pack", options) == label_pixels("Pack", {.font = SECOND_FONT}));
    CHECK(label_pixels("Pack", options) != label_pixels("Pack", {}));

    const auto set = [](const Options& with) { static_cast<void>(stencil_from_text("A", label_canvas, with)); };
    check_refused("the font in memory is not a font file", [&] { set({.font_data = {"junk", 4}}); });
    check_refused("the font in memory is empty", [&] { set({.font_data = {nullptr, 0}}); });
    check_refused("the font in memory has no face 2", [&] { set({.font_face = 2, .font_data = options.font_data}); });
}
