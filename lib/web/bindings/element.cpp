#include "app/base/draw_budgets.hpp"
#include "app/word/pointer_tool.hpp"
#include "base/pixels.hpp"
#include "base/values.hpp"
#include "canvas.hpp"
#include "grains/stencil_internals.hpp"
#include "logo/cut_out.hpp"
#include "playback/shape_set.hpp"
#include "show/rebuilder.hpp"
#include "simulation/direction.hpp"
#include "slide_design.hpp"

#include <emscripten/bind.h>

// The sand of one <sand-text> element. src/element-module.ts declares what is bound here.
namespace sandglyph::web {
namespace {

/// An element's options, as they were read from its attributes.
struct ElementOptions {
    Options options;
    bool reduced_motion = false;
    std::vector<std::string> given;
    std::vector<std::string> warnings;

    explicit ElementOptions(const val& from) : reduced_motion{from["reducedMotion"].as<bool>()} {
        const auto attempt = [&](const auto& action) {
            try {
                action();
            } catch (const Error& error) {
                warnings.emplace_back(error.what());
            }
        };
        attempt([&] { options = preset(detail::parse_choice<Preset>("preset", from["preset"].as<std::string>())); });
        // An element's canvas is smaller than the page, so sand from outside it would show its edges.
        options.enter = Entrance::nearby;
        for (const detail::NamedValue& named : to_named_values(from["defaults"])) detail::set_attribute(options, named);
        for (const detail::NamedValue& named : to_named_values(from["attributes"])) {
            attempt([&] {
                detail::set_attribute(options, named);
                if (const OptionInfo* const option = find_option(named.name)) given.emplace_back(option->name);
            });
        }
        attempt([&] {
            const Options timed = options;
            options.in = options.hold = options.out = {};
            options.caption_delay = {};
            detail::check_times(timed, 1);
            options = timed;
        });
        if (reduced_motion) options = detail::with_reduced_motion(options);
    }
};

/// The browser sets the text, so it is told what the options ask for.
val text_options(const val& named) {
    const ElementOptions read{named};
    const Options& options = read.options;
    val values = val::object();
    for (const OptionInfo& option : option_table()) {
        if (const std::optional<double> number = option.number(options)) values.set(std::string{option.name}, *number);
    }
    values.set("font", options.font);
    values.set("language", options.language);
    values.set("heading", options.heading);
    values.set("align", std::string{detail::name_of(options.align)});
    values.set("wrap", options.wrap);
    values.set("top_colour", to_css(options.top_colour));
    values.set("bottom_colour", to_css(options.bottom_colour));
    values.set("given", val::array(read.given));
    return values;
}

/// Gives the film of an element's latest shape. Unlike the source of settings, it is small enough to download.
class ElementSource final : public detail::FilmSource {
public:
    void set_shape(const val& shape) {
        picture_ = to_logo(shape["pixels"], "the logo");
        shape_ = shape;
    }

    [[nodiscard]] detail::Film fit(const Settings& settings, Size canvas) const override {
        detail::Film film{.shapes = {}, .look = {settings.options}};
        const bool is_logo = shape_["area"].isUndefined();
        const auto stencil = std::make_shared<Stencil>(is_logo ? logo_on(canvas, settings.options, film.warnings)
                                                               : lettering_on(canvas, settings.options));
        film.shapes = {1, [stencil](std::size_t) { return *stencil; }};
        return film;
    }

    [[nodiscard]] detail::DepthPainterMaker depth_painter_maker() const override { return detail::make_depth_painter; }

    [[nodiscard]] detail::FilmLook look_of(const Settings& settings, const detail::Film& /*film*/) const override {
        return {settings.options};
    }

private:
    [[nodiscard]] Stencil logo_on(Size canvas, const Options& options, std::vector<std::string>& warnings) const {
        const auto on_doubt = [&](const std::string& doubt) { warnings.push_back("the logo " + doubt); };
        const detail::CutLogo logo{detail::cut_out(picture_->size, picture_->pixels, options, on_doubt)};
        const detail::SlideDesign design{logo, canvas, options};
        return design.stencil(design.grain());
    }

    [[nodiscard]] Stencil lettering_on(Size canvas, Options options) const {
        const auto side = [&](const char* name) { return shape_["area"][name].as<int>(); };
        const Rect area{side("left"), side("top"), side("right"), side("bottom")};
        // Small text gets finer grains, to stay readable.
        const auto finest = static_cast<int>(shape_["em"].as<float>() / options.min_grains_per_em);
        if (!options.grain) options.grain = std::clamp(finest, 1, detail::grain_for(canvas, options));

        std::span<const Colour> pixels = picture_->pixels;
        detail::Array2D<Colour> resized;
        if (picture_->size != Size{area.width(), area.height()}) {
            detail::Array2D<Colour> own{detail::rect_of(picture_->size)};
            std::ranges::copy(pixels, own.values().begin());
            resized = detail::resampled(own, area);
            pixels = resized.values();
        }
        Stencil stencil{canvas, area, pixels, options};
        detail::StencilInternals::lettering(stencil) = stencil.bounds();
        detail::StencilInternals::reads_leftward(stencil) = shape_["leftward"].isTrue();
        return stencil;
    }

    std::shared_ptr<const Logo> picture_;
    val shape_;
};

class ElementSand {
public:
    ElementSand(const val& canvas, const val& look, const val& shape)
        : options_{look}, show_{detail::ShowInternals::make(request_for(look, shape))}, canvas_{canvas} {
        show_.on_phase([this](Phase phase) { phases_.emplace_back(detail::name_of(phase)); });
        // A loop would only fade out and come back, for ever.
        if (options_.reduced_motion && options_.options.mode == Mode::loop) reform();
    }

    /// With `at_once`, the sand takes the new look where it is. Else it flies into it.
    void set_look(const val& look, const val& shape, bool at_once, bool is_new_shape) {
        const Options before = options_.options;
        options_ = ElementOptions{look};
        detail::ShowRequest request = request_for(look, shape);
        // A change of options takes up the new shape only if it makes the stencils again.
        const bool can_fly = !is_new_shape || invalidated_by(before, options_.options).contains(EffectPart::stencils);
        if (can_fly && !at_once) {
            show_.set_options(options_.options);
        } else {
            rebuilder().order({std::move(request)});
        }
    }
    /// Crumbles, and re-forms as another shape.
    void become(const val& shape) {
        source_->set_shape(shape);
        rebuilder().become(rebuilder().wanted());
    }

    /// Plays on and draws. Returns the phases that have begun.
    val update(double seconds) {
        show_.update(std::min(Seconds{seconds}, show_.longest_update()));
        draw();
        return val::array(std::exchange(phases_, {}));
    }
    /// Copies the whole picture, and not only what has changed.
    void redraw() {
        canvas_.forget();
        draw();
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
        return val::array(options_.warnings).call<val>("concat", val::array(show_.warnings()));
    }

private:
    void draw() {
        show_.set_draw_budget(app::interactive_draw_budget);
        has_drawn_ = show_.needs_draw();
        canvas_.show(show_.draw(), false);
    }
    Effect& effect() { return show_.effect(); }
    detail::Rebuilder& rebuilder() { return detail::ShowInternals::rebuilder(show_); }

    [[nodiscard]] detail::ShowRequest request_for(const val& look, const val& shape) {
        source_->set_shape(shape);
        return {source_,
                {.slides = {{}}, .options = options_.options},
                {look["width"].as<int>(), look["height"].as<int>()}};
    }

    std::shared_ptr<ElementSource> source_ = std::make_shared<ElementSource>();
    ElementOptions options_;
    Show show_;
    Canvas canvas_;
    app::PointerTool pointer_;
    std::vector<std::string> phases_;
    bool has_drawn_ = true;
};

}  // namespace

EMSCRIPTEN_BINDINGS(element) {
    emscripten::function("textOptions", text_options);
    emscripten::class_<ElementSand>("ElementSand")
        .constructor<const val&, const val&, const val&>()
        .function("setLook", &ElementSand::set_look)
        .function("become", &ElementSand::become)
        .function("redraw", &ElementSand::redraw)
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
