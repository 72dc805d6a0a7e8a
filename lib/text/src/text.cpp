#include <sandglyph/text.hpp>

#include "base/blend.hpp"
#include "base/grid.hpp"
#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "paragraphs.hpp"
#include "raster.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph {
namespace {

/// The text's gradient, still clear.
detail::Plane<Colour> gradient(Rect area, const Options& options) {
    detail::Plane<Colour> pixels{area};
    for (int y = area.top; y < area.bottom; ++y) {
        const float down = static_cast<float>(y - area.top) / static_cast<float>(area.height());
        Colour colour = detail::blend(options.top_colour, options.bottom_colour, detail::weight_of(down));
        colour.a = 0;
        pixels.fill({area.left, y, area.right, y + 1}, colour);
    }
    return pixels;
}

}  // namespace

Stencil text_stencil(std::string_view text, Size canvas, const Options& options) {
    detail::check_canvas(canvas);
    detail::check_options(options);
    if (text.empty()) throw Error{"the text is empty"};
    const auto paragraphs = detail::split_paragraphs(text);
    const detail::Font font{options.font};
    const detail::Layout layout = detail::lay_out(font, paragraphs, canvas, options);
    detail::Plane<Colour> pixels = gradient(layout.area, options);
    detail::add_coverage(pixels, font, layout);

    // Small text gets finer grains, to stay readable.
    constexpr float fewest_grains_per_em = 36;
    Options sampling = options;
    sampling.grain = options.grain.value_or(
        std::clamp(static_cast<int>(layout.em / fewest_grains_per_em), 1, detail::grain_for(canvas, options)));
    return {canvas, layout.area, pixels.values(), sampling};
}

}  // namespace sandglyph
