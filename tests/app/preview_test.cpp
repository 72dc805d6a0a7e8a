#include "app/frames/word_frames.hpp"
#include "app/word/phase_timeline.hpp"
#include "app/word/pointer_tool.hpp"
#include "app/word/shape_drag.hpp"
#include "app/word/word_model.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <thread>

using namespace test;
using namespace app;

namespace {

constexpr Size preview_size{160, 90};

ShowHost host_with(const std::shared_ptr<const Logo>& logo) {
    return {.load_picture = [logo](const Settings::Slide& /*slide*/, Size /*canvas*/) { return logo; }};
}

/// A word's screen, in a front end whose only logo is gate.png. A build with that logo waits until the gate is open.
struct WordScreenFixture {
    WordScreenFixture() = default;
    WordScreenFixture(const WordScreenFixture&) = delete;
    WordScreenFixture& operator=(const WordScreenFixture&) = delete;
    ~WordScreenFixture() { gate_is_open = true; }

    [[nodiscard]] std::shared_ptr<const Logo> load(const Settings::Slide& slide, Size /*canvas*/) const {
        if (slide.logo != "gate.png") throw Error{"no such logo"};
        while (!gate_is_open) std::this_thread::yield();
        return std::make_shared<Logo>(Logo{{2, 1}, {Colour{9, 99, 9}, transparent}});
    }

    void build() {
        while (!model.poll()) std::this_thread::yield();
    }

    Effect& effect() { return model.preview.effect(); }

    std::atomic<bool> gate_is_open = true;
    WordModel model{{.slides = {{"I"}, {"WIDE"}}},
                    preview_size,
                    /*starts_paused=*/false,
                    {.host = {.load_picture = std::bind_front(&WordScreenFixture::load, this)}}};
};

}  // namespace

TEST_CASE("The old effect plays until the new one is built, which goes on from the same moment", "[threads]") {
    WordScreenFixture screen;
    screen.model.settings.slides[1].logo = "gate.png";
    screen.model.apply();
    screen.build();
    screen.model.unsaved = false;
    screen.gate_is_open = false;
    screen.effect().seek(middle_of(screen.effect(), Phase::releasing));
    const Seconds before = screen.effect().time();
    screen.model.preview.resize({200, 100});
    CHECK_FALSE(screen.model.poll());
    screen.effect().update(Seconds{0.1});
    CHECK(screen.effect().draw().size == preview_size);

    screen.gate_is_open = true;
    screen.build();
    CHECK(screen.effect().draw().size == Size{200, 100});
    CHECK(screen.effect().phase() == Phase::releasing);
    CHECK(std::abs((screen.effect().time() - before).count() - 0.1) < 0.02);
    CHECK_FALSE(screen.model.unsaved);
}

TEST_CASE("Settings that cannot be played leave the old effect and a notice, until they are mended", "[threads]") {
    WordScreenFixture screen;
    const GrainCounts counts = screen.effect().counts();
    screen.model.settings.slides[1].logo = "a.svg";
    screen.model.apply(1);
    screen.build();
    CHECK(screen.model.failure == "'a.svg': no such logo");
    CHECK(screen.model.notices.text() == "'a.svg': no such logo");
    CHECK(screen.effect().counts() == counts);

    screen.model.settings.slides[1].logo.clear();
    screen.model.apply(1);
    screen.build();
    CHECK(screen.model.notices.text().empty());
    CHECK(screen.effect().slide() == 1);
    CHECK(screen.effect().phase() == Phase::formed);
}

TEST_CASE("Skipping slides goes round the end, and a short film keeps its own times") {
    WordScreenFixture screen;
    screen.model.skip_slides(-1);
    CHECK(screen.effect().slide() == 1);
    const Seconds shown = screen.effect().time();
    CHECK(shown > Seconds{1});
    CHECK(std::chrono::abs(screen.model.preview.time_in_export() - shown) < one_tick);
    screen.model.skip_slides(1);
    CHECK(screen.effect().slide() == 0);
}

TEST_CASE("The pointer pushes sand only while it is pressed, and the preview can go back to the film") {
    WordScreenFixture screen;
    screen.model.preview.show_slide(1);
    const auto airborne_after_a_stroke = [&](PointerTool& tool) {
        const Rect word = screen.effect().word_bounds();
        for (const int x : {word.left, word.right})
            tool.move(screen.effect(), {x, (word.top + word.bottom) / 2}, preview_size);
        screen.effect().update(one_tick * 2);
        return screen.effect().counts().air;
    };
    PointerTool tool;
    CHECK(airborne_after_a_stroke(tool) == 0);
    tool.press(screen.effect(), {0, 89}, preview_size);
    CHECK(airborne_after_a_stroke(tool) > 20);
    screen.model.preview.rejoin_film();
    CHECK(screen.effect().counts().air == 0);
}

TEST_CASE("A reveal's last frame is its end, and it has no phase of release") {
    const Options options{.mode = Mode::reveal};
    WordFrames frames{{.slides = {{"HI"}}, .options = options}, preview_size, 2};
    CHECK_FALSE(frames.middle_of(Phase::releasing).has_value());
    const std::int64_t count = frames.info().frames;
    CHECK_FALSE(frames.has_frame(count));

    Effect effect{stencil_from_text("HI", preview_size, options), options};
    effect.seek(effect.duration());
    app::Image end;
    update_image(end, effect.draw());
    CHECK(count_differences(frames.frame(count - 1), end.pixels()) == 0);
    CHECK(count_differences(frames.frame(0), end.pixels()) > 100);
}

TEST_CASE("Work on many slides can be stopped at the next slide") {
    int polls = 0;
    int last = 1000;
    const auto on_poll = [&] {
        if (++polls > last) throw Error{"stopped"};
    };
    const WordFrames film{{.slides = std::vector<Settings::Slide>(30, {"HI"})}, preview_size, 10, {.on_poll = on_poll}};
    last = polls + 2;
    check_refused("stopped", [&] { return film.info(); });
}

TEST_CASE("Undo takes back a whole edit, redo brings it again, and a new edit ends the redos") {
    WordScreenFixture screen;
    WordModel& model = screen.model;
    CHECK_FALSE(model.can_undo());
    for (const float wind : {10.0F, 20.0F}) {
        model.settings.options.wind = wind;
        model.apply();
    }
    model.end_edit();
    model.settings.slides.pop_back();
    model.undo();
    CHECK(model.settings.slides.size() == 2);
    CHECK(model.settings.options.wind == 20);
    model.undo();
    CHECK(model.settings.options.wind == 0);
    CHECK_FALSE(model.can_undo());
    model.redo();
    CHECK(model.settings.options.wind == 20);
    model.settings.film.fps = 25;
    model.end_edit();
    CHECK_FALSE(model.can_redo());
}

TEST_CASE("Times that cannot be met give one line, and neither they nor the old film are lost") {
    WordScreenFixture screen;
    const Seconds before = screen.effect().duration();
    Options& options = screen.model.settings.options;
    options.duration = Seconds{3};
    options.hold = Seconds{2};
    screen.model.apply();
    screen.build();
    CHECK_FALSE(screen.model.failure.empty());
    CHECK(screen.model.notices.text() == screen.model.failure);
    CHECK(options.duration == Seconds{3});
    CHECK(options.hold == Seconds{2});
    CHECK(screen.effect().duration() == before);

    options.duration = Seconds{8};
    screen.model.apply();
    screen.build();
    CHECK(screen.model.failure.empty());
    CHECK(screen.effect().duration() == Seconds{8});
}

TEST_CASE("A sting keeps its whole timeline and its moment through any change") {
    WordScreenFixture screen;
    screen.model.settings = {.slides = {{"HI"}}, .options = {.mode = Mode::in_out, .duration = Seconds{5}}};
    screen.model.apply();
    screen.build();
    screen.model.preview.restart();
    const Seconds time{GENERATE(0.5, 2.0, 4.0)};
    screen.effect().seek(time);
    screen.model.settings.options.position_x = 0.45F;
    screen.model.apply();
    screen.build();
    CHECK(std::abs((screen.effect().time() - time).count()) < 0.3);
    CHECK(PhaseTimeline::to_scrub(screen.effect()).length() == Seconds{5});

    screen.model.apply(0);
    screen.build();
    CHECK(screen.effect().phase() == Phase::formed);
    CHECK(PhaseTimeline::to_scrub(screen.effect()).length() == Seconds{5});
    screen.model.preview.show_slide(0);
    CHECK(PhaseTimeline::to_scrub(screen.effect()).length() == Seconds{5});
}

TEST_CASE("An export finds the moment that is shown, although the preview has jumped to a slide") {
    WordScreenFixture screen;
    screen.model.settings.options.mode = GENERATE(Mode::loop, Mode::in_out, Mode::reveal);
    screen.model.apply(1);
    screen.build();
    screen.model.play(Seconds{0.1}, false);
    Show film{screen.model.settings, preview_size};
    film.seek(screen.model.preview.time_in_export());
    CHECK(film.effect().slide() == 1);
    CHECK(film.effect().phase() == Phase::formed);
}

TEST_CASE("A long sequence's timeline shows the slide that is playing, in every cycle") {
    Settings settings{.options = {.hold = Seconds{1}}};
    settings.options.in = settings.options.out = Seconds{0.5};
    settings.slides.resize(8, {.text = "I"});
    Show show{settings, preview_size};
    show.seek(Seconds{GENERATE(4.5, 20.5)});
    const Shot shot{show.effect()};
    REQUIRE(shot.spans.size() == 3);
    CHECK(std::chrono::abs(shot.spans.front().start - Seconds{4}) < one_tick);
    CHECK(std::chrono::abs(shot.spans.back().end - Seconds{6}) < one_tick);
}

TEST_CASE("The blur follows the rate in an export and in its preview, unless a streak is given") {
    Settings settings = default_settings(GENERATE(Preset::sandstone, Preset::classic));
    settings.options.duration = Seconds{2};
    const auto still = [&](double fps) {
        WordFrames frames{settings, preview_size, fps};
        const auto pixels = frames.image_at(Seconds{0.75}).pixels();
        return Pixels{pixels.begin(), pixels.end()};
    };
    const Pixels blurred = still(24);
    CHECK(count_differences(blurred, still(60)) > 50);

    Preview preview{settings, preview_size, {}};
    preview.resize(preview_size, 24);
    while (!preview.poll()) std::this_thread::yield();
    CHECK(count_differences(blurred, pixels_at(preview.effect(), Seconds{0.75})) == 0);

    settings.options.streak = Seconds{1.0 / 48};
    CHECK(count_differences(blurred, still(60)) == 0);
}

TEST_CASE("A drag takes a shape off its anchor with no jump, and snaps it to the centre lines") {
    constexpr Size canvas{640, 360};
    Settings settings{.slides = {{.text = "Grace Hopper", .caption = GENERATE("", "engineer")}}};
    settings.options.anchor = GENERATE(Anchor::bottom_left, Anchor::top_right, Anchor::centre);
    const Rect before = Show{settings, canvas}.word_bounds();
    const Vec2 centre = to_vec2(before.left + before.right, before.top + before.bottom) / 2.0F;
    ShapeDrag drag{settings, 0, canvas, before, centre, ShapeDrag::Grip::body};
    drag.move_to(centre, settings.options);
    CHECK(settings.options.anchor == Anchor::none);
    const Rect after = Show{settings, canvas}.word_bounds();
    CAPTURE(settings.slides[0].caption, before.top, before.bottom, after.top, after.bottom);
    CHECK(std::abs(after.left - before.left) + std::abs(after.right - before.right) <= 2);
    CHECK(std::abs(after.top - before.top) + std::abs(after.bottom - before.bottom) <= 4);

    drag.move_to({323, 178}, settings.options);
    CHECK(settings.options.position_x == 0.5F);
    CHECK(settings.options.position_y == 0.5F);
}

TEST_CASE("A film that plays once starts again only if it is told to") {
    WordScreenFixture screen;
    screen.model.settings.options = {.mode = Mode::dissolve, .duration = Seconds{1}};
    screen.model.apply();
    screen.build();
    const auto play = [&](int tenths, bool repeats) {
        for (; tenths > 0; --tenths) screen.model.play(Seconds{0.1}, repeats);
    };
    play(30, false);
    CHECK(screen.effect().finished());
    play(13, true);
    CHECK(screen.effect().time() < Seconds{0.5});
}

TEST_CASE("A shape that is dragged, or sized by a corner, ends where its outline was") {
    constexpr Size canvas{640, 360};
    const bool is_logo = GENERATE(false, true);
    Settings settings{.slides = {{.text = "HI", .logo = is_logo ? "logo" : ""}},
                      .options = {.logo_background = LogoBackground::keep, .caption_size = 60}};
    const ShowHost host = host_with(std::make_shared<Logo>(Logo{{2, 1}, Pixels(2, Colour{9, 99, 9})}));
    const auto bounds = [&] { return Show{settings, canvas, host}.word_bounds(); };
    const auto drag = [&](Vec2 from, Vec2 by, ShapeDrag::Grip grip) {
        const Rect before = bounds();
        REQUIRE(ShapeDrag::grip_at(from, before, 8) == grip);
        ShapeDrag dragged{settings, 0, canvas, before, from, grip};
        dragged.move_to(from + by, settings.options);
        const Rect after = bounds();
        CHECK(std::abs(after.left - before.left) > 15);
        for (const Vec2 miss : {to_vec2(after.left, after.top) - dragged.top_left(),
                                to_vec2(after.right, after.bottom) - dragged.bottom_right()})
            CHECK(std::max(std::abs(miss.x), std::abs(miss.y)) < 3);
    };
    drag({320, 122}, {-70, 50}, ShapeDrag::Grip::body);
    drag(to_vec2(bounds().right, bounds().bottom), {-30, -25}, ShapeDrag::Grip::corner);
    CHECK(ShapeDrag::grip_at({630, 350}, bounds(), 8) == ShapeDrag::Grip::none);
}

TEST_CASE("A warning goes soon once the user has moved on, but a question stays") {
    Notices notices;
    const bool asks = GENERATE(false, true);
    if (asks) CHECK_FALSE(notices.confirmed("Really?"));
    if (!asks) notices.warn("Wrong");
    notices.update({});
    notices.outdate_warning();
    notices.update(Seconds{1});
    CHECK_FALSE(notices.text().empty());
    notices.update(Seconds{2});
    CHECK(notices.text().empty() == !asks);
}
