#include "app/panels/word_panels.hpp"
#include "app/panels/film_panel.hpp"
#include "app/word/phase_timeline.hpp"
#include "app/word/starting_points.hpp"
#include "base/names.hpp"
#include "base/strings.hpp"
#include "options/option_table.hpp"
#include "support/catch.hpp"
#include "support/scripted_form.hpp"

#include <map>
#include <set>
#include <thread>

using namespace sandglyph;
using namespace app;
using test::ScriptedForm;

namespace {

constexpr Colour brand_red{227, 6, 19};
constexpr Colour brand_blue{0, 84, 166};

/// "brand" is mostly red, with a blue stripe and a soft edge between the two. Any other is a black dot.
std::shared_ptr<const Logo> test_logo(const Settings::Slide& slide, Size /*canvas*/) {
    if (slide.logo != "brand") return std::make_shared<Logo>(Logo{{2, 1}, {Colour{0, 0, 0}, transparent}});
    std::vector<Colour> row(5, transparent);
    row.insert(row.end(), 10, brand_blue);
    row.emplace_back(113, 45, 92);
    row.insert(row.end(), 24, brand_red);
    Logo logo{{40, 20}, {}};
    for (int y = 0; y < 20; ++y) logo.pixels.insert(logo.pixels.end(), row.begin(), row.end());
    return std::make_shared<Logo>(logo);
}

struct WordPanels {
    /// Works a control, as one step of undo. Returns whether the panels offer it.
    bool use(const std::string& control, const std::string& typed = {}) {
        form.control = control;
        form.typed = typed;
        form.offered.clear();
        form.selected_buttons.clear();
        form.texts.clear();
        const auto lay_out_export = [&] {
            lay_out_playing(form, model);
            lay_out_film(form, settings, offer);
        };
        panel.lay_out(form, model, page, {[] {}, [] {}, {}, lay_out_export, offer});
        is_held = bar.lay_out(form, model);
        model.end_edit();
        return form.offered.contains(control);
    }

    bool offers(const std::string& control) {
        use("");
        return form.offered.contains(control);
    }

    void build() {
        while (!model.poll()) std::this_thread::yield();
    }

    ScriptedForm form;
    WordModel model{default_settings(), {160, 90}, /*starts_paused=*/false, {.host = {.load_picture = test_logo}}};
    Settings& settings = model.settings;
    WordPanel panel;
    WordPanel::Page page = WordPanel::Page::show;
    FilmOffer offer{.default_size = {960, 540}, .default_fps = 20, .max_fps = 50};
    PlayBar bar;
    bool is_held = false;
};

}  // namespace

TEST_CASE_METHOD(WordPanels, "The Design page adds, orders, styles and deletes slides") {
    use("Add a slide");
    use("Slide 2: Text", "TWO");
    use("Up");
    use("This slide");
    use("Snow");
    use("Colour: Colour");
    use("Font: The film's font", "serif");
    const Settings::Slide styled{.text = "TWO", .colour = Colour{255, 0, 0}, .font = "serif", .preset = Preset::snow};
    CHECK(settings.slides == std::vector<Settings::Slide>{styled, {"SAND"}});
    CHECK(settings.options == default_settings().options);

    use("Slides", "1");
    use("Delete");
    CHECK(settings.slides == std::vector{styled});
    use("Reset");
    CHECK(settings.slides == std::vector<Settings::Slide>{{"TWO"}});
    use("Colour: #rrggbb", "#123456");
    CHECK(settings.options.top_colour == Colour{0x12, 0x34, 0x56});
    CHECK(settings.options.bottom_colour == Colour{0x12, 0x34, 0x56});
}

TEST_CASE_METHOD(WordPanels, "A countdown and reduced motion are settings, which are undone like any other") {
    using Feed = Settings::Feed;
    use("Countdown");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "5:00"});
    CHECK(settings.slides == std::vector<Settings::Slide>(1));
    use("How long, such as 5:00 or 1h30m", "soon");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "5:00"});
    use("How long, such as 5:00 or 1h30m", "90");
    use("Countdown");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "90"});
    CHECK_FALSE(use("Timeline"));

    use("Clock");
    CHECK(settings.feed == Feed{Feed::Kind::clock, ""});
    use("Undo");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "90"});
    use("Slides");
    CHECK(settings == default_settings());

    use("Reduced motion");
    CHECK(settings.reduced_motion);
    use("Undo");
    CHECK_FALSE(settings.reduced_motion);
}

TEST_CASE_METHOD(WordPanels, "The swatches show a logo's light background, and a change of one leaves the others") {
    settings.slides = {{.text = "Caption", .logo = "black.png"}};
    model.apply();
    const auto bottom_corner = [&] {
        build();
        const Picture picture = model.preview.draw();
        return picture.pixels.back();
    };
    REQUIRE(bottom_corner().g > 150);
    page = WordPanel::Page::more;
    use("Find an option", "o");
    auto expected = form.swatches;
    CHECK(expected.at("Background bottom").g > 150);
    CHECK(settings.options == default_settings().options);

    const std::string label = GENERATE("Background top", "Top colour");
    expected.at(label) = {255, 0, 0};
    use(label + ": " + label);
    use("");
    CHECK(form.swatches == expected);
    CHECK(bottom_corner().g > 150);
    use("");
    CHECK(form.swatches == expected);
}

TEST_CASE_METHOD(WordPanels, "The Export page offers only what the front end can write") {
    page = WordPanel::Page::film;
    use("Size: 9:16");
    CHECK(settings.film.size == Size{540, 960});
    use("Size: 1080p");
    CHECK(settings.film.size == Size{1080, 1920});
    CHECK_FALSE(use("FPS: 60"));
    use("FPS: 20", "120");
    CHECK(settings.film.fps == 50);
    CHECK_FALSE(use("Max size: 2 MB"));
    CHECK_FALSE(use("Sound: File…"));

    bool chooses_sound = false;
    offer.choose_sound = [&] { chooses_sound = true; };
    use("Sound: Auto");
    use("Sound: File…");
    CHECK(chooses_sound);
    CHECK(settings.film.sound == Settings::Film::own_sound);

    settings.film.sound = "music.mp3";
    use("Sound: Auto");
    CHECK(settings.film.sound == "music.mp3");
    CHECK(settings.film.mixes_own_sound);
    use("Sound: None");
    CHECK(settings.film.sound.empty());
    CHECK_FALSE(settings.film.mixes_own_sound);
}

TEST_CASE_METHOD(WordPanels,
                 "A starting point keeps what is the user's, is one step of undo, and leaves nothing behind") {
    if (GENERATE(false, true)) {
        settings.slides = {{.text = "Tagline", .logo = "brand"}};
        settings.options.font = "serif";
        settings.options.heading = "Ours";
        settings.options.top_colour = brand_blue;
        settings.film = {.sound = "music.mp3", .size = Size{160, 90}};
        model.end_edit();
    }
    const Settings own = settings;
    for (const StartingPoint& point : starting_points()) {
        CAPTURE(point.name);
        REQUIRE(use("Start from: " + point.name));
        const Settings direct = settings;
        use("");
        CHECK(form.selected_buttons.contains("Start from: " + point.name));
        if (own != default_settings()) {
            CHECK(direct.slides == own.slides);
            CHECK(direct.film == own.film);
            CHECK(direct.options.font == "serif");
            CHECK(direct.options.heading == "Ours");
            CHECK(direct.options.top_colour == brand_blue);
        }
        if (direct != own) {
            build();
            CAPTURE(model.notices.text());
            CHECK(model.notices.text().empty());
            use("Undo");
        }
        REQUIRE(settings == own);
        for (const StartingPoint& first : starting_points())
            CHECK(started_from(point, started_from(first, own)) == direct);
    }
}

TEST_CASE("Every starting point has a picture of its own") {
    std::vector<std::vector<Colour>> seen;
    for (const StartingPoint& point : starting_points()) {
        const Image picture = tile_picture(point.name, {240, 160});
        const std::vector<Colour> pixels{picture.pixels().begin(), picture.pixels().end()};
        CHECK(std::ranges::count_if(pixels, [](Colour pixel) { return pixel.r > 140 && pixel.a > 128; }) > 100);
        CHECK(std::ranges::count(seen, pixels) == 0);
        seen.push_back(pixels);
    }
}

TEST_CASE_METHOD(WordPanels, "Every colour has a hex field, and offers the logo's exact colours") {
    settings.slides = {{.text = "Tagline", .logo = "brand"}};
    model.apply();
    build();
    CHECK(model.logo_colours() == std::vector{brand_red, brand_blue});
    use("Background: #0054a6");
    CHECK(settings.options.background_top == brand_blue);
    CHECK(settings.options.background_bottom == brand_blue);

    page = WordPanel::Page::more;
    for (const OptionInfo& option : option_table()) {
        if (option.kind() != OptionInfo::Kind::colour) continue;
        settings.options.stage = option.name == "ground_colour" ? ShapeStage::ground : ShapeStage::flat;
        const std::string label = caption_from(option.name);
        use("Find an option", label);
        use(label + ": #e30613");
        CHECK(option.format(settings.options) == "#e30613");
        use(label + ": #rrggbb", "0A0B0C");
        CHECK(option.format(settings.options) == "#0a0b0c");
    }
    use("Find an option", "Card");
    use("Card: #rrggbb", "");
    CHECK_FALSE(settings.options.card);
}

TEST_CASE_METHOD(WordPanels, "More reaches every option, under its group") {
    settings.slides = {{.text = "Tagline", .logo = "brand"}, {"TWO"}};
    page = WordPanel::Page::more;
    for (const OptionInfo& option : option_table()) {
        CAPTURE(option.name);
        settings.options.stage = detail::acts_on(ShapeStage::flat, option) ? ShapeStage::flat : ShapeStage::ground;
        use(std::string{detail::name_of(option.group)});
        const std::string group = caption_from(option.name) + ": ";
        CHECK(std::ranges::any_of(form.offered, [&](const std::string& name) { return name.starts_with(group); }));
    }
}

TEST_CASE_METHOD(WordPanels, "A control that would do nothing is hidden") {
    CHECK(offers("Enter: Left"));
    CHECK_FALSE(offers("Caption delay: auto"));
    CHECK_FALSE(offers("Logo colours: Exact"));
    CHECK_FALSE(offers("Transition: Morph"));
    use("Caption", "A second line");
    CHECK(settings.slides.front().caption == "A second line");
    use("Caption font: The film's font", "serif");
    CHECK(settings.options.caption_font == "serif");
    CHECK(settings.options.font.empty());
    CHECK(offers("Caption delay: auto"));

    use("Mode: Dissolve");
    CHECK_FALSE(offers("Enter: Left"));
    CHECK(offers("Exit: Left"));
    use("Mode: Reveal");
    CHECK_FALSE(offers("Out: auto"));
    use("Background: Transparent");
    CHECK_FALSE(offers("Background: #rrggbb"));
}

TEST_CASE_METHOD(WordPanels, "An anchor takes the place of a position that was dragged") {
    settings.options.position_x = 0.2F;
    use("Anchor: Bottom-left");
    build();
    CHECK(settings.options.anchor == Anchor::bottom_left);
    CHECK(model.notices.text().empty());
}

TEST_CASE_METHOD(WordPanels, "A stinger covers the whole frame with its card at the time that it gives for the cut") {
    settings.slides = {{.logo = "brand"}};
    use("Start from: Stinger");
    use("Card: #rrggbb", "#ffffff");
    build();
    use("");
    CHECK(form.texts.contains("Transition Point in OBS: 1000 ms"));
    const auto pixels_at = [&](double seconds) {
        model.preview.restart();
        model.preview.skip(Seconds{seconds});
        const auto pixels = model.preview.draw().pixels;
        return std::vector<Colour>{pixels.begin(), pixels.end()};
    };
    const std::vector<Colour> cut = pixels_at(1);
    CHECK(std::ranges::count(cut, 255, &Colour::a) == std::ssize(cut));
    CHECK(cut.front() == Colour{255, 255, 255});
    CHECK(std::ranges::count(cut, brand_red) > 100);
    for (const double end : {0.0, 2.0}) CHECK(std::ranges::count(pixels_at(end), 0, &Colour::a) == std::ssize(cut));
}

TEST_CASE_METHOD(WordPanels, "Of in, hold, out and the duration, the one that is being edited stays") {
    use("Start from: Sting");
    page = WordPanel::Page::film;
    use("Duration: 10");
    build();
    CHECK(model.preview.effect().duration() == Seconds{10});
    CHECK(settings.options.in == Seconds{1.8});
    page = WordPanel::Page::show;
    use("Hold: auto", "1");
    build();
    CHECK(std::abs(model.preview.effect().duration().count() - 4) < 1e-6);
}

TEST_CASE_METHOD(WordPanels, "Whatever a control changes, it is named as that flag is, on every page") {
    settings.slides = {{.text = "Tagline", .logo = "brand"}};
    offer.max_size = true;
    model.end_edit();
    const Settings start = settings;
    const auto flags_of = [](const Settings& any) {
        std::set<std::pair<std::string, std::string>> flags;
        for (const auto& [name, value] : detail::changes_of(any)) flags.emplace(detail::folded(name), value);
        return flags;
    };
    // These flags stand for several options.
    const std::map<std::string, std::set<std::string>> shorthands{
        {"colour", {"topcolour", "bottomcolour"}},
        {"background", {"drawbackground", "backgroundtop", "backgroundbottom", "glow"}}};
    page = WordPanel::Page::more;
    int checked = 0;
    const auto check_page = [&] {
        use("");
        for (const std::string& control : std::set{form.offered}) {
            const std::string name = detail::folded(control.substr(0, control.find(':')));
            const bool turns_page = page == WordPanel::Page::more && control.find(':') == std::string::npos;
            if (name == "startfrom" || name == "undo" || name.ends_with("length") || turns_page) continue;
            model.notices.attempt([&] { use(control, "1"); });
            for (const auto& flag : flags_of(settings)) {
                if (flags_of(start).contains(flag)) continue;
                CAPTURE(control, flag.first);
                CHECK((flag.first == name || (shorthands.contains(name) && shorthands.at(name).contains(flag.first))));
                ++checked;
            }
            settings = start;
            model.end_edit();
        }
    };
    for (const std::string_view group : detail::names_of(OptionGroup{})) {
        use(std::string{group});
        check_page();
    }
    for (const WordPanel::Page other : {WordPanel::Page::show, WordPanel::Page::film}) {
        page = other;
        check_page();
    }
    CHECK(checked > 200);
}

TEST_CASE_METHOD(WordPanels, "The timeline scrubs and steps by the frames of an export, in any cycle") {
    settings.film.fps = 24;
    settings.options.duration = Seconds{5};
    model.apply();
    build();
    model.preview.effect().seek(Seconds{GENERATE(0.3, 10.3)});
    form.drag = {.handle = {}, .frames = 60};
    use("Timeline");
    CHECK(is_held);
    CHECK(model.preview.time_in_export() == Seconds{2.5});
    use("+1f");
    use("");
    CHECK(model.paused);
    CHECK(form.strip.position == 61);
    CHECK(form.strip.spoken.ends_with("2.54 s · 61f"));

    form.drag.frames = form.strip.frames;
    use("Timeline");
    use("-1f");
    use("");
    CHECK(form.strip.position == 118);
}

TEST_CASE_METHOD(WordPanels, "A drag of a part's end times it when it is let go, and the other parts stay") {
    settings.film.fps = 30;
    settings.options.mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve, Mode::in_out);
    settings.options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    settings.options.duration = Seconds{8};
    settings.slides.resize(GENERATE(1U, 2U), {.text = "TWO"});
    CAPTURE(settings.options.mode, settings.options.transition, settings.slides.size());
    model.apply();
    build();
    const Settings untouched = settings;
    const Shot before{model.preview.effect()};
    CHECK(before.spans.front().start == Seconds{0});
    CHECK(before.spans.back().end == Seconds{8});

    form.drag = {.handle = 1, .frames = 0, .released = true};
    use("Timeline");
    form.drag = {.handle = 1, .frames = 12};
    use("Timeline");
    CHECK(settings == untouched);
    form.drag.released = true;
    use("Timeline");
    CHECK_FALSE(is_held);
    CHECK_FALSE(settings.options.duration);
    build();
    const Shot after{model.preview.effect()};
    for (const Shot::Part part : {Shot::in, Shot::hold, Shot::out}) {
        const auto frames_in = [&](const Shot& shot) { return shot.lengths.at(part).value_or(Seconds{}).count() * 30; };
        const double wanted = std::round(frames_in(before)) + (part == before.spans[1].part ? 12 : 0);
        CHECK(std::abs(frames_in(after) - wanted) < 0.01);
    }
}

TEST_CASE_METHOD(WordPanels, "A length is typed in seconds or frames, and a late caption takes from the hold") {
    settings.film.fps = 25;
    settings.options.mode = GENERATE(Mode::loop, Mode::in_out);
    settings.slides.front().caption = "late";
    settings.options.caption_delay = Seconds{0.4};
    model.apply();
    use("In length", "60f");
    use("Hold length", "1.61 s");
    use("Out length", "1200ms");
    const Settings timed = settings;
    CHECK(timed.options.in == Seconds{2.4});
    CHECK(timed.options.hold == Seconds{1.6});
    CHECK(timed.options.out == Seconds{1.2});
    for (const char* typed : {"soon", "f", "0f", "-3", "99999f", "nan"}) {
        model.notices.warn("");
        use("In length", typed);
        CHECK(settings == timed);
        CHECK_FALSE(model.notices.text().empty());
    }

    build();
    const Shot shot{model.preview.effect()};
    const auto is_near = [](Seconds time, double seconds) { return std::abs(time.count() - seconds) < 0.001; };
    CHECK(is_near(shot.lengths[Shot::in].value(), 2.4));
    CHECK(is_near(shot.lengths[Shot::hold].value(), 1.6));
    CHECK(is_near(shot.captions.at(0), settings.options.mode == Mode::loop ? 5.2 : 2.8));
}
