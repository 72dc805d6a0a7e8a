#include "base/limits.hpp"
#include "base/maths.hpp"
#include "base/names.hpp"
#include "base/pixels.hpp"
#include "base/units.hpp"
#include "grains/stencil_internals.hpp"
#include "grains/weather.hpp"
#include "options/option_table.hpp"
#include "settings/named_values.hpp"
#include "show/backdrop.hpp"
#include "show/rebuilder.hpp"
#include "slide_design.hpp"
#include "stoppable_sequence.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace sandglyph {
namespace detail {
namespace {

/// A slide's preset takes the place of the film's. What the user changed stays, and so does the film's timing.
Options options_of(const Settings::Slide& slide, const Settings& settings, const Options& common) {
    Settings own{.preset = settings.preset, .options = common};
    if (slide.preset) change_preset(own, *slide.preset);
    Options& options = own.options;
    options.font_data = common.font_data;
    for (const OptionInfo& option : option_table()) {
        if (!option.applies_to.contains(OptionUse::slide)) option.copy(options, common);
    }
    if (slide.colour) options.top_colour = options.bottom_colour = *slide.colour;
    // With no caption, the colour can only be meant for the logo.
    if (slide.colour && slide.text.empty() && slide.caption.empty() &&
        settings.options.logo_colours != LogoColours::exact)
        options.logo_colours = LogoColours::sand;
    if (!slide.font.empty()) options = with_font(options, slide.font);
    if (slide.photo) {
        options.logo_background = LogoBackground::keep;
        options.logo_colours = LogoColours::exact;
        options.finish = ShapeFinish::clean;
    }
    return settings.reduced_motion ? with_reduced_motion(options) : options;
}

/// A program may take a preset's options without naming it in the settings. They are then no choice of its own.
Preset nearest_preset(Settings settings) {
    Preset nearest = settings.preset;
    std::size_t fewest = chosen_options(settings).size();
    for (std::size_t index = 0; index < names_of(Preset{}).size(); ++index) {
        settings.preset = static_cast<Preset>(index);
        const std::size_t changes = chosen_options(settings).size();
        if (changes < fewest) nearest = settings.preset;
        fewest = std::min(fewest, changes);
    }
    return nearest;
}

Options common_options(const Settings& settings, const Film& film) {
    Options options = options_to_show(settings);
    if (film.needs_shadow) options.drop_shadow = options.drop_shadow.value_or(0.7F);
    return film.on_paper ? on_paper(options) : options;
}

std::vector<Options> options_of_slides(const Settings& settings, const Film& film) {
    const Options common = common_options(settings, film);
    std::vector<Options> options;
    options.reserve(settings.slides.size());
    for (const Settings::Slide& slide : settings.slides) options.push_back(options_of(slide, settings, common));
    return options;
}

/// Whether a backdrop would, at some moment, hide a good part of one of the first few shapes.
bool needs_shadow(const Sequence& shapes, const BackdropSamples& behind) {
    for (std::size_t i = 0; i < std::min<std::size_t>(shapes.length, 4) && !behind.empty(); ++i) {
        const Stencil shape = shapes.stencil(i);
        const Size grid = shape.grid();
        // A logo is kept legible in other ways, and may have pale parts by design.
        const float enough = StencilInternals::lettering(shape).empty() ? 1.7F : 4.5F;
        for (const Array2D<Colour>& sample : behind) {
            const Size size = size_of(sample.bounds());
            std::size_t hidden = 0;
            for_each_point(shape.bounds(), [&](Point cell) {
                const Colour under = sample[{cell.x * size.width / grid.width, cell.y * size.height / grid.height}];
                if (shape.at(cell).a != 0 && contrast_ratio(shape.at(cell), under) < enough) ++hidden;
            });
            if (hidden * 16 > shape.grain_count()) return true;
        }
    }
    return false;
}

/// A card has one grain to a cell, so none is left for a caption that comes later.
bool can_delay_caption(const Settings& settings) {
    return !settings.options.card && std::ranges::any_of(settings.slides, [&](const Settings::Slide& slide) {
        return !slide.caption.empty() || (!settings.feed && !slide.logo.empty() && !slide.text.empty());
    });
}

void warn_of_idle_options(const Settings& settings, Film& film) {
    const ShapeStage stage = settings.options.stage;
    for (const OptionInfo* option : chosen_options(settings)) {
        if (option->name.starts_with("position_") && settings.options.anchor != Anchor::none)
            film.warnings.push_back(std::string{option->name} + " is left out, since the anchor places the shape");
        if (acts_on(stage, *option) || option->number(settings.options) == 0) continue;
        film.warnings.push_back(
            std::string{option->name} +
            (stage == ShapeStage::flat
                 ? " is left out, since it needs three dimensions, as the presets desert and buried have"
                 : " is left out, since it has no effect in three dimensions"));
    }
    for (const Settings::Slide& slide : settings.slides) {
        if (!slide.preset || preset(*slide.preset).stage == preset(settings.preset).stage) continue;
        film.warnings.push_back("a slide has the preset " + std::string{name_of(*slide.preset)} +
                                " without its stage, since all slides share the film's");
        break;
    }
    if (stage == ShapeStage::bed && !options_to_show(settings).draw_background)
        film.warnings.emplace_back("a bed of sand fills the frame, so nothing shows behind it");
    if (settings.options.caption_delay > Seconds{0} && !can_delay_caption(settings))
        film.warnings.emplace_back("caption_delay is left out, since it needs a caption that is not on a card");
    if (settings.options.card && settings.options.order != Order::together)
        film.warnings.emplace_back("order is left out, since a card is all one part");
}

class SettingsSource final : public FilmSource {
public:
    explicit SettingsSource(ShowHost host) : host_{std::move(host)} {}

    [[nodiscard]] Film fit(const Settings& settings, Size canvas) const override {
        check_canvas(canvas);
        check_sequence_length(settings.slides.size());
        if (settings.feed) return fit_feed(settings, canvas);
        if (settings.slides.empty()) throw Error{"the settings have no slides"};
        Film film;
        warn_of_idle_options(settings, film);
        std::vector<Slide> slides = load_slides(settings, canvas);
        const BackdropSamples behind = load_backdrop(settings, canvas, film);
        for (const Slide& slide : slides) {
            if (!film.first_logo) film.first_logo = slide.logo;
        }
        CutOuts cut_outs;
        film.on_paper = !has_photos(settings) && needs_paper(slides, options_to_show(settings), cut_outs);
        std::vector<Options> own = options_of_slides(settings, film);
        for (std::size_t i = 0; i < slides.size(); ++i) {
            // An inverted logo may take the slide's own colour, so it is cut again.
            if (!cut_outs.contains(slides[i].logo) || own[i].logo_background == LogoBackground::invert) continue;
            slides[i].logo = cut_outs.at(slides[i].logo);
            own[i].logo_background = LogoBackground::keep;
        }
        const Warn warn = [&](const std::string& line) { film.warnings.push_back(line); };
        film.shapes =
            stoppable_sequence(slides, canvas, look_of(settings, film).options, warn, host_.on_poll, own, behind);
        film.needs_shadow = !has_photos(settings) && !settings.options.card && needs_shadow(film.shapes, behind);
        film.look = look_of(settings, film);
        return film;
    }

    [[nodiscard]] DepthPainterMaker depth_painter_maker() const override { return make_depth_painter; }

    [[nodiscard]] FilmLook look_of(const Settings& settings, const Film& film) const override {
        const Preset first = settings.slides.front().preset.value_or(settings.preset);
        const bool mixes_presets = std::ranges::any_of(settings.slides, [&](const Settings::Slide& slide) {
            return slide.preset.value_or(settings.preset) != first;
        });
        const Preset shared = mixes_presets ? settings.preset : first;
        FilmLook look{options_of({.preset = shared}, settings, common_options(settings, film))};
        if (mixes_presets) look.styles = options_of_slides(settings, film);
        // A shape is clean only if it was drawn so too.
        if (has_photos(settings)) look.options.finish = ShapeFinish::clean;
        return look;
    }

private:
    /// A picture is known by its path, and by whether it is a photograph.
    using Pictures = std::map<std::pair<std::string, bool>, std::shared_ptr<const Logo>>;

    [[nodiscard]] Film fit_feed(Settings settings, Size canvas) const {
        Film film{.shapes = {}, .look = {}, .warnings = unused_options(settings.options, use_of(settings))};
        warn_of_idle_options(settings, film);
        const std::size_t given = settings.slides.size();
        std::erase_if(settings.slides, std::mem_fn(&Settings::Slide::photo));
        if (given > std::min<std::size_t>(1, settings.slides.size()))
            film.warnings.emplace_back("a clock, a countdown or a watched file shows one slide, and no photographs");
        settings.slides.resize(1);

        const Slide slide = load_slides(settings, canvas).front();
        film.first_logo = slide.logo;
        const BackdropSamples behind = load_backdrop(settings, canvas, film);
        film.look.options = options_of_slides(settings, film).front();
        // This finds the faults of the font, the logo and the final text now, and not when they are due.
        film.shapes =
            sequence_from_slides({{"00:00" + slide.text, slide.logo, slide.caption}}, canvas, film.look.options,
                                 [&](const std::string& line) { film.warnings.push_back(line); });
        film.needs_shadow = needs_shadow(film.shapes, behind);
        film.look.options = options_of_slides(settings, film).front();
        settings.preset = nearest_preset(settings);
        const FeedJob job{*settings.feed, slide, film.look.options, chosen_options(settings), canvas, behind};
        film.make_ticker = std::bind_front(make_ticker, job, host_);
        return film;
    }

    /// Throws Error, naming the file, if the host cannot give the picture.
    [[nodiscard]] std::shared_ptr<const Logo> load(const Settings::Slide& slide, Size canvas) const {
        if (host_.on_poll) host_.on_poll();
        try {
            if (!host_.load_picture) throw Error{"the Show's host has no load_picture"};
            if (auto picture = host_.load_picture(slide, canvas)) return picture;
            throw Error{"the picture cannot be read"};
        } catch (const std::exception& error) {
            const std::string cause = error.what();
            const std::string name = "'" + slide.logo + "'";
            throw Error{cause.find(name) == std::string::npos ? name + ": " + cause : cause};
        }
    }

    [[nodiscard]] std::vector<Slide> load_slides(const Settings& settings, Size canvas) const {
        const std::scoped_lock lock{mutex_};
        Pictures used;
        std::vector<Slide> slides;
        for (const Settings::Slide& slide : settings.slides) {
            slides.push_back({.text = slide.text, .caption = slide.caption});
            if (slide.logo.empty()) continue;
            const Pictures::key_type key{slide.logo, slide.photo};
            const bool is_kept = canvas == pictures_canvas_ && pictures_.contains(key);
            if (!used.contains(key)) used[key] = is_kept ? pictures_[key] : load(slide, canvas);
            slides.back().logo = used[key];
        }
        pictures_ = std::move(used);
        pictures_canvas_ = canvas;
        return slides;
    }

    [[nodiscard]] BackdropSamples sample_host_backdrop(const Settings& settings, Size size) const {
        constexpr Seconds typical_length{15};
        const Seconds length = settings.options.duration.value_or(typical_length);
        BackdropSamples samples;
        for (const Logo& frame : host_.sample_backdrop(settings.film.backdrop, length))
            samples.push_back(covering(size, frame.size, frame.pixels));
        return samples;
    }

    /// Returns what shapes will be seen against. Settings with a video behind the sand are still worth playing, so a
    /// backdrop that is missing is only a warning.
    [[nodiscard]] BackdropSamples load_backdrop(const Settings& settings, Size canvas, Film& film) const {
        const std::string& path = settings.film.backdrop;
        if (path.empty()) return {};
        const std::scoped_lock lock{mutex_};
        constexpr int sample_side = 96;
        const int shrink = divide_up(std::max(canvas.width, canvas.height), sample_side);
        const Size sample_size{divide_up(canvas.width, shrink), divide_up(canvas.height, shrink)};
        if (host_.sample_backdrop) return sample_host_backdrop(settings, sample_size);
        try {
            if (path != backdrop_path_ || backdrop_->bounds() != rect_of(canvas)) {
                const std::shared_ptr<const Logo> picture = load({.logo = path}, canvas);
                backdrop_ = std::make_shared<Array2D<Colour>>(covering(canvas, picture->size, picture->pixels));
                backdrop_sample_ = resampled(*backdrop_, rect_of(sample_size));
                backdrop_path_ = path;
            }
            film.add_backdrop = [behind = backdrop_, compositor = Compositor{}](const Picture& sand) mutable {
                return compositor.draw(sand, behind->values(), false);
            };
            return {backdrop_sample_};
        } catch (const Error& error) {
            film.warnings.push_back(std::string{"the backdrop is left out, since it must be a still picture: "} +
                                    error.what());
            return {};
        }
    }

    ShowHost host_;
    // The pictures of the last film are kept, since a game may change a colour on every frame.
    mutable std::mutex mutex_;
    mutable Pictures pictures_;
    mutable Size pictures_canvas_;
    mutable std::shared_ptr<const Array2D<Colour>> backdrop_;
    mutable Array2D<Colour> backdrop_sample_;
    mutable std::string backdrop_path_;
};

Show show_of(Settings settings, Size canvas, const std::shared_ptr<const FilmSource>& source) {
    return ShowInternals::make({source, std::move(settings), canvas}, source);
}

}  // namespace

std::shared_ptr<const FilmSource> settings_source(ShowHost host) {
    return std::make_shared<SettingsSource>(std::move(host));
}

Options options_to_show(const Settings& settings) {
    Options suited = settings.options;
    if (has_photos(settings)) {
        suited.logo_width = 0.92F;
        suited.logo_height = 0.8F;
        suited.position_y = 0.44F;
        // A photograph has several times the sand of a word, so its grains are larger.
        suited.auto_grain = std::max(suited.auto_grain, 4.0F);
    }
    suited = suited_to_anchor(suited);
    if (suited.card) suited.top_colour = suited.bottom_colour = legible_ink(suited.top_colour, *suited.card);
    // A preset leaves space below the shape for a pile, and these have none.
    if (suited.mode == Mode::in_out || enters(suited) || suited.exit != Exit::fall) suited.position_y = 0.5F;
    // A shot that is timed, or an empty picture, waits only if it is asked to.
    if (suited.in || suited.out || fades(suited)) suited.piled_hold = {};
    // A 180-degree shutter is open for half of each frame. With no rate, a display's is taken, as `render` takes it.
    suited.streak = std::min(Seconds{0.5 / settings.film.fps.value_or(ticks_per_second)}, Seconds{0.1});
    for (const OptionInfo* option : chosen_options(settings)) option->copy(suited, settings.options);
    if (!can_delay_caption(settings)) suited.caption_delay = {};
    suited.draw_background = suited.draw_background && settings.film.backdrop.empty();
    return settings.reduced_motion ? with_reduced_motion(suited) : suited;
}

}  // namespace detail

// This is apart from the rest of the Show, so that one which plays another source links no font code.
Show::Show(Settings settings, Size canvas, ShowHost host)
    : Show{detail::show_of(std::move(settings), canvas, detail::settings_source(std::move(host)))} {}

}  // namespace sandglyph
