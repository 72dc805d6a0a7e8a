#include "app/panels/word_panels.hpp"
#include "app/panels/film_panel.hpp"
#include "app/word/phase_timeline.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>
#include <thread>

using namespace sandglyph;
using namespace app;

namespace {

/// A form on which the user works one control, which is named as in "Size: 9:16".
class ScriptedForm final : public Form {
public:
    void row(std::vector<float> /*proportions*/) override {}
    void group(const std::string& name, const std::string& /*tip*/, const std::function<void()>& lay_out) override {
        group_ = name.empty() ? "" : name + ": ";
        lay_out();
        group_.clear();
    }
    void heading(const std::string& /*text*/) override {}
    void text(const std::string& /*text*/, Tone /*tone*/) override {}
    bool button(const Button& button) override { return button.enabled && is_used(button.label); }
    bool tile(const Button& button, const Thumbnail& /*picture*/) override { return is_used(button.label); }
    bool toggle(const std::string& label, bool& on, Tone /*tone*/) override {
        if (is_used(label)) on = !on;
        return is_used(label);
    }
    bool slider(const Slider& /*slider*/, int& /*value*/) override { return false; }
    bool bar(const Bar& /*bar*/, float& /*fraction*/) override { return false; }
    bool colour(const std::string& label, Colour& colour, Tone /*tone*/) override {
        swatches[label] = colour;
        if (is_used(label)) colour = {255, 0, 0};
        return is_used(label);
    }
    bool list(const std::string& name, const std::vector<std::string>& /*entries*/, std::size_t& selected) override {
        if (is_used(name)) selected = std::stoul(typed);
        return is_used(name);
    }
    std::optional<Timeline::Drag> timeline(const Timeline& /*timeline*/) override {
        return is_used("Timeline") ? std::optional{drag} : std::nullopt;
    }
    bool live_field(const std::string& /*label*/, std::string& /*text*/) override { return false; }
    void lines(const std::string& label, std::string& text) override {
        if (is_used(label)) text = typed;
    }
    std::optional<std::string> field(const std::string& label, const std::string& /*text*/) override {
        return is_used(label) ? std::optional{typed} : std::nullopt;
    }
    void value_field(const std::string& hint, const std::string& /*value*/,
                     const std::function<void(const std::string&)>& set) override {
        if (is_used(hint)) set(typed);
    }
    [[nodiscard]] bool is_idle() const override { return true; }

    std::string control;
    std::string typed;
    Timeline::Drag drag;
    std::set<std::string> offered;
    std::map<std::string, Colour> swatches;

private:
    bool is_used(const std::string& label) { return *offered.insert(group_ + label).first == control; }

    std::string group_;
};

std::shared_ptr<const Logo> black_logo(const Settings::Slide& /*slide*/, Size /*canvas*/) {
    return std::make_shared<Logo>(Logo{{2, 1}, {Colour{0, 0, 0}, transparent}});
}

struct WordPanels {
    /// Works a control, as one step of undo. Returns whether the panels offer it.
    bool use(const std::string& control, const std::string& typed = {}) {
        form.control = control;
        form.typed = typed;
        form.offered.clear();
        const auto lay_out_export = [&] {
            lay_out_playing(form, model);
            lay_out_film(form, settings, offer);
        };
        panel.lay_out(form, model, page, {{}, {}, {}, lay_out_export});
        is_held = bar.lay_out(form, model);
        model.end_edit();
        return form.offered.contains(control);
    }

    ScriptedForm form;
    WordModel model{default_settings(), {160, 90}, /*starts_paused=*/false, {.host = {.load_picture = black_logo}}};
    Settings& settings = model.settings;
    WordPanel panel;
    WordPanel::Page page = WordPanel::Page::show;
    FilmOffer offer{.default_size = {960, 540}, .default_fps = 20, .max_fps = 50};
    PlayBar bar;
    bool is_held = false;
};

}  // namespace

TEST_CASE_METHOD(WordPanels, "The Show page adds, orders, styles and deletes slides") {
    use("Add a slide");
    use("Slide 2: Text", "TWO");
    use("Up");
    use("This slide");
    use("Snow");
    use("Colour");
    use("Font: The film's font", "serif");
    const Settings::Slide styled{.text = "TWO", .colour = Colour{255, 0, 0}, .font = "serif", .preset = Preset::snow};
    CHECK(settings.slides == std::vector<Settings::Slide>{styled, {"SAND"}});
    CHECK(settings.options == default_settings().options);

    use("Slides", "1");
    use("Delete");
    CHECK(settings.slides == std::vector{styled});
    use("Reset");
    CHECK(settings.slides == std::vector<Settings::Slide>{{"TWO"}});
    use("Bottom");
    CHECK(settings.options.bottom_colour == Colour{255, 0, 0});
    CHECK(settings.options.top_colour == default_settings().options.top_colour);
}

TEST_CASE_METHOD(WordPanels, "A countdown and reduced motion are settings, which are undone like any other") {
    using Feed = Settings::Feed;
    use("A countdown");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "5:00"});
    CHECK(settings.slides == std::vector<Settings::Slide>(1));
    use("How long, such as 5:00 or 1h30m", "soon");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "5:00"});
    use("How long, such as 5:00 or 1h30m", "90");
    use("A countdown");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "90"});
    CHECK_FALSE(use("Timeline"));

    use("A clock");
    CHECK(settings.feed == Feed{Feed::Kind::clock, ""});
    use("Undo");
    CHECK(settings.feed == Feed{Feed::Kind::countdown, "90"});
    use("The word");
    CHECK(settings == default_settings());

    use("Reduced motion: only fade in and out");
    CHECK(settings.reduced_motion);
    use("Undo");
    CHECK_FALSE(settings.reduced_motion);
}

TEST_CASE_METHOD(WordPanels, "The swatches show a logo's light background, and a change of one leaves the others") {
    settings.slides = {{.text = "Caption", .logo = "black.png"}};
    model.apply();
    const auto bottom_corner = [&] {
        while (!model.poll()) std::this_thread::yield();
        const Picture picture = model.preview.draw();
        return picture.pixels.back();
    };
    REQUIRE(bottom_corner().g > 150);
    page = WordPanel::Page::look;
    use("");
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
    CHECK_FALSE(use("Frames a second: 60"));
    use("Frames a second: 20", "120");
    CHECK(settings.film.fps == 50);
    CHECK_FALSE(use("Largest file: 2 MB"));
    CHECK_FALSE(use("Sound: File…"));

    bool chooses_sound = false;
    offer.choose_sound = [&] { chooses_sound = true; };
    use("Sound: The sand's");
    use("Sound: File…");
    CHECK(chooses_sound);
    CHECK(settings.film.sound == Settings::Film::own_sound);
}

TEST_CASE_METHOD(WordPanels,
                 "A drag along the timeline scrubs, and a drag of a phase's end times it when it is let go") {
    const auto timeline = PhaseTimeline::to_scrub(model.preview.effect());
    form.drag = {.span = {}, .fraction = 0.99F};
    use("Timeline");
    CHECK(is_held);
    CHECK(model.preview.effect().phase() == Phase::reforming);

    form.drag = {0, timeline.fraction_of(timeline.phases().front().end), true};
    use("Timeline");
    form.drag = {0, timeline.fraction_of(Seconds{4}), false};
    use("Timeline");
    CHECK(settings == default_settings());
    form.drag.released = true;
    use("Timeline");
    CHECK_FALSE(is_held);
    CHECK(settings.options.hold == Seconds{4});
}
