// The drawables' calls that may set text in the library's own fonts. They are kept apart, so that a program which makes
// none of them links no font code.
#include <sandglyph/sand_dialogue.hpp>
#include <sandglyph/sand_text.hpp>

#include "changing_text.hpp"
#include "conversions.hpp"
#include "images.hpp"
#include "label_state.hpp"
#include "orientation.hpp"
#include "show/rebuilder.hpp"
#include "typewriter.hpp"

#include <map>

namespace sandglyph {
namespace {

using namespace detail;

std::shared_ptr<Logo> logo_of(const sf::Image& image) {
    const Array2D<Colour> pixels = pixels_of(image);
    return std::make_shared<Logo>(Logo{image.getSize(), {pixels.values().begin(), pixels.values().end()}});
}

/// Has a host that decodes no pictures read them with sf::Image.
ShowHost with_image_files(ShowHost host) {
    if (host.load_picture) return host;
    // A picture that is still in use is not read again for another canvas.
    host.load_picture = [in_use = std::map<std::string, std::weak_ptr<const Logo>>{}](const Settings::Slide& slide,
                                                                                      Size /*canvas*/) mutable {
        std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
        if (auto logo = in_use[slide.logo].lock()) return logo;
        sf::Image image;
        if (!load_image(image, slide.logo))
            throw Error{"sf::Image cannot read it: it is missing or damaged, or is an SVG or a video"};
        const std::shared_ptr<Logo> logo = logo_of(image);
        turn_upright(*logo, slide.logo);
        logo->name = "'" + slide.logo + "'";
        in_use[slide.logo] = logo;
        return std::shared_ptr<const Logo>{logo};
    };
    return host;
}

std::shared_ptr<const FilmSource> source_for(ShowHost host) {
    return allowing_blank(settings_source(with_image_files(std::move(host))));
}

Show show_of(const Settings& settings, Size canvas, ShowHost host) {
    const std::shared_ptr<const FilmSource> source = source_for(std::move(host));
    return ShowInternals::make({source, settings, canvas}, source);
}

std::unique_ptr<LabelText> label_text(Size canvas, const Options& options) {
    return std::make_unique<ChangingText>(canvas, options, ChangingText::Fit::label);
}

std::unique_ptr<LabelText> dialogue_text(Size canvas, const Options& options) {
    return std::make_unique<Typewriter>(page_setter(canvas, options), canvas, options);
}

}  // namespace

SandText::SandText(const Utf8String& text, sf::Vector2u size, const Options& options)
    : SandText{sequence({{text}}, size, options)} {}

SandText::SandText(const sf::Image& logo, sf::Vector2u size, const Options& options)
    : SandText{sequence({{.logo = logo_of(logo)}}, size, options)} {}

SandText::SandText(const Settings& settings, sf::Vector2u size, ShowHost host)
    : SandText{show_of(settings, canvas_for(size), std::move(host)), size} {}

SandText SandText::sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options) {
    ShowRequest request = request_for(std::move(slides), canvas_for(size), options);
    request.source = allowing_blank(std::move(request.source));
    return {ShowInternals::make(std::move(request), source_for({})), size};
}

SandText SandText::from_drawable(const sf::Drawable& drawable, const sf::FloatRect& area, const Options& options) {
    check_corners(area);
    const auto [corner, opposite] = corners_of(area);
    const Point extent = nearest(opposite - corner);
    const sf::Vector2u size = to_sfml(Size{extent.x, extent.y});
    Array2D<Colour> copy = DrawableCopier{}.copy(drawable, sf::Transform{}.translate(-corner), canvas_for(size));
    SandText sand{ShowInternals::make(request_for_copy(std::move(copy), options), source_for({})), size};
    sand.setPosition(corner);
    return sand;
}

void SandText::set_settings(const Settings& settings) {
    std::shared_ptr<const FilmSource>& source = ShowInternals::source_for_settings(show_);
    if (!source) source = source_for({});
    show_.set_settings(settings);
}

SandLabel::SandLabel(const Utf8String& text, sf::Vector2u size, const Options& options)
    : SandLabel{LabelKind{label_text}, size, options} {
    state_->set_text(text, true);
}

SandDialogue::SandDialogue(const Utf8String& text, sf::Vector2u size, const Options& options)
    : SandLabel{LabelKind{dialogue_text}, size, options} {
    state_->set_text(text, false);
}

}  // namespace sandglyph
