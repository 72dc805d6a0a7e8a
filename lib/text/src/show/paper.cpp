#include "show/backdrop.hpp"

#include "base/names.hpp"
#include "logo/background.hpp"
#include "logo/cut_out.hpp"
#include "logo/legibility.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// Whether a gradient of the options is just as some preset has it, and so is no choice of the user's.
bool is_from_a_preset(const Options& options, Colour Options::*top, Colour Options::*bottom) {
    for (std::size_t i = 0; i < names_of(Preset{}).size(); ++i) {
        const Options defaults = preset(static_cast<Preset>(i));
        if (defaults.*top == options.*top && defaults.*bottom == options.*bottom) return true;
    }
    return false;
}

}  // namespace

Options on_paper(Options options) {
    options.background_top = {247, 246, 242};
    options.background_bottom = {222, 218, 211};
    // Paper is chosen because it suits the logos as they are.
    options.logo_colours = LogoColours::exact;
    const Colour paper = backdrop_colour(options);
    options.top_colour = legible_ink(options.top_colour, paper);
    options.bottom_colour = legible_ink(options.bottom_colour, paper);
    return options;
}

bool needs_paper(const std::vector<Slide>& slides, const Options& options, CutOuts& cut_outs) {
    if (!options.draw_background || options.card || options.stage != ShapeStage::flat ||
        options.logo_colours != LogoColours::legible ||
        !is_from_a_preset(options, &Options::background_top, &Options::background_bottom) ||
        !std::ranges::all_of(slides, [](const Slide& slide) { return slide.logo != nullptr; })) {
        return false;
    }
    const Options light = on_paper(options);
    if (options.caption_colour && contrast_ratio(*options.caption_colour, backdrop_colour(light)) < 2) return false;
    const bool captioned =
        std::ranges::any_of(slides, [](const Slide& slide) { return !(slide.text + slide.caption).empty(); });
    const bool recoloured = light.top_colour != options.top_colour || light.bottom_colour != options.bottom_colour;
    if (captioned && recoloured && !is_from_a_preset(options, &Options::top_colour, &Options::bottom_colour))
        return false;

    float hidden_on_dark = 0;
    float hidden_on_light = 0;
    for (const Slide& slide : slides) {
        if (cut_outs.contains(slide.logo)) continue;
        try {
            Logo cut{.size = {}, .pixels = {}, .name = slide.logo->name, .warnings = slide.logo->warnings};
            const auto on_doubt = [&](const std::string& doubt) { cut.warnings.push_back(cut.name + " " + doubt); };
            bool had_fringe = false;
            const auto logo = cut_out(slide.logo->size, slide.logo->pixels, options, on_doubt, &had_fringe);
            cut.size = size_of(logo.bounds());
            cut.pixels.assign(logo.values().begin(), logo.values().end());
            cut_outs[slide.logo] = std::make_shared<Logo>(std::move(cut));
            // What was cut roughly from white paper looks right only there.
            if (had_fringe) {
                hidden_on_dark = 1;
                continue;
            }
            hidden_on_dark = std::max(hidden_on_dark, hidden_fraction(logo, backdrop_colour(options)));
            // A logo that came on white paper was drawn for it, however pale its parts.
            if (is_white(slide.logo->pixels.front()) && is_white(slide.logo->pixels.back())) continue;
            hidden_on_light = std::max(hidden_on_light, hidden_fraction(logo, backdrop_colour(light)));
        } catch (const Error&) {
            return false;  // Making the slides will give the same error, with the logo's name.
        }
    }
    // Most logos are drawn for white paper, so a pale part is missed less on paper than a dark one is at night.
    return hidden_on_dark > 0.05F && hidden_on_light < std::clamp(3 * hidden_on_dark, 0.3F, 0.5F);
}

}  // namespace sandglyph::detail
