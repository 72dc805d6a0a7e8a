#include "grains/stencil_internals.hpp"
#include "grains/turns.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/marks.hpp"

#include <sandglyph/show.hpp>

using namespace test;

namespace {

constexpr Size shot{640, 360};
constexpr Rect title_safe{32, 18, 608, 342};

Stencil stencil_of_slide(const Slide& slide, const Options& options = {}) {
    return sequence_from_slides({slide}, shot, options).stencil(0);
}

/// The cells that each turn's grains lie within.
std::vector<Rect> turn_boxes(const Stencil& stencil, Order order) {
    const detail::Turns turns = detail::turns_of(stencil, {.order = order});
    std::vector<Rect> boxes(static_cast<std::size_t>(turns.count));
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        Rect& box = boxes.at(static_cast<std::size_t>(turns.of(cell)));
        box = joined(box, rect_of(cell));
    });
    REQUIRE(std::ranges::none_of(boxes, &Rect::empty));
    return boxes;
}

std::vector<Rect> turns_of_text(const std::string& text, Order order, Options options = {}) {
    options.order = order;
    return turn_boxes(stencil_from_text(text, shot, options), order);
}

Stencil drawing_of(const std::vector<Rect>& shapes) {
    Array2D<Colour> pixels{rect_of(shot), transparent};
    for (const Rect shape : shapes) pixels.fill(shape, white);
    return {shot, pixels.bounds(), pixels.values()};
}

Settings lower_third(const std::string& name, Anchor anchor = Anchor::bottom_left) {
    Settings settings{.slides = {{.text = name, .caption = "Director"}}};
    settings.options.anchor = anchor;
    settings.options.finish = ShapeFinish::clean;
    return settings;
}

/// The lines of a show's first picture, which must have no background.
std::vector<Rect> lines_in(const Settings& settings, Size canvas = shot) {
    Show show{settings, canvas};
    return lines_of({canvas, rect_of(canvas), show.draw().pixels, {.grain = 1, .threshold = 127}});
}

/// How many pixels of the first picture are a black shadow, when the host shows footage of one colour.
std::ptrdiff_t shadow_over(Colour footage, std::optional<float> drop_shadow = {}) {
    Settings settings{.slides = {{"HI"}}, .options = {.drop_shadow = drop_shadow}, .film = {.backdrop = "clip"}};
    ShowHost host;
    host.sample_backdrop = [&](const std::string& /*path*/, Seconds /*length*/) {
        return std::vector{Logo{{1, 1}, {footage}}};
    };
    Show show{settings, shot, host};
    return std::ranges::count_if(show.draw().pixels, [](Colour pixel) { return pixel.r == 0 && pixel.a > 40; });
}

}  // namespace

TEST_CASE("A text comes by its letters, its words or its lines, and a dot or an accent is part of its letter") {
    const std::string text = "Mini öl\nfit!";
    CHECK(turns_of_text(text, Order::together).size() == 1);
    CHECK(turns_of_text(text, Order::lines).size() == 2);
    CHECK(turns_of_text(text, Order::words).size() == 3);
    const std::vector<Rect> letters = turns_of_text(text, Order::letters, {.wrap = false});
    REQUIRE(letters.size() == 10);
    CHECK(std::ranges::is_sorted(std::span{letters}.first(6), {}, &Rect::left));
    CHECK(letters[6].top > letters[0].bottom);
    CHECK(turns_of_text("MMMM", Order::letters, {.letter_spacing = -0.2F}).size() == 4);
}

#if SHAPING
TEST_CASE("Joined letters come one by one, and in the order in which they are read") {
    const std::vector<Rect> arabic = turns_of_text("مرحبا", Order::letters);
    CHECK(arabic.size() == 5);
    CHECK(std::ranges::is_sorted(arabic, std::greater{}, &Rect::right));
    CHECK(turns_of_text("office", Order::letters, {.font = SECOND_FONT}).size() == 6);

    const std::vector<Rect> mixed = turns_of_text("go שלום עולם", Order::words, {.wrap = false});
    REQUIRE(mixed.size() == 3);
    CHECK(mixed[0].right < mixed[2].left);
    CHECK(mixed[2].right < mixed[1].left);
}
#endif

TEST_CASE("A heading comes before its text, and a logo before its caption") {
    const std::vector<Rect> headed = turns_of_text("B", Order::lines, {.heading = "A"});
    REQUIRE(headed.size() == 2);
    CHECK(headed[0].bottom < headed[1].top);

    const Slide logo = slide_of(ring_on_flat(crimson, transparent), "A B");
    const std::vector<Rect> captioned = turn_boxes(stencil_of_slide(logo, {.order = Order::words}), Order::words);
    REQUIRE(captioned.size() == 3);
    CHECK(captioned[0].bottom < captioned[1].top);
}

TEST_CASE("A late caption has the last turns, wherever its stencil is moved") {
    const Options options{.order = GENERATE(Order::together, Order::letters), .caption_delay = Seconds{1}};
    const Stencil stencil = stencil_of_slide({.text = "AB", .caption = "one two"}, options).moved_by({7, 30});
    const detail::Turns turns = detail::turns_of(stencil, options);
    CHECK(turns.caption == (options.order == Order::letters ? 2 : 1));
    CHECK(turns.count == (options.order == Order::letters ? 8 : 2));
    const Rect caption = lines_of(stencil).back();
    int misplaced = 0;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a != 0 && contains(caption, cell) != (turns.of(cell) >= turns.caption)) ++misplaced;
    });
    CHECK(misplaced == 0);
}

TEST_CASE("Any other shape comes by its separate parts, as the same text does") {
    const Order order = GENERATE(Order::letters, Order::words, Order::lines);
    const Options spaced{.letter_spacing = 0.03F, .wrap = false};
    const std::string text = "Mild minor\nnächste Idee";
    CHECK(turn_boxes(stencil_from_text(text, shot, spaced), order) == turns_of_text(text, order, spaced));
}

TEST_CASE("A mark beside a wordmark is one word, and specks have no turns") {
    std::vector<Rect> shapes{{20, 100, 80, 160}, {20, 170, 80, 230}, {90, 100, 150, 160}, {90, 170, 150, 230}};
    for (int x = 200; x < 500; x += 50) shapes.emplace_back(x, 130, x + 42, 200);
    CHECK(turn_boxes(drawing_of(shapes), Order::words) == std::vector<Rect>{{20, 100, 150, 230}, {200, 130, 492, 200}});

    Dice dice{1};
    for (int i = 0; i < 900; ++i) shapes.push_back(rect_of(Point{dice.between(0, 639), dice.between(0, 359)}));
    CHECK(turn_boxes(drawing_of(shapes), Order::letters).size() == 10);
    shapes.erase(shapes.begin(), shapes.begin() + 10);
    CHECK(turn_boxes(drawing_of(shapes), Order::letters).size() <= 60);
    CHECK(turn_boxes(drawing_of({{10, 10, 600, 300}}), Order::letters).size() == 1);
}

TEST_CASE("A caption stands under its text, in its own size, colour and font") {
    const Slide slide{.text = "TITLE", .caption = "HELLO"};
    const auto caption_with = [&](const Options& options) { return lines_of(stencil_of_slide(slide, options)).at(1); };
    const std::vector<Rect> lines = lines_of(stencil_of_slide(slide));
    REQUIRE(lines.size() == 2);
    CHECK(2 * lines[1].height() < lines[0].height());
    CHECK(std::abs(lines[0].left + lines[0].right - lines[1].left - lines[1].right) <= 2);
    CHECK(std::abs(caption_with({.caption_size = 240}).width() - 4 * caption_with({.caption_size = 60}).width()) <= 6);
    CHECK(caption_with({.caption_font = SECOND_FONT}).width() != lines[1].width());

    const Stencil coloured = stencil_of_slide(slide, {.caption_colour = crimson});
    for_each_point(coloured.bounds(), [&](Point cell) {
        if (coloured.at(cell).a == 255 && (coloured.at(cell) == crimson) != contains(lines[1], cell)) FAIL(cell.y);
    });
}

TEST_CASE("Under a logo, a caption follows the text as one more line") {
    Slide slide = slide_of(ring_on_flat(crimson, transparent), "ONE\nTWO");
    const Pixels as_text = cells_of(stencil_of_slide(slide));
    slide.text = "ONE";
    slide.caption = "TWO";
    CHECK((cells_of(stencil_of_slide(slide)) == as_text));
}

TEST_CASE("A dark logo is not given a light background that would hide its caption's colour") {
    ShowHost host;
    host.load_picture = [](const Settings::Slide& /*slide*/, Size /*canvas*/) {
        return slide_of(ring_on_flat(black, transparent)).logo;
    };
    Settings settings{.slides = {{.text = "A", .logo = "ring"}}, .options = {.draw_background = true}};
    CHECK(Show{settings, shot, host}.draw().pixels.front().g > 128);
    settings.options.caption_colour = white;
    CHECK(Show{settings, shot, host}.draw().pixels.front().g < 128);
}

TEST_CASE("A countdown has its slide's caption") {
    Settings settings{.slides = {{.caption = "TO GO"}}, .feed = Settings::Feed{Settings::Feed::Kind::countdown, "20"}};
    CHECK(lines_in(settings).size() == 2);
}

TEST_CASE("A delay with no caption, or a position with an anchor, is left out with one warning") {
    Settings settings{.slides = {{"A"}}};
    const Seconds plain = Show{settings, shot}.effect().duration();
    settings.options.caption_delay = Seconds{1};
    CHECK(Show{settings, shot}.warnings().size() == 1);
    CHECK(Show{settings, shot}.effect().duration() == plain);

    settings = lower_third("A");
    CHECK(Show{settings, shot}.warnings().empty());
    settings.options.position_x = 0.2F;
    CHECK(Show{settings, shot}.warnings().size() == 1);
}

TEST_CASE("An option that its stage leaves out gets one warning") {
    const auto warnings_with = [](Preset name, std::string_view option, std::string_view value) {
        Settings settings = default_settings(name);
        set_option(settings.options, option, value);
        return Show{settings, shot}.warnings().size();
    };
    CHECK(warnings_with(Preset::sandstone, "camera", "orbit") == 1);
    CHECK(warnings_with(Preset::desert, "camera", "push") == 0);
    CHECK(warnings_with(Preset::desert, "bloom", "2") == 1);
    CHECK(warnings_with(Preset::desert, "glow", "0") == 0);
    CHECK(warnings_with(Preset::buried, "draw_background", "off") == 1);
    CHECK(Show{{.slides = {{"A"}, {.text = "B", .preset = Preset::desert}}}, shot}.warnings().size() == 1);
}

TEST_CASE("Lower thirds of different lengths have one edge, one size and one baseline") {
    const Size canvas = GENERATE(Size{640, 360}, Size{540, 960});
    const Anchor anchor = GENERATE(Anchor::bottom_left, Anchor::top_left);
    const std::vector<Rect> brief = lines_in(lower_third("Ann LEE", anchor), canvas);
    const std::vector<Rect> lengthy = lines_in(lower_third("Maximiliana Fitzgerald-Quigley", anchor), canvas);
    const std::vector<Rect> tailless = lines_in(lower_third("Maximiliana", anchor), canvas);
    REQUIRE(brief.size() == 2);
    CHECK(lengthy.at(1) == brief[1]);
    CHECK(tailless.at(0).top == lengthy[0].top);
    CHECK(std::abs(tailless[0].bottom - brief[0].bottom) <= 1);
    for (const Rect line : {brief[0], brief[1], lengthy[0]}) CHECK(std::abs(line.left - canvas.width / 20) <= 1);
}

TEST_CASE("An anchored shape is flush with the title-safe area, and never leaves it") {
    const int place = GENERATE(range(0, 9));
    Options options{.text_size = GENERATE(20.0F, 4000.0F), .logo_width = 2, .logo_height = 2};
    options.anchor = static_cast<Anchor>(place + 1);
    options.grain = 4;
    for (const Slide& slide : {Slide{.text = "Éj HH", .caption = "g"}, slide_of(ring_on_flat(crimson, transparent))}) {
        const Rect ink = detail::pixel_bounds(stencil_of_slide(slide, options));
        CAPTURE(place, options.text_size);
        CHECK(encloses(title_safe, ink));
        const std::array across{ink.left - title_safe.left, ink.left + ink.right - shot.width,
                                title_safe.right - ink.right};
        CHECK(std::abs(across.at(static_cast<std::size_t>(place % 3))) <= 8);
    }
}

TEST_CASE("Only footage that would hide a text gives it a shadow, unless one is asked for or declined") {
    CHECK(shadow_over({20, 20, 40}) == 0);
    CHECK(shadow_over(white) > 1000);
    CHECK(shadow_over(Options{}.top_colour) > 1000);
    CHECK(shadow_over(white, 0.0F) == 0);
    CHECK(shadow_over({20, 20, 40}, 0.5F) > 1000);
}

TEST_CASE("The shadow and the dimming come and go with the sand, and are the same after a seek") {
    Options options{.mode = Mode::in_out, .drop_shadow = 0.8F, .dim = 0.5F};
    options.in = options.out = options.hold = Seconds{1};
    Effect played = ring_effect(options);
    Effect sought = ring_effect(options);
    std::vector<int> dimming;
    for (int frame = 0; frame <= 180; ++frame) {
        const Pixels pixels = pixels_at(played, Seconds{frame / 60.0});
        dimming.push_back(std::ranges::min(pixels, {}, &Colour::a).a);
        if (frame % 180 == 0) CHECK(std::ranges::none_of(pixels, &Colour::a));
        if (frame % 45 == 30) CHECK(count_differences(pixels, pixels_at(sought, Seconds{frame / 60.0})) == 0);
    }
    CHECK(std::abs(dimming[90] - 128) <= 2);
    CHECK(std::ranges::adjacent_find(dimming, [](int a, int b) { return std::abs(a - b) > 32; }) == dimming.end());
}

namespace {

Settings any_shot(Dice& dice) {
    const auto any_time = [&](int longest) { return Seconds{dice.between(10, 100 * longest) / 100.0}; };
    Settings settings = default_settings(static_cast<Preset>(dice.between(0, 6)));
    settings.slides = {{.text = "Hi yo", .caption = "so\nit is"}};
    if (dice.chance(50)) settings.slides.push_back({.text = "I", .preset = static_cast<Preset>(dice.between(0, 6))});
    Options& options = settings.options;
    options.mode = static_cast<Mode>(dice.between(0, 3));
    options.transition = static_cast<ShapeTransition>(dice.between(0, 1));
    options.finish = static_cast<ShapeFinish>(dice.between(0, 1));
    options.enter = dice.chance(50) ? Entrance::automatic : static_cast<Entrance>(dice.between(1, 7));
    options.exit = dice.chance(50) ? Exit::fall : static_cast<Exit>(dice.between(1, 4));
    options.order = static_cast<Order>(dice.between(0, 3));
    options.anchor = static_cast<Anchor>(dice.between(0, 9));
    options.text_size = 30;
    options.grain = 2;
    options.in = any_time(2);
    options.out = any_time(2);
    options.caption_delay = dice.chance(50) ? any_time(1) : Seconds{0};
    options.hold = options.caption_delay + any_time(1);
    return settings;
}

}  // namespace

TEST_CASE("Any shot plays to its end, and comes back whole from a touch at any moment", "[replay]") {
    const int seed = GENERATE(range(0, 80));
    CAPTURE(seed);
    Dice dice{seed};
    Show show{any_shot(dice), {160, 90}};
    Effect& effect = show.effect();
    effect.seek(effect.duration());
    CHECK(effect.counts().air == 0);

    effect.seek(effect.duration() * dice.between(0, 99) / 100.0);
    for (int touch = 0; touch < 4; ++touch) {
        const int kind = dice.between(0, 3);
        if (kind == 0) effect.crumble();
        if (kind == 1) effect.reform(static_cast<float>(dice.between(0, 10)) / 10);
        if (kind > 1) effect.blast({dice.between(0, 160), dice.between(0, 90)}, 50, 200);
        for (int frame = dice.between(1, 12); frame > 0; --frame) effect.update(Seconds{0.1});
        effect.draw();
    }
    effect.reform();
    for (int frame = 0; frame < 100 && !effect.finished(); ++frame) effect.update(Seconds{0.1});
    CHECK(effect.finished());
    CHECK(effect.phase() == Phase::formed);
}
