#include <sandglyph/sand_text.hpp>

#include "conversions.hpp"
#include "images.hpp"
#include "own_text.hpp"
#include "show/rebuilder.hpp"
#include "tiled_texture.hpp"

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

}  // namespace

SandText::SandText(Show show, sf::Vector2u size)
    : show_{std::move(show)}, size_{size}, texture_{std::make_shared<TiledTexture>()} {}

SandText::SandText(const sf::Text& text, sf::Vector2u size, const Options& options)
    : SandText{ShowInternals::make(request_for_own_text(text, canvas_for(size), options)), size} {}

void SandText::update(sf::Time elapsed) {
    // A countdown must not lose the time of a stall.
    show_.update(show_.settings().feed ? to_seconds(elapsed) : std::min(to_seconds(elapsed), show_.longest_update()));
}

void SandText::seek(sf::Time time) {
    show_.seek(to_seconds(time));
}

void SandText::set_speed(float speed) {
    show_.set_speed(std::fmin(std::fmax(speed, 0.0F), max_playing_speed));
}

void SandText::set_progress(float fraction) {
    show_.set_progress(fraction);
    progress_ = std::fmin(std::fmax(fraction, 0.0F), 1.0F);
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
    std::ranges::for_each(areas, check_corners);
    std::vector<Rect> on_canvas(areas.size());
    std::ranges::transform(areas, on_canvas.begin(), [&](const sf::FloatRect& area) {
        return nearest(getInverseTransform().transformRect(area));
    });
    show_.set_obstacles(std::move(on_canvas));
    obstacles_ = areas;
}

void SandText::set_obstacle_mask(const sf::Image& mask) {
    show_.set_obstacles(solid_parts(pixels_of(mask)));
    obstacles_.clear();
}

void SandText::resize(sf::Vector2u size) {
    // A window that is minimised or squashed soon comes back, so its film is kept as it is.
    constexpr unsigned min_side = 16;
    if (std::min(size.x, size.y) >= min_side) show_.resize(size);
    size_ = size;
}

std::string SandText::text() const {
    const std::vector<Settings::Slide>& slides = settings().slides;
    if (slides.size() <= 1) return slides.empty() ? "" : slides.front().text;
    return slides[std::min(effect().slide(), slides.size() - 1)].text;
}

sf::Time SandText::time() const {
    return to_sfml(effect().time());
}

sf::Time SandText::duration() const {
    return to_sfml(effect().duration());
}

sf::FloatRect SandText::getLocalBounds() const {
    return {{}, sf::Vector2f{size_}};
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
    const bool is_copy = ShowInternals::rebuilder(show_).playing().film.is_as_drawn;
    texture_->draw(picture, target, states, vertex_colour(),
                   is_copy ? TiledTexture::Levels::as_drawn : TiledTexture::Levels::srgb);
}

}  // namespace sandglyph
