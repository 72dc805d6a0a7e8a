#include "label.hpp"

#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "paragraphs.hpp"

namespace sandglyph::detail {
namespace {

/// Has text fill the canvas's height, and keep to the side that it is aligned to.
Options filling_canvas(Options options) {
    options.heading.clear();
    options.wrap = false;
    options.max_text_size = height_in_points;
    options.text_box_width = options.text_box_height = options.max_text_size_of_height = 1;
    options.max_text_size_of_width = static_cast<float>(option_named("max_text_size_of_width").range.max);
    options.position_x = options.align == Alignment::left ? 0 : (options.align == Alignment::right ? 1 : 0.5F);
    options.position_y = 0.5F;
    return options;
}

/// A typical shape, from which the grain and the lighting are chosen once.
Stencil sample_for(Size canvas, const Options& asked) {
    check_canvas(canvas);
    check_options(asked);
    const Options options = filling_canvas(asked);
    FontSet fonts{options};
    SteadyDigits steady{fonts, options.letter_spacing, SteadyDigits::Reserve::any_letters};
    const SlideDesign design{fonts, "H", nullptr, canvas, options, &steady};
    // A label's canvas is low, so the usual grain would be a single pixel even for very large letters.
    constexpr int max_rows = 200;
    constexpr int coarsest = 3;
    return design.stencil(
        options.grain.value_or(std::max(design.grain(), std::min(divide_up(canvas.height, max_rows), coarsest))));
}

}  // namespace

Label::Label(std::string_view text, Size canvas, const Options& options)
    : Label{sample_for(canvas, options), filling_canvas(options)} {
    warnings_ = fonts_.warnings();
    set_text(text, MorphingWord::Change::at_once);
}

Label::Label(const Stencil& sample, Options options)
    : canvas_{sample.canvas()},
      grain_{sample.grain()},
      options_{std::move(options)},
      fonts_{options_},
      word_{sample, options_} {}

void Label::set_text(std::string_view text, MorphingWord::Change how) {
    if (text == text_ && (how == MorphingWord::Change::morph || word_.whole())) return;
    std::optional<Stencil> shape;
    if (!is_blank(text)) shape = SlideDesign{fonts_, text, nullptr, canvas_, options_, &steady_}.stencil_if_any(grain_);
    word_.change(std::move(shape), how);
    text_ = text;
    warnings_ = fonts_.warnings();
}

}  // namespace sandglyph::detail
