#include <sandglyph/sand_text.hpp>

#include "conversions.hpp"
#include "images.hpp"
#include "orientation.hpp"
#include "show/rebuilder.hpp"
#include "tiled_texture.hpp"

#include <chrono>
#include <map>

namespace sandglyph {
namespace {

using namespace detail;

sf::Vector2f local_vector(const sf::Transformable& frame, sf::Vector2f vector) {
    return frame.getInverseTransform().transformPoint(vector) - frame.getInverseTransform().transformPoint({0, 0});
}

int local_length(const sf::Transformable& frame, float length) {
    const float local = length / std::sqrt(std::abs(frame.getScale().x * frame.getScale().y));
    return std::isfinite(local) ? nearest(local) : 0;
}

std::shared_ptr<Logo> logo_of(const sf::Image& image) {
    const Array2D<Colour> pixels = pixels_of(image);
    return std::make_shared<Logo>(Logo{to_size(image.getSize()), {pixels.values().begin(), pixels.values().end()}});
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

Show show_of(ShowRequest request) {
    return ShowInternals::make(std::move(request), settings_source(with_image_files({})));
}

}  // namespace

SandText::SandText(Show show) : show_{std::move(show)}, texture_{std::make_shared<TiledTexture>()} {}

SandText::SandText(std::string_view text, sf::Vector2u size, const Options& options)
    : SandText{sequence({{std::string{text}}}, size, options)} {}

SandText::SandText(const sf::Image& logo, sf::Vector2u size, const Options& options)
    : SandText{sequence({{.logo = logo_of(logo)}}, size, options)} {}

SandText::SandText(const Settings& settings, sf::Vector2u size, ShowHost host)
    : SandText{Show{settings, to_size(size), with_image_files(std::move(host))}} {}

SandText SandText::sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options) {
    return SandText{show_of(request_for(std::move(slides), to_size(size), options))};
}

SandText SandText::from_drawable(const sf::Drawable& drawable, const sf::FloatRect& area, const Options& options) {
    const auto [corner, opposite] = corners_of(area);
    const Point extent = nearest(opposite - corner);
    const Size size{extent.x, extent.y};
    Array2D<Colour> copy = DrawableCopier{}.copy(drawable, sf::Transform{}.translate(-corner), size);
    SandText sand{show_of(request_for_copy(std::move(copy), options))};
    sand.is_copy_ = true;
    sand.setPosition(corner);
    return sand;
}

void SandText::update(sf::Time elapsed) {
    // A countdown must not lose the time of a stall.
    show_.update(show_.settings().feed ? to_seconds(elapsed) : std::min(to_seconds(elapsed), Effect::longest_update));
}

void SandText::seek(sf::Time time) {
    show_.seek(to_seconds(time));
}

void SandText::set_text(std::string_view text) {
    show_.set_text(text);
    is_copy_ = false;
}

void SandText::blast(sf::Vector2f centre, float radius, float speed) {
    show_.effect().blast(nearest(getInverseTransform().transformPoint(centre)), local_length(*this, radius),
                         local_length(*this, speed));
}

void SandText::push(sf::Vector2f centre, float radius, sf::Vector2f velocity) {
    show_.effect().push(nearest(getInverseTransform().transformPoint(centre)), local_length(*this, radius),
                        nearest(local_vector(*this, velocity)));
}

void SandText::set_obstacles(const std::vector<sf::FloatRect>& areas) {
    std::vector<Rect> on_canvas(areas.size());
    std::ranges::transform(areas, on_canvas.begin(), [&](const sf::FloatRect& area) {
        return nearest(getInverseTransform().transformRect(area));
    });
    show_.set_obstacles(std::move(on_canvas));
}

void SandText::set_obstacle_mask(const sf::Image& mask) {
    show_.set_obstacles(solid_parts(pixels_of(mask)));
}

void SandText::set_settings(const Settings& settings) {
    show_.set_settings(settings);
    is_copy_ = false;
}

void SandText::resize(sf::Vector2u size) {
    show_.resize(to_size(size));
}

sf::Time SandText::duration() const {
    return sf::microseconds(std::chrono::ceil<std::chrono::microseconds>(effect().duration()).count());
}

sf::Vector2u SandText::size() const {
    return to_sfml(show_.size());
}

sf::FloatRect SandText::getLocalBounds() const {
    return to_sfml(rect_of(to_size(size())));
}

sf::FloatRect SandText::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

sf::FloatRect SandText::word_bounds() const {
    return getTransform().transformRect(to_sfml(show_.word_bounds()));
}

void SandText::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    const Picture picture = show_.draw();
    // Until a resize is over, the old picture is stretched to the new canvas.
    const sf::Vector2f wanted{size()};
    const sf::Vector2f own{to_sfml(picture.size)};
    states.transform *= getTransform();
    states.transform.scale({wanted.x / own.x, wanted.y / own.y});
    texture_->draw(picture, target, states, vertex_colour(),
                   is_copy_ ? TiledTexture::Levels::as_drawn : TiledTexture::Levels::srgb);
}

}  // namespace sandglyph
