#include "app/word/pointer_tool.hpp"
#include "base/values.hpp"
#include "canvas.hpp"
#include "playback/shape_set.hpp"
#include "show/rebuilder.hpp"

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
        for (const detail::NamedValue& named : to_named_values(from["options"]))
            attempt([&] { detail::set_attribute(options, named); });
        attempt([&] {
            const auto hold = std::exchange(options.hold, {});
            detail::check_holds({.duration = options.duration, .hold = hold}, 1);
            options.hold = hold;
        });
        if (reduced_motion) options = detail::with_reduced_motion(options);
    }
};

/// A Show that is made from a request links none of the code for settings, which would be too much to download.
detail::ShowRequest request_for(const std::string& text, const val& logo, const Appearance& appearance) {
    const Slide slide = logo.isNull() ? Slide{.text = text} : Slide{.logo = to_logo(logo, "the logo")};
    return detail::request_for({slide}, appearance.canvas, appearance.options);
}

class ElementSand {
public:
    ElementSand(const val& canvas, const std::string& text, const val& logo, const val& appearance)
        : appearance_{appearance},
          show_{detail::ShowInternals::make(request_for(text, logo, appearance_))},
          canvas_{canvas} {
        show_.on_phase([this](Phase phase) { phases_.emplace_back(detail::name_of(phase)); });
        // A loop would only fade out and come back, for ever.
        if (appearance_.reduced_motion && appearance_.options.mode == Mode::loop) reform();
    }

    void set_shape(const std::string& text, const val& logo) {
        rebuilder().become(request_for(text, logo, appearance_));
    }
    /// With `at_once`, the sand takes the new look where it is. Else it flies into it.
    void set_appearance(const val& appearance, bool at_once) {
        Appearance next{appearance};
        detail::ShowRequest request = rebuilder().wanted();
        request.canvas = next.canvas;
        request.settings.options = next.options;
        at_once ? rebuilder().order({std::move(request)}) : show_.set_options(next.options);
        appearance_ = std::move(next);
        canvas_.forget();
    }

    /// Plays on and draws. Returns the phases that have begun.
    val update(double seconds) {
        show_.update(std::min(Seconds{seconds}, Effect::longest_update));
        has_drawn_ = show_.needs_draw();
        canvas_.show(show_.draw(), false);
        return val::array(std::exchange(phases_, {}));
    }
    /// Whether nothing will change until the next call.
    [[nodiscard]] bool is_at_rest() const { return !has_drawn_ && (show_.paused() || show_.finished()); }

    void set_paused(bool paused) { show_.set_paused(paused); }
    void set_speed(float speed) { show_.set_speed(speed); }
    void seek(double seconds) { show_.seek(Seconds{seconds}); }
    void crumble() { effect().crumble(); }
    void reform() { effect().reform(); }
    void set_progress(float fraction) { show_.set_progress(fraction); }
    void blast(int x, int y, int radius, int speed) { effect().blast({x, y}, radius, speed); }
    void push(int x, int y, int radius, int speed_x, int speed_y) { effect().push({x, y}, radius, {speed_x, speed_y}); }

    void press_pointer(int x, int y) { pointer_.press(effect(), {x, y}, show_.size()); }
    void enter_pointer(int x, int y) { pointer_.enter({x, y}); }
    void move_pointer(int x, int y) { pointer_.move(effect(), {x, y}, show_.size()); }

    [[nodiscard]] bool finished() const { return show_.finished(); }
    [[nodiscard]] double time() { return effect().time().count(); }
    [[nodiscard]] double duration() { return effect().duration().count(); }
    [[nodiscard]] std::string phase() { return std::string{detail::name_of(effect().phase())}; }
    [[nodiscard]] val warnings() const {
        return val::array(appearance_.warnings).call<val>("concat", val::array(show_.warnings()));
    }

private:
    Effect& effect() { return show_.effect(); }
    detail::Rebuilder& rebuilder() { return detail::ShowInternals::rebuilder(show_); }

    Appearance appearance_;
    Show show_;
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
