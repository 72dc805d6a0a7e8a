#include "show/source.hpp"

#include "options/option_table.hpp"
#include "slide_design.hpp"

#include <utility>

namespace sandglyph::detail {
namespace {

class SlideSource final : public FilmSource {
public:
    explicit SlideSource(std::vector<Slide> slides) : slides_{std::move(slides)} {}

    [[nodiscard]] Film fit(const Settings& settings, Size canvas) const override {
        Film film;
        film.look = look_of(settings, film);
        film.shapes = sequence_from_slides(slides_, canvas, film.look.options,
                                           [&](const std::string& line) { film.warnings.push_back(line); });
        return film;
    }

    [[nodiscard]] DepthPainterMaker depth_painter_maker() const override { return make_depth_painter; }

    [[nodiscard]] FilmLook look_of(const Settings& settings, const Film& /*film*/) const override {
        return {with_changes(suited_to_anchor(settings.options), {}, settings.options)};
    }

private:
    std::vector<Slide> slides_;
};

}  // namespace

ShowRequest request_for(std::vector<Slide> slides, Size canvas, const Options& options) {
    Settings settings{.options = options};
    for (const Slide& slide : slides)
        settings.slides.push_back(
            {.text = slide.text, .logo = slide.logo ? slide.logo->name : "", .caption = slide.caption});
    return {std::make_shared<SlideSource>(std::move(slides)), std::move(settings), canvas};
}

Options with_reduced_motion(Options options) {
    options.gravity = options.wind = options.turbulence = options.drift = 0;
    options.arc = options.wobble = options.gust = options.swirl = 0;
    options.heat = options.bloom = options.vanish_spread = options.flight_spread = 0;
    if (options.stage == ShapeStage::flat) options.thickness = 0;
    options.camera = CameraMove::still;
    options.dust = options.cracks = options.clumps = 0;
    options.settle = options.shine = options.glints = 0;
    options.vanish = options.snap = true;
    options.transition = ShapeTransition::pile;
    options.enter = Entrance::nearby;
    options.exit = Exit::fall;
    options.release_pattern = ReleasePattern::random;
    options.release_time = Seconds{0.05};
    options.vanish_time = Seconds{0.8};
    options.flight_time = Seconds{1.4};
    options.piled_hold = options.reform_delay = Seconds{0};
    return options;
}

}  // namespace sandglyph::detail
