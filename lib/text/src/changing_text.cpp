#include "changing_text.hpp"

#include "base/limits.hpp"
#include "grains/stencil_internals.hpp"
#include "logo/cut_out.hpp"
#include "options/option_table.hpp"
#include "paragraphs.hpp"
#include "playback/effect_internals.hpp"

namespace sandglyph::detail {
namespace {

/// Has text fill the canvas's height, and keep to the side that it is aligned to.
Options for_label(Options options) {
    options.heading.clear();
    options.wrap = false;
    options.max_text_size = height_in_points;
    options.text_box_width = options.text_box_height = options.max_text_size_of_height = 1;
    options.max_text_size_of_width = static_cast<float>(option_named("max_text_size_of_width").range.max);
    options.position_x = options.align == Alignment::left ? 0 : (options.align == Alignment::right ? 1 : 0.5F);
    options.position_y = 0.5F;
    options.anchor = Anchor::none;
    options.stage = ShapeStage::flat;
    return with_label_motion(std::move(options));
}

Options checked_options(Size canvas, Options options, ChangingText::Fit fit) {
    check_canvas(canvas);
    check_options(options);
    options.card.reset();
    return fit == ChangingText::Fit::label ? for_label(options) : options;
}

}  // namespace

ChangingText::ChangingText(Size canvas, const Options& options, Fit fit, const Logo* logo,
                           const BackdropSamples& backdrop, std::string caption)
    : canvas_{canvas},
      fit_{fit},
      options_{checked_options(canvas, options, fit)},
      fonts_{options_},
      caption_{std::move(caption)},
      caption_fonts_{caption_.empty() ? nullptr : std::make_unique<FontSet>(caption_options(options_))},
      logo_{logo != nullptr ? std::optional{CutLogo{cut_out(logo->size, logo->pixels, options_), backdrop}}
                            : std::nullopt},
      steady_{fonts_, options_.letter_spacing,
              fit == Fit::label ? SteadyDigits::Reserve::any_letters : SteadyDigits::Reserve::any_digits} {}

SlideDesign ChangingText::design_of(std::string_view text, SteadyDigits* steady) {
    return {fonts_, text, {caption_, caption_fonts_.get()}, logo_ ? &*logo_ : nullptr, canvas_, options_, steady};
}

// The grain and the lighting are chosen from a typical text.
Effect ChangingText::start() {
    shown_.reset();
    const SlideDesign sample = fit_ == Fit::label ? design_of("H", &steady_) : design_of("00:00", nullptr);
    int grain = sample.grain();
    // A label's canvas is low, so the default grain would be a single pixel even for very large letters.
    constexpr int max_rows = 200;
    constexpr int coarsest = 3;
    if (fit_ == Fit::label && !options_.grain)
        grain = std::max(grain, std::min(divide_up(canvas_.height, max_rows), coarsest));
    if (fit_ == Fit::slide)
        return EffectInternals::for_changing_text(sample.stencil(grain), options_, make_depth_painter);
    const Stencil stencil = sample.stencil_if_any(grain).value_or(unseen_stencil(canvas_, grain));
    return EffectInternals::for_changing_text(stencil, options_);
}

void ChangingText::place(Vec2 position, std::string heading) {
    options_.position_x = position.x;
    options_.position_y = position.y;
    options_.heading = std::move(heading);
}

void ChangingText::show(Effect& effect, std::string_view text, TextChange how) {
    std::optional<SlideDesign> design;
    if (!is_blank(text)) design = design_of(text, &steady_);
    if (design && shown_) design->reuse_logo_of(*shown_);

    // Grains cannot change their size, so text that needs finer ones starts afresh. A label's keep theirs.
    if (design && fit_ == Fit::slide && design->grain() < EffectInternals::playhead(effect).shapes().grain()) {
        effect = EffectInternals::for_changing_text(design->stencil(design->grain()), options_, make_depth_painter);
        shown_.reset();
    }

    const int grain = EffectInternals::playhead(effect).shapes().grain();
    if (design) how.next = design->stencil_if_any(grain);
    if (design && shown_ && options_.transition == ShapeTransition::pile)
        how.kept = design->shared_with(*shown_).stencil_if_any(grain);
    EffectInternals::change_text(effect, std::move(how));
    shown_ = std::move(design);
}

}  // namespace sandglyph::detail
