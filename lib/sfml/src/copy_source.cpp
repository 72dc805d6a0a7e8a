#include "images.hpp"

#include "base/limits.hpp"
#include "base/maths.hpp"
#include "base/pixels.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The largest area of a picture's proportions in the middle of a canvas.
Rect fitted_into(Size canvas, Size picture) {
    const Vec2 space = to_vec2(canvas.width, canvas.height);
    const Vec2 own = to_vec2(picture.width, picture.height);
    const float scale = std::min(space.x / own.x, space.y / own.y);
    const Rect area{0, 0, std::max(1, round_to_int(own.x * scale)), std::max(1, round_to_int(own.y * scale))};
    return moved_by(area, {(canvas.width - area.right) / 2, (canvas.height - area.bottom) / 2});
}

class CopySource final : public FilmSource {
public:
    explicit CopySource(Array2D<Colour> pixels)
        : pixels_{std::move(pixels)}, is_blank_{std::ranges::none_of(pixels_.values(), &Colour::a)} {}

    [[nodiscard]] Film fit(const Settings& settings, Size canvas) const override {
        check_canvas(canvas);
        Film film;
        film.warnings = unused_options(settings.options, OptionUse::copy);
        film.look = look_of(settings, film);
        const Array2D<Colour> pixels = pixels_for(canvas);
        const auto stencil = std::make_shared<Stencil>(canvas, pixels.bounds(), pixels.values(), film.look.options);
        film.shapes = {1, [stencil](std::size_t /*index*/) { return *stencil; }};
        return film;
    }

    /// These options leave the pixels as they are.
    [[nodiscard]] FilmLook look_of(const Settings& settings, const Film& /*film*/) const override {
        Options options = settings.options;
        options.grain = is_blank_ ? 1 : options.grain.value_or(1);
        options.threshold = 0;
        options.texture = options.specks = options.relief = 0;
        options.smooth_edges |= is_blank_;
        options.vanish |= is_blank_;
        return {options};
    }

private:
    [[nodiscard]] Array2D<Colour> pixels_for(Size canvas) const {
        // A shape must have a grain, so a blank one gets one that is too faint to see, and that never lands.
        if (is_blank_) return Array2D<Colour>{rect_of(Point{}), {0, 0, 0, 1}};
        if (rect_of(canvas) == pixels_.bounds()) return pixels_;
        return resampled(pixels_, fitted_into(canvas, size_of(pixels_.bounds())));
    }

    Array2D<Colour> pixels_;
    bool is_blank_;
};

}  // namespace

ShowRequest request_for_copy(Array2D<Colour> pixels, const Options& options) {
    const Size canvas = size_of(pixels.bounds());
    return {std::make_shared<CopySource>(std::move(pixels)),
            {.slides = {{.logo = "the drawable"}}, .options = options},
            canvas};
}

}  // namespace sandglyph::detail
