#include <sandglyph/debris.hpp>

#include "base/limits.hpp"
#include "conversions.hpp"
#include "images.hpp"
#include "pixel_sheet.hpp"
#include "playback/dissolve.hpp"
#include "scene/internals.hpp"
#include "sfml_versions.hpp"

#include <cmath>
#include <random>
#include <vector>

namespace sandglyph {
namespace {

using namespace detail;

constexpr int max_sprite_side = 2048;

sf::Transform to_transform(Placement placement) {
    return sf::Transform{}
        .translate({placement.shift.x, placement.shift.y})
        .scale({placement.scale.x, placement.scale.y});
}

Dissolve::Launch launch_for(const DissolveOptions& options, std::uint64_t seed) {
    constexpr Range any_speed{-100'000, 100'000};
    check_range(options.pixel_size, {0.0001, 10'000}, "pixel_size");
    const Dissolve::Launch launch{{options.velocity.x / options.pixel_size, options.velocity.y / options.pixel_size},
                                  options.gravity / options.pixel_size,
                                  to_seconds(options.duration),
                                  seed};
    check_range(launch.velocity.x, any_speed, "velocity, in pixels");
    check_range(launch.velocity.y, any_speed, "velocity, in pixels");
    check_range(launch.gravity, any_speed, "gravity, in pixels");
    check_range(launch.duration.count(), {0.05, 60}, "duration");
    return launch;
}

/// Where the pixels start that cover a length, and how many there are. A length of whole pixels is taken to be a
/// texture's, whose own pixels are kept. Any other starts on the screen's pixels.
std::pair<float, int> pixels_across(float first, float end, float pixel_size) {
    constexpr float rounding = 0.01F;
    const float pixels = std::max((end - first) / pixel_size, 0.0F);
    check_range(pixels, {0, max_sprite_side}, "the sprite's width or height, in pixels");
    if (std::abs(pixels - std::round(pixels)) < rounding) return {first, round_to_int(pixels)};
    const float start = std::floor(first / pixel_size) * pixel_size;
    return {start, floor_to_int(pixels + saturate((first - start) / pixel_size)) + 1};
}

/// From the coordinates that a terrain is drawn in to its cells.
Placement to_cells_of(const Sandbox& terrain) {
    if (terrain.scene().depth() > 0) throw Error{"grains cannot land in a box"};
    const sf::Transform& transform = terrain.getTransform();
    const sf::Vector2f across = transform.transformPoint({1, 0}) - transform.transformPoint({0, 0});
    const sf::Vector2f corner = transform.transformPoint({0, 0});
    const sf::Vector2f scale = terrain.getScale();
    const bool upright = across.x > 0 && across.y == 0 && std::min(scale.x, scale.y) > 1e-6F;
    if (!upright || !std::isfinite(corner.x + corner.y + scale.x + scale.y))
        throw Error{"grains cannot land in a terrain that is turned, mirrored or of no size"};
    return Placement{{scale.x, scale.y}, {corner.x, corner.y}}.inverse();
}

Colour srgb_of_linear(Colour colour) {
    const auto encoded = [](std::uint8_t level) {
        const float light = static_cast<float>(level) / 255;
        return to_channel(255 * (light < 0.0031308F ? 12.92F * light : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F));
    };
    return {encoded(colour.r), encoded(colour.g), encoded(colour.b), colour.a};
}

}  // namespace

struct Debris::State {
    struct Sprite {
        Dissolve sand;
        Placement placement;  ///< from its pixels to the coordinates that it is drawn in
    };

    /// Forgets the sprites that are over. With the last of them goes the memory that they shared, but for
    /// the render texture, which is slow to make again.
    void sweep() {
        const std::size_t ended = std::erase_if(sprites, [](const Sprite& sprite) { return sprite.sand.finished(); });
        if (ended == 0 || !sprites.empty()) return;
        scratch = {};
        sheet = {};
    }

    void draw(const Dissolve::Layer& layer, sf::RenderTarget& target, sf::RenderStates states) {
        const Rect area = rect_of(layer.picture.size);
        if (area.empty()) return;
        states.transform *= to_transform(layer.placement);
        const Size largest{std::max(sheet.size().width, area.right), std::max(sheet.size().height, area.bottom)};
        const TextureFormat format{.alpha = alpha_for(states)};
        if (largest != sheet.size() || format != sheet.format()) sheet.reset(with_space_to_grow(largest), format);
        sheet.upload(layer.picture, area, {});
        sheet.draw(area, {}, target, states, PixelSheet::Filter::sharp);
    }

    static Size with_space_to_grow(Size size) {
        constexpr int step = 256;
        return {divide_up(size.width, step) * step, divide_up(size.height, step) * step};
    }

    std::uint64_t next_seed;
    std::vector<Sprite> sprites{};
    DrawableCopier copier{};
    Array2D<Colour> scratch{};
    PixelSheet sheet{};
    /// A copy holds the levels that its drawable sent to the screen. For an sRGB target those are linear, and must be
    /// encoded to become a scene's colours.
    bool copies_are_linear = false;
};

Debris::Debris(std::optional<std::uint64_t> seed)
    : state_{std::make_unique<State>(State{seed ? *seed : std::random_device{}()})} {}

Debris::Debris(Debris&& other) noexcept = default;
Debris& Debris::operator=(Debris&& other) noexcept = default;
Debris::~Debris() = default;

void Debris::dissolve(const sf::Drawable& drawable, const sf::FloatRect& area, const DissolveOptions& options) {
    const Dissolve::Launch launch = launch_for(options, state_->next_seed);
    const auto [corner, opposite] = corners_of(area);
    const auto [left, width] = pixels_across(corner.x, opposite.x, options.pixel_size);
    const auto [top, height] = pixels_across(corner.y, opposite.y, options.pixel_size);
    const Size size{width, height};
    if (rect_of(size).empty()) return;
    const Placement placement{{options.pixel_size, options.pixel_size}, {left, top}};
    Dissolve sand{state_->copier.copy(drawable, to_transform(placement.inverse()), size), launch};
    ++state_->next_seed;
    if (!sand.finished()) state_->sprites.push_back({std::move(sand), placement});
}

void Debris::update(sf::Time elapsed) {
    for (State::Sprite& sprite : state_->sprites) sprite.sand.update(to_seconds(elapsed));
    state_->sweep();
}

void Debris::update(sf::Time elapsed, Sandbox& terrain) {
    const Placement to_cells = to_cells_of(terrain);
    const SceneGround::Dye dye = state_->copies_are_linear ? srgb_of_linear : SceneGround::Dye{};
    for (State::Sprite& sprite : state_->sprites) {
        sprite.sand.update(to_seconds(elapsed), Dissolve::Landing{SceneInternals::world(terrain.scene()),
                                                                  to_cells.after(sprite.placement), dye});
    }
    state_->sweep();
}

std::size_t Debris::count() const {
    return state_->sprites.size();
}

void Debris::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    state_->copies_are_linear = encodes_srgb(target);
    for (const State::Sprite& sprite : state_->sprites) {
        sf::RenderStates own = states;
        own.transform *= to_transform(sprite.placement);
        // The view may be far larger than a picture should be.
        const int reach = std::min(PixelSheet::largest_side() / 2 - 256, 2 * max_sprite_side);
        const Rect view = overlap(area_in_view(target, own.transform), grown({}, reach));
        state_->draw(sprite.sand.standing(), target, own);
        state_->draw(sprite.sand.paint_loose(state_->scratch, view), target, own);
    }
}

}  // namespace sandglyph
