#include "changing_text.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <sandglyph/option_table.hpp>
#include <sandglyph/scene_painter.hpp>
#include <sandglyph/text.hpp>

using namespace sandglyph;
using namespace test;

namespace {

constexpr Size small_canvas{160, 90};

/// Gives an option another value, chosen by the dice.
Options with_another(const OptionInfo& option, const Options& options, Dice& dice) {
    Options changed = options;
    while (changed == options) {
        const double along = dice.between(0, 100) / (option.range.fine_near_zero ? 1000.0 : 100.0);
        const double number = std::lerp(std::max(option.range.min, 0.0), option.range.max, along);
        std::string text = std::to_string(option.kind() == OptionInfo::Kind::real ? number : std::ceil(number));
        switch (option.kind()) {
            case OptionInfo::Kind::toggle: text = dice.chance(50) ? "on" : "off"; break;
            case OptionInfo::Kind::choice:
                text = option.choices()[static_cast<std::size_t>(dice.between(0, 99)) % option.choices().size()];
                break;
            case OptionInfo::Kind::colour: text = "#" + std::to_string(dice.between(100, 999)); break;
            case OptionInfo::Kind::unbounded: text = std::to_string(dice.between(0, 999)); break;
            case OptionInfo::Kind::text: text = option.name.ends_with("font") ? SECOND_FONT : "ja"; break;
            default: break;
        }
        option.set(changed, option.name, text);
    }
    return changed;
}

std::vector<Colour> cells_of_logo_and_text(const Options& options) {
    Logo logo{.size = {8, 8}, .pixels = std::vector<Colour>(64, {255, 255, 255})};
    std::fill_n(logo.pixels.begin() + 26, 4, Colour{20, 20, 30});
    const Sequence sequence = sequence_from_slides(
        {{.text = "a b"}, {.text = "c", .logo = std::make_shared<Logo>(logo)}}, small_canvas, options);
    std::vector<Colour> cells;
    for (const Stencil& stencil : {sequence.stencil(0), sequence.stencil(1)}) {
        for (int y = 0; y < stencil.grid().height; ++y) {
            for (int x = 0; x < stencil.grid().width; ++x) cells.push_back(stencil.at({x, y}));
        }
    }
    return cells;
}

/// Some frames of a quick cycle, after a running effect has been given each of `changes`.
Pixels frames_after(const Stencil& stencil, const Options& options, const std::vector<Options>& changes) {
    Effect effect{stencil, options};
    for (const Options& changed : changes) effect.set_options(changed);
    Pixels frames;
    for (int frame = 0; frame < 8; ++frame) {
        for (int step = 0; step < 4; ++step) effect.update(Seconds{0.1});
        const Pixels pixels = test::pixels_of(effect);
        frames.insert(frames.end(), pixels.begin(), pixels.end());
    }
    return frames;
}

void append_frame(Pixels& frames, const Picture& picture) {
    frames.insert(frames.end(), picture.pixels.begin(), picture.pixels.end());
}

Pixels frames_of_changing_text(const Options& options, detail::ChangingText::Fit fit) {
    detail::ChangingText text{small_canvas, options, fit};
    Effect effect = text.start();
    Pixels frames;
    for (const char* next : {"1 8\n8", "70", "4 4 4"}) {
        text.show(effect, next);
        for (int step = 0; step < 12 || effect.phase() != Phase::formed; ++step) {
            effect.update(Seconds{0.1});
            append_frame(frames, effect.draw());
        }
    }
    return frames;
}

Pixels frames_of_living_word(const Options& options) {
    Scene scene{small_canvas};
    scene.set_word_options(options);
    scene.place_word(stencil_from_text("ab", small_canvas), {80, 30});
    ScenePainter painter;
    Pixels frames;
    for (int step = 0; step < 400; ++step) {
        scene.step();
        if (step % 10 == 0) append_frame(frames, painter.draw(scene));
    }
    return frames;
}

}  // namespace

TEST_CASE("An option that claims not to invalidate the stencils leaves them the same") {
    Dice dice{1};
    Options options = preset(GENERATE(Preset::classic, Preset::sandstone));
    options.draw_background = true;
    const std::vector<Colour> cells = cells_of_logo_and_text(options);
    for (const OptionInfo& option : option_table()) {
        const Options changed = with_another(option, options, dice);
        if (invalidated_by(options, changed).contains(EffectPart::stencils)) continue;
        CAPTURE(option.name, option.format(changed));
        CHECK((cells_of_logo_and_text(changed) == cells));
    }
}

TEST_CASE("An effect that rebuilds only what an option invalidates plays as one that rebuilds everything") {
    Dice dice{2};
    Options options = preset(GENERATE(Preset::embers, Preset::sandstone));
    options.draw_background = true;
    options.formed_hold = options.release_time = options.vanish_time = options.flight_time = Seconds{0.5};
    options.piled_hold = options.reform_delay = Seconds{0.1};
    const Stencil stencil = stencil_from_text("ab", small_canvas, options);
    for (const OptionInfo& option : option_table()) {
        const Options changed = with_another(option, options, dice);
        // Sand that fades comes back from where it went, whatever the air does meanwhile.
        const bool turns_fading_sand = options.vanish && (option.name == "wind" || option.name == "gravity");
        if (option.invalidates.contains(EffectPart::effect) || turns_fading_sand) continue;
        Options detour = changed;
        detour.seed += 1;
        detour.glow = 1 - detour.glow;
        CAPTURE(option.name, option.format(changed));
        CHECK(count_differences(frames_after(stencil, options, {changed}),
                                frames_after(stencil, options, {detour, changed})) == 0);
    }
}

TEST_CASE("A change invalidates no more than it must") {
    using enum EffectPart;
    const auto by = [](const Options& changed) { return invalidated_by({}, changed); };
    CHECK(by({}) == EnumSet<EffectPart>{});
    CHECK(by({.gravity = 400, .wind = -90, .swirl = 1}) == EnumSet<EffectPart>{});
    CHECK(by({.bloom = 1}) == EnumSet{painter});
    CHECK(by({.wind = 90}) == EnumSet{plan});
    CHECK(by({.gravity = 0}) == EnumSet{painter, backdrop, plan});
    CHECK(by({.top_colour = {1, 2, 3}}) == EnumSet{stencils});
    CHECK(by({.font_data = FontData{"x", 1}}) == EnumSet{stencils});
    CHECK(by({.threads = 2}) == EnumSet{effect});
}

TEST_CASE("A chosen option that cannot apply is named, but a preset's never is") {
    for (const Preset name : all_presets) CHECK(unused_options(preset(name), OptionUse::scene).empty());
    CHECK(unused_options({.draw_background = true}, OptionUse::living_word).empty());
    const Options chosen{.wrap = false, .gravity = 400, .font_data = FontData{"x", 1}};
    CHECK(unused_options(chosen, OptionUse::film).empty());
    CHECK(unused_options(chosen, OptionUse::label) ==
          std::vector<std::string>{"wrap has no effect on a label or a dialogue",
                                   "gravity has no effect on a label or a dialogue"});
    CHECK(unused_options(chosen, OptionUse::living_word).back() == "font_data has no effect on a scene's living word");
}

TEST_CASE("An option that claims not to apply leaves a label, a feed and a living word the same") {
    using Fit = detail::ChangingText::Fit;
    const OptionUse use = GENERATE(OptionUse::label, OptionUse::feed, OptionUse::living_word);
    const auto frames_with = [&](const Options& options) {
        if (use == OptionUse::living_word) return frames_of_living_word(options);
        return frames_of_changing_text(options, use == OptionUse::label ? Fit::label : Fit::slide);
    };
    Dice dice{3};
    Options options = preset(Preset::sandstone);
    options.draw_background = true;
    options.heat = options.bloom = 0.5F;
    options.grain = 4;
    options.glints = 0;  // Their period follows the hold.
    options.formed_hold = options.release_time = options.flight_time = options.reform_delay = Seconds{0.5};
    const Pixels frames = frames_with(options);
    for (const OptionInfo& option : option_table()) {
        if (option.applies_to.contains(use)) continue;
        CAPTURE(use, option.name);
        CHECK((frames_with(with_another(option, options, dice)) == frames));
    }
}
