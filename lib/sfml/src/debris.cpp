#include <sandglyph/debris.hpp>

#include "base/limits.hpp"
#include "base/pixels.hpp"
#include "conversions.hpp"
#include "debris_renderer.hpp"
#include "ground/scene_ground.hpp"
#include "images.hpp"
#include "scene/internals.hpp"

#include <SFML/Graphics/Shape.hpp>
#include <SFML/Graphics/VertexArray.hpp>

#include <cmath>
#include <random>

namespace sandglyph {
namespace {

using namespace detail;

Dissolve::Launch launch_for(const DissolveOptions& options, float pixel_size) {
    if (std::isnan(options.velocity.x) || std::isnan(options.velocity.y) || std::isnan(options.gravity))
        throw Error{"a velocity or a gravity is not a number"};
    const auto in_pixels = [&](float units) { return std::clamp(units / pixel_size, -1e5F, 1e5F); };
    const Vec2 velocity{in_pixels(options.velocity.x), in_pixels(options.velocity.y)};
    return {.kind = options.kind,
            .heading = velocity,
            .velocity = velocity,
            .gravity = in_pixels(options.gravity),
            .duration = options.duration.asSeconds()};
}

/// Where the pixels start that cover a length, and how many there are. A length of whole pixels is taken to be a
/// texture's, whose own pixels are kept, unless it is a shape's. Any other starts on the screen's pixels.
std::pair<float, int> pixels_across(float first, float end, float pixel_size, bool is_shape) {
    constexpr float rounding = 0.01F;
    const float pixels = std::max((end - first) / pixel_size, 0.0F);
    if (!is_shape && std::abs(pixels - std::round(pixels)) < rounding) return {first, round_to_int(pixels)};
    const float start = std::floor(first / pixel_size) * pixel_size;
    return {start, floor_to_int(pixels + saturate((first - start) / pixel_size)) + 1};
}

/// A larger picture has both more grains and larger ones.
int grain_for_picture(Rect area) {
    return static_cast<int>(std::ceil(std::cbrt(static_cast<double>(area_of(area)) / 10'000)));
}

/// Takes the more opaque of two pixels for each cell, so that a thin line still gives grains.
Array2D<Colour> cells_of_picture(const Array2D<Colour>& pixels, int grain) {
    const Rect area = pixels.bounds();
    Array2D<Colour> cells{{0, 0, divide_up(area.width(), grain), divide_up(area.height(), grain)}};
    for_each_point(cells.bounds(), [&](Point cell) {
        const Point corner{area.left + cell.x * grain, area.top + cell.y * grain};
        const Colour middle = pixels.value_or({corner.x + grain / 2, corner.y + grain / 2}, transparent);
        cells[cell] = std::ranges::max(middle, pixels[corner], {}, &Colour::a);
    });
    return cells;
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
        /// From its cells to the coordinates that it is drawn in.
        [[nodiscard]] sf::Transform from_cells() const {
            const auto grain = static_cast<float>(sand.launch().grain);
            return sf::Transform{placement}.scale({grain, grain});
        }

        Handle handle;
        Dissolve sand;
        std::shared_ptr<sf::Texture> texture;
        sf::Transform placement;  ///< from its pixels to the coordinates that it is drawn in
        sf::Transform in_source;  ///< from its pixels to the local coordinates of what it was copied from
    };

    Handle start(const sf::Drawable& drawable, const sf::FloatRect& area, const DissolveOptions& options,
                 Dissolve::Role role) {
        check_corners(area);
        check_range(options.pixel_size, {0.0001, 10'000}, "pixel_size");
        const auto [corner, opposite] = corners_of(area);
        // What is larger than any screen is copied with larger pixels.
        const float side = std::max(opposite.x - corner.x, opposite.y - corner.y);
        const auto largest = static_cast<float>(std::min(PixelSheet::largest_side() - 128, 4096));
        const float pixel_size = side > largest * options.pixel_size ? 2 * side / largest : options.pixel_size;
        Dissolve::Launch launch = launch_for(options, pixel_size);
        if (launch.duration <= 0 || !std::isfinite(side + opposite.y - corner.y)) return {};
        const bool is_shape = dynamic_cast<const sf::Shape*>(&drawable) != nullptr;
        const auto [left, width] = pixels_across(corner.x, opposite.x, pixel_size, is_shape);
        const auto [top, height] = pixels_across(corner.y, opposite.y, pixel_size, is_shape);
        if (width == 0 || height == 0) return {};

        sf::Transform placement = sf::Transform{}.translate({left, top}).scale({pixel_size, pixel_size});
        Array2D<Colour> pixels = copier.copy(drawable, placement.getInverse(), {width, height});
        const Rect seen = visible_bounds(pixels, 0);
        if (seen.empty()) return {};
        if (seen != pixels.bounds()) pixels = cropped(pixels, seen);
        const auto texture = std::make_shared<sf::Texture>();
        if (!create_texture(*texture, to_sfml(size_of(seen)), false)) throw Error{"this display has no texture left"};
        update_texture(*texture, pixels.values(), rect_of(size_of(seen)));

        launch.role = role;
        launch.grain = grain_for_picture(seen);
        launch.seed = seed + started;
        placement.translate(to_sfml(Point{seen.left, seen.top}));
        const auto* const movable = dynamic_cast<const sf::Transformable*>(&drawable);
        sprites.push_back({Handle{++started}, Dissolve{cells_of_picture(pixels, launch.grain), launch}, texture,
                           placement, movable != nullptr ? movable->getInverseTransform() * placement : placement});
        return sprites.back().handle;
    }

    /// Returns null if the handle names no sprite that is forming.
    Sprite* find_forming(Handle handle) {
        const auto found = std::ranges::find(sprites, handle, &Sprite::handle);
        const bool forms = found != sprites.end() && found->sand.launch().role == Dissolve::Role::forming;
        return forms ? &*found : nullptr;
    }

    [[nodiscard]] Dissolve::Landing landing_for(const Sprite& sprite, Sandbox& terrain) const {
        // A position in cells is that of a cell's middle.
        const sf::Transform to_scene = sf::Transform{}.translate({-0.5F, -0.5F}) * terrain.getInverseTransform() *
                                       sprite.from_cells().translate({0.5F, 0.5F});
        const float* const matrix = to_scene.getMatrix();
        const float cell_area = std::abs(matrix[0] * matrix[5] - matrix[1] * matrix[4]);
        const float terrain_area = std::abs(terrain.getScale().x * terrain.getScale().y);
        if (terrain_area < 1e-12F || !std::isfinite(cell_area + matrix[12] + matrix[13])) return {};
        return [ground = SceneGround{SceneInternals::world(terrain.scene())}, to_scene, cell_area,
                linear = copies_are_linear](Vec2 from, Vec2 to, Colour colour, float area) mutable {
            const sf::Vector2f start = to_scene.transformPoint({from.x, from.y});
            const sf::Vector2f end = to_scene.transformPoint({to.x, to.y});
            return ground.land({start.x, start.y}, {end.x, end.y}, linear ? srgb_of_linear(colour) : colour,
                               area * cell_area);
        };
    }

    void update(sf::Time elapsed, Sandbox* terrain) {
        const float seconds = std::clamp(elapsed.asSeconds(), 0.0F, Dissolve::longest_update);
        for (Sprite& sprite : sprites)
            sprite.sand.update(seconds, terrain != nullptr ? landing_for(sprite, *terrain) : Dissolve::Landing{});
        const std::size_t ended = std::erase_if(sprites, [](const Sprite& sprite) { return sprite.sand.finished(); });
        // With the last sprite goes the memory that they shared, but for the render texture, which is slow to make.
        if (ended > 0 && sprites.empty()) renderer = {};
    }

    std::uint64_t seed;
    std::uint64_t started = 0;
    std::vector<Sprite> sprites{};
    DrawableCopier copier{};
    DebrisRenderer renderer{};
    /// For an sRGB target the copies' levels are linear, and must be encoded to become a scene's colours.
    bool copies_are_linear = false;
};

Debris::Debris(std::optional<std::uint64_t> seed)
    : state_{std::make_unique<State>(State{seed ? *seed : std::random_device{}()})} {}

Debris::Debris(Debris&& other) noexcept = default;
Debris& Debris::operator=(Debris&& other) noexcept = default;
Debris::~Debris() = default;

Debris::Handle Debris::dissolve(const sf::Drawable& drawable, const sf::FloatRect& area,
                                const DissolveOptions& options) {
    return state_->start(drawable, area, options, Dissolve::Role::dissolving);
}

Debris::Handle Debris::dissolve(Handle forming, const DissolveOptions& options) {
    const State::Sprite* const sprite = state_->find_forming(forming);
    if (sprite == nullptr) return {};
    Debris alone{0};
    alone.state_->sprites.push_back(*sprite);
    const Handle handle = dissolve(alone, options);
    cancel(forming);
    return handle;
}

Debris::Handle Debris::form(const sf::Drawable& drawable, const sf::FloatRect& area, const DissolveOptions& options) {
    return state_->start(drawable, area, options, Dissolve::Role::forming);
}

void Debris::follow(Handle forming, const sf::Transformable& sprite) {
    if (State::Sprite* const copy = state_->find_forming(forming))
        copy->placement = sprite.getTransform() * copy->in_source;
}

void Debris::cancel(Handle handle) {
    std::erase_if(state_->sprites, [&](const State::Sprite& sprite) { return sprite.handle == handle; });
}

void Debris::clear() {
    state_->sprites.clear();
}

void Debris::update(sf::Time elapsed) {
    state_->update(elapsed, nullptr);
}

void Debris::update(sf::Time elapsed, Sandbox& terrain) {
    if (terrain.scene().depth() > 0) throw Error{"grains cannot land in a box"};
    state_->update(elapsed, &terrain);
}

bool Debris::finished(Handle handle) const {
    return std::ranges::count(state_->sprites, handle, &State::Sprite::handle) == 0;
}

SandActivity Debris::activity() const {
    SandActivity sum;
    for (const State::Sprite& sprite : state_->sprites) sum = sum + sprite.sand.activity();
    return sum;
}

std::size_t Debris::count() const {
    return state_->sprites.size();
}

sf::FloatRect Debris::getLocalBounds() const {
    sf::VertexArray corners;
    for (const State::Sprite& sprite : state_->sprites) {
        const sf::FloatRect bounds = sprite.from_cells().transformRect(to_sfml(sprite.sand.bounds()));
        for (const sf::Vector2f corner : corners_of(bounds)) corners.append({corner});
    }
    return corners.getBounds();
}

void Debris::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    state_->copies_are_linear = encodes_srgb(target);
    for (State::Sprite& sprite : state_->sprites) {
        sf::RenderStates own = states;
        own.transform *= sprite.placement;
        state_->renderer.draw(sprite.sand, *sprite.texture, target, own, vertex_colour());
    }
}

}  // namespace sandglyph
