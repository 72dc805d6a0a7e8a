#include "images.hpp"

#include "base/limits.hpp"
#include "base/maths.hpp"
#include "base/pixels.hpp"
#include "grains/stencil_internals.hpp"
#include "own_text.hpp"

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

Sequence sequence_of(Stencil stencil, std::size_t length) {
    return {length,
            [shared = std::make_shared<Stencil>(std::move(stencil))](std::size_t /*index*/) { return *shared; }};
}

/// Whether a text's first letter is Hebrew or Arabic, going by its first byte in UTF-8.
bool starts_leftward(std::string_view text) {
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= 'A') return byte >= 0xd7 && byte <= 0xdb;
    }
    return false;
}

class DrawnSource final : public FilmSource {
public:
    DrawnSource(DrawPixels draw, bool is_text) : draw_{std::move(draw)}, is_text_{is_text} {}

    [[nodiscard]] Film fit(const Settings& settings, Size canvas) const override {
        check_canvas(canvas);
        Film film;
        film.is_as_drawn = true;
        film.warnings = unused_options(settings.options, OptionUse::copy);
        film.look = look_of(settings, film);
        const Array2D<Colour> pixels = draw_(settings, canvas);
        Stencil stencil{canvas, pixels.bounds(), pixels.values(), film.look.options};
        if (is_text_) StencilInternals::lettering(stencil) = stencil.bounds();
        if (is_text_) StencilInternals::reads_leftward(stencil) = starts_leftward(settings.slides.front().text);
        film.shapes = sequence_of(std::move(stencil), 1);
        return film;
    }

    [[nodiscard]] DepthPainterMaker depth_painter_maker() const override { return nullptr; }

    [[nodiscard]] FilmLook look_of(const Settings& settings, const Film& /*film*/) const override {
        return {is_text_ ? for_own_text(settings.options) : with_exact_pixels(settings.options)};
    }

    [[nodiscard]] bool sets_any_text() const override { return is_text_; }

private:
    DrawPixels draw_;
    bool is_text_;
};

class BlankAllowingSource final : public FilmSource {
public:
    explicit BlankAllowingSource(std::shared_ptr<const FilmSource> source) : source_{std::move(source)} {}

    [[nodiscard]] Film fit(const Settings& settings, Size canvas) const override {
        try {
            return source_->fit(settings, canvas);
        } catch (const NoGrains& error) {
            Film film;
            film.is_blank = true;
            film.look = look_of(settings, film);
            film.shapes = sequence_of(unseen_stencil(canvas, grain_for(canvas, film.look.options)),
                                      std::max<std::size_t>(1, settings.slides.size()));
            // An empty text is meant to show nothing.
            if (settings.slides.size() != 1 || settings.slides.front() != Settings::Slide{})
                film.warnings.emplace_back(error.what());
            return film;
        }
    }

    [[nodiscard]] DepthPainterMaker depth_painter_maker() const override { return source_->depth_painter_maker(); }

    /// Sand that cannot be seen must leave no trace either.
    [[nodiscard]] FilmLook look_of(const Settings& settings, const Film& film) const override {
        if (!film.is_blank) return source_->look_of(settings, film);
        Options options = settings.options;
        options.smooth_edges = options.vanish = true;
        options.dust = options.glints = options.heat = options.thickness = 0;
        return {options};
    }

    [[nodiscard]] bool sets_any_text() const override { return source_->sets_any_text(); }

private:
    std::shared_ptr<const FilmSource> source_;
};

}  // namespace

std::shared_ptr<const FilmSource> allowing_blank(std::shared_ptr<const FilmSource> source) {
    return std::make_shared<BlankAllowingSource>(std::move(source));
}

std::shared_ptr<const FilmSource> drawn_source(DrawPixels draw, bool is_text) {
    return allowing_blank(std::make_shared<DrawnSource>(std::move(draw), is_text));
}

ShowRequest request_for_copy(Array2D<Colour> pixels, const Options& options) {
    const Size first = size_of(pixels.bounds());
    auto draw = [first, pixels = std::move(pixels)](const Settings& /*settings*/, Size canvas) {
        return canvas == first ? pixels : resampled(pixels, fitted_into(canvas, first));
    };
    return {drawn_source(std::move(draw), false), {.slides = {{.logo = "the drawable"}}, .options = options}, first};
}

}  // namespace sandglyph::detail
