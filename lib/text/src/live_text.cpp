#include "live_text.hpp"

#include "base/limits.hpp"
#include "logo/cut_out.hpp"
#include "options/option_table.hpp"
#include "paragraphs.hpp"

namespace sandglyph::detail {

LiveText::LiveText(Size canvas, const Options& options, const Logo* logo)
    : canvas_{canvas}, options_{options}, fonts_{options} {
    check_canvas(canvas);
    check_options(options);
    if (logo != nullptr) logo_ = cut_out(logo->size, logo->pixels, options);
    start(design_of("00:00", nullptr));
}

SlideDesign LiveText::design_of(std::string_view text, SteadyDigits* steady) {
    return {fonts_, text, logo_ ? &*logo_ : nullptr, canvas_, options_, steady, SlideDesign::LogoRole::emblem};
}

void LiveText::start(const SlideDesign& design) {
    word_.emplace(design.stencil(design.grain()), options_);
    grain_ = design.grain();
    shown_.reset();
}

void LiveText::show(std::string_view text, Vec2 position, std::string_view heading) {
    if (is_blank(text)) {
        word_->change({}, {});
        shown_.reset();
        return;
    }
    options_.position_x = position.x;
    options_.position_y = position.y;
    options_.heading = heading;
    SlideDesign design = design_of(text, &steady_);
    if (shown_) design.reuse_logo_of(*shown_);
    // Grains cannot change their size, so text that needs finer ones starts afresh.
    if (design.grain() < grain_) start(design);
    word_->change(design.stencil_if_any(grain_),
                  shown_ ? design.shared_with(*shown_).stencil_if_any(grain_) : std::nullopt);
    shown_ = std::move(design);
}

}  // namespace sandglyph::detail
