#include "app/options/reduced_motion.hpp"
#include "app/word/pointer_tool.hpp"
#include "base/values.hpp"
#include "canvas.hpp"
#include "fitted_effect.hpp"
#include "playback/playlist.hpp"

#include <emscripten/bind.h>

// The sand of one <sand-text> element. src/element-module.ts declares what is bound here.
namespace sandglyph::web {
namespace {

/// What the element shows and how, as it was read from the page.
struct Appearance {
    Size canvas;
    Options options;
    bool reduced_motion = false;
    std::vector<std::string> warnings;

    explicit Appearance(const val& from)
        : canvas{from["width"].as<int>(), from["height"].as<int>()}, reduced_motion{from["reducedMotion"].as<bool>()} {
        const auto attempt = [&](const auto& action) {
            try {
                action();
            } catch (const Error& error) {
                warnings.emplace_back(error.what());
            }
        };
        attempt([&] { options = preset(detail::parse_choice<Preset>("preset", from["preset"].as<std::string>())); });
        for (const app::NamedValue& named : to_named_values(from["options"]))
            attempt([&] { app::set_attribute(options, named); });
        attempt([&] {
            const auto hold = std::exchange(options.hold, {});
            detail::check_holds({.duration = options.duration, .hold = hold}, 1);
            options.hold = hold;
        });
        if (reduced_motion) options = app::with_reduced_motion(options);
    }
};

detail::ShapeSource source_of(const std::string& text, const val& logo) {
    return detail::ShapeSource{{logo.isNull() ? Slide{.text = text} : Slide{.logo = to_logo(logo, "the logo")}}};
}

class ElementSand {
public:
    ElementSand(const val& canvas, const std::string& text, const val& logo, const val& appearance)
        : appearance_{appearance},
          fitted_{source_of(text, logo), appearance_.canvas, appearance_.options},
          canvas_{canvas} {
        fitted_.on_phase([this](Phase phase) { phases_.emplace_back(detail::name_of(phase)); });
        // A loop would only fade out and come back, for ever.
        if (appearance_.reduced_motion && appearance_.options.mode == Mode::loop) reform();
    }

    void set_shape(const std::string& text, const val& logo) { fitted_.set_source(source_of(text, logo)); }
    /// With `at_once`, the sand takes the new look where it is. Else it flies into it.
    void set_appearance(const val& appearance, bool at_once) {
        Appearance next{appearance};
        at_once ? fitted_.refit(next.canvas, next.options) : fitted_.set_options(next.options);
        appearance_ = std::move(next);
        canvas_.forget();
    }

    /// Plays on and draws. Returns the phases that have begun.
    val update(double seconds) {
        fitted_.update(Seconds{seconds});
        has_drawn_ = fitted_.playing().needs_draw();
        canvas_.show(fitted_.playing().draw(), false);
        return val::array(std::exchange(phases_, {}));
    }
    /// Whether nothing will change until the next call.
    [[nodiscard]] bool is_at_rest() const { return !has_drawn_ && (fitted_.paused() || fitted_.finished()); }

    void set_paused(bool paused) { fitted_.set_paused(paused); }
    void set_speed(float speed) { fitted_.set_speed(speed); }
    void seek(double seconds) { fitted_.seek(Seconds{seconds}); }
    void crumble() { effect().crumble(); }
    void reform() { effect().reform(); }
    void set_progress(float fraction) { fitted_.set_progress(fraction); }
    void blast(int x, int y, int radius, int speed) { effect().blast({x, y}, radius, speed); }
    void push(int x, int y, int radius, int speed_x, int speed_y) { effect().push({x, y}, radius, {speed_x, speed_y}); }

    void press_pointer(int x, int y) { pointer_.press(effect(), {x, y}, fitted_.canvas()); }
    void enter_pointer(int x, int y) { pointer_.enter({x, y}); }
    void move_pointer(int x, int y) { pointer_.move(effect(), {x, y}, fitted_.canvas()); }

    [[nodiscard]] bool finished() const { return fitted_.finished(); }
    [[nodiscard]] double time() { return effect().time().count(); }
    [[nodiscard]] double duration() { return effect().duration().count(); }
    [[nodiscard]] std::string phase() { return std::string{detail::name_of(effect().phase())}; }
    [[nodiscard]] val warnings() const {
        return val::array(appearance_.warnings).call<val>("concat", val::array(fitted_.warnings()));
    }

private:
    Effect& effect() { return fitted_.settled(); }

    Appearance appearance_;
    detail::FittedEffect fitted_;
    Canvas canvas_;
    app::PointerTool pointer_;
    std::vector<std::string> phases_;
    bool has_drawn_ = true;
};

}  // namespace

EMSCRIPTEN_BINDINGS(element) {
    emscripten::class_<ElementSand>("ElementSand")
        .constructor<const val&, const std::string&, const val&, const val&>()
        .function("setShape", &ElementSand::set_shape)
        .function("setAppearance", &ElementSand::set_appearance)
        .function("update", &ElementSand::update)
        .function("isAtRest", &ElementSand::is_at_rest)
        .function("setPaused", &ElementSand::set_paused)
        .function("setSpeed", &ElementSand::set_speed)
        .function("seek", &ElementSand::seek)
        .function("crumble", &ElementSand::crumble)
        .function("reform", &ElementSand::reform)
        .function("setProgress", &ElementSand::set_progress)
        .function("blast", &ElementSand::blast)
        .function("push", &ElementSand::push)
        .function("pressPointer", &ElementSand::press_pointer)
        .function("enterPointer", &ElementSand::enter_pointer)
        .function("movePointer", &ElementSand::move_pointer)
        .function("finished", &ElementSand::finished)
        .function("time", &ElementSand::time)
        .function("duration", &ElementSand::duration)
        .function("phase", &ElementSand::phase)
        .function("warnings", &ElementSand::warnings);
}

}  // namespace sandglyph::web
