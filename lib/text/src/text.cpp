#include <sandglyph/text.hpp>

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "grains/stencil_internals.hpp"
#include "logo/cut_out.hpp"
#include "options/option_table.hpp"
#include "slide_design.hpp"
#include "stoppable_sequence.hpp"

#include <sandglyph/error.hpp>

#include <map>
#include <tuple>

namespace sandglyph {
namespace {

using detail::FontSet;
using detail::SlideDesign;

/// Slides share a font unless they differ in it, or in the colour that it gives to the plain parts of emoji.
using Fonts = std::map<std::tuple<std::string, std::optional<int>, std::uint32_t>, FontSet>;

FontSet& fonts_for(Fonts& fonts, const Options& own) {
    return fonts.try_emplace({own.font, own.weight, detail::bits_of(own.top_colour)}, own).first->second;
}

/// A slide whose logo has been cut out.
struct CutSlide {
    std::string text;
    std::string caption;
    std::optional<detail::CutLogo> logo;
    Options options;

    [[nodiscard]] SlideDesign design(Fonts& fonts, Size canvas) const {
        FontSet* const small = caption.empty() ? nullptr : &fonts_for(fonts, detail::caption_options(options));
        return {fonts_for(fonts, options), text, {caption, small}, logo ? &*logo : nullptr, canvas, options};
    }
};

/// Calls `visit(index)` for each slide, and names the slide in any Error, which is then thrown as a `Named`.
template <typename Named, typename Visit>
void for_each_slide(const std::vector<Slide>& slides, const std::function<void()>& on_poll, Visit&& visit) {
    for (std::size_t i = 0; i < slides.size(); ++i) {
        if (on_poll) on_poll();
        try {
            visit(i);
        } catch (const Error& error) {
            if (slides[i].logo) throw Named{slides[i].logo->name + ": " + error.what()};
            if (slides.size() > 1) throw Named{"text " + std::to_string(i + 1) + ": " + error.what()};
            throw;
        }
    }
}

/// A logo's text is its caption's first line, and a caption with nothing above it is the text.
CutSlide cut_slide(const Slide& given, const Options& options, const detail::BackdropSamples& backdrop,
                   const Warn& warn) {
    CutSlide slide;
    slide.options = options;
    const std::shared_ptr<const Logo>& logo = given.logo;
    if (!logo) {
        slide.text = given.text.empty() ? given.caption : given.text;
        slide.caption = given.text.empty() ? "" : given.caption;
        return slide;
    }
    if (warn) std::ranges::for_each(logo->warnings, warn);
    const auto on_doubt = [&](const std::string& doubt) {
        if (warn) warn(logo->name + " " + doubt);
    };
    slide.logo = detail::CutLogo{detail::cut_out(logo->size, logo->pixels, options, on_doubt), backdrop};
    slide.caption = given.text + (given.text.empty() || given.caption.empty() ? "" : "\n") + given.caption;
    return slide;
}

}  // namespace

Stencil stencil_from_text(std::string_view text, Size canvas, const Options& options, const Warn& warn) {
    return sequence_from_slides({{std::string{text}}}, canvas, options, warn).stencil(0);
}

Sequence sequence_from_slides(const std::vector<Slide>& slides, Size canvas, const Options& options, const Warn& warn) {
    return detail::stoppable_sequence(slides, canvas, options, warn, {});
}

Sequence detail::stoppable_sequence(const std::vector<Slide>& slides, Size canvas, const Options& options,
                                    const Warn& warn, const std::function<void()>& on_poll,
                                    const std::vector<Options>& slide_options, const BackdropSamples& backdrop) {
    detail::check_canvas(canvas);
    detail::check_options(options);
    detail::check_sequence_length(slides.size());
    if (slides.empty()) throw Error{"the sequence is empty"};

    Fonts fonts;
    fonts_for(fonts, options);
    const auto cut = std::make_shared<std::vector<CutSlide>>(slides.size());
    std::vector<SlideDesign> designs;
    for_each_slide<Error>(slides, on_poll, [&](std::size_t i) {
        (*cut)[i] = cut_slide(slides[i], slide_options.empty() ? options : slide_options[i], backdrop, warn);
        designs.push_back((*cut)[i].design(fonts, canvas));
    });
    const int grain = std::ranges::min_element(designs, {}, &SlideDesign::grain)->grain();

    // Every slide is checked now, so that none can fail in the middle of the film. Most pass without being drawn.
    std::shared_ptr<const Stencil> first;
    for_each_slide<NoGrains>(slides, on_poll, [&](std::size_t i) {
        if (i > 0 && designs[i].text_fills_a_grain(grain)) return;
        // The design is used up, so that a long sequence does not keep every logo as it was drawn.
        Stencil stencil = SlideDesign{std::move(designs[i])}.stencil(grain);
        if (i == 0) first = std::make_shared<Stencil>(std::move(stencil));
    });
    for (const auto& [key, font] : fonts) {
        if (warn) std::ranges::for_each(font.warnings(), warn);
    }

    return {slides.size(), [=](std::size_t index) {
                if (on_poll) on_poll();
                if (index == 0) return *first;
                // Each call opens its own fonts, so that copies of the sequence can be on different threads.
                Fonts own_fonts;
                return cut->at(index).design(own_fonts, canvas).stencil(grain);
            }};
}

}  // namespace sandglyph
