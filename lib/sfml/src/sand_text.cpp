#include <sandglyph/sand_text.hpp>

#include "base/limits.hpp"
#include "images.hpp"
#include "options/option_table.hpp"
#include "phase_reporter.hpp"
#include "playback/effect_internals.hpp"
#include "sfml_versions.hpp"
#include "sizes.hpp"

#include <sandglyph/picture_texture.hpp>

#include <chrono>

namespace sandglyph {
namespace {

using namespace detail;

/// Makes the shapes for a canvas.
using ShapeSource = std::function<Sequence(Size, const Options&, const Warn&)>;

ShapeSource shapes_of(std::vector<Slide> slides) {
    return std::bind_front(sequence_from_slides, std::move(slides));
}

Seconds to_seconds(sf::Time time) {
    return std::chrono::microseconds{time.asMicroseconds()};
}

/// Rounds to an int within a million of 0. A NaN comes out at the negative limit, far from any canvas.
int nearest(float value) {
    constexpr float furthest = 1e6F;
    return round_to_int(std::fmin(std::fmax(value, -furthest), furthest));
}

Point nearest(sf::Vector2f point) {
    return {nearest(point.x), nearest(point.y)};
}

sf::FloatRect to_sfml(Rect area) {
    return sf::FloatRect{sf::IntRect{{area.left, area.top}, {area.width(), area.height()}}};
}

sf::Vector2f local_vector(const sf::Transformable& frame, sf::Vector2f vector) {
    return frame.getInverseTransform().transformPoint(vector) - frame.getInverseTransform().transformPoint({0, 0});
}

int local_length(const sf::Transformable& frame, float length) {
    const float local = length / std::sqrt(std::abs(frame.getScale().x * frame.getScale().y));
    return std::isfinite(local) ? nearest(local) : 0;
}

void seek_to_pile(Effect& effect) {
    const std::vector<PhaseSpan> phases = EffectInternals::playhead(effect).phases_of_transition();
    const auto piled = std::ranges::find(phases, Phase::piled, &PhaseSpan::phase);
    if (piled != phases.end()) effect.seek((piled->start + piled->end) / 2);
}

}  // namespace

namespace detail {

/// An effect on one canvas.
struct FittedEffect {
    FittedEffect(const ShapeSource& shapes, sf::Vector2u canvas, const Options& options)
        : FittedEffect{shapes, canvas, options, {}} {}

    sf::Vector2u size;
    int grain = 1;
    std::vector<std::string> warnings;
    Effect effect;

private:
    FittedEffect(const ShapeSource& shapes, sf::Vector2u canvas, const Options& options, std::vector<std::string> lines)
        : size{canvas},
          effect{shapes(to_size(canvas), options, [&](const std::string& line) { lines.push_back(line); }), options} {
        grain = EffectInternals::playhead(effect).playlist().grain();
        warnings = std::move(lines);
    }
};

}  // namespace detail

struct SandText::State {
    State(ShapeSource maker, sf::Vector2u size, Options chosen)
        : shapes{std::move(maker)}, options{std::move(chosen)}, fitted{shapes, size, options} {}

    ShapeSource shapes;
    Options options;
    FittedEffect fitted;
    PictureTexture texture;
    PhaseReporter phases;
    bool paused = false;
    float speed = 1;
    // A resize makes a new effect, which must be given these requests again.
    std::optional<float> requested_progress;
    bool crumble_requested = false;
    std::vector<Rect> obstacles;
};

SandText::SandText(std::unique_ptr<State> state) : state_{std::move(state)} {}

SandText::SandText(std::string_view text, sf::Vector2u size, const Options& options)
    : SandText{sequence({{std::string{text}}}, size, options)} {}

SandText::SandText(const sf::Image& logo, sf::Vector2u size, const Options& options) {
    const Array2D<Colour> pixels = pixels_of(logo);
    const auto own =
        std::make_shared<Logo>(Logo{to_size(logo.getSize()), {pixels.values().begin(), pixels.values().end()}});
    state_ = std::make_unique<State>(shapes_of({{.logo = own}}), size, options);
}

SandText SandText::sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options) {
    return SandText{std::make_unique<State>(shapes_of(std::move(slides)), size, options)};
}

SandText SandText::from_drawable(const sf::Drawable& drawable, const sf::FloatRect& area, const Options& options) {
    Options exact = options;
    exact.grain = options.grain.value_or(1);
    exact.threshold = 0;
    exact.texture = exact.specks = exact.relief = 0;
    const auto [corner, opposite] = corners_of(area);
    const Point extent = nearest(opposite - corner);
    check_canvas({extent.x, extent.y});
    const sf::Vector2u size = detail::to_sfml(Size{extent.x, extent.y});
    const auto pixels = std::make_shared<const Array2D<Colour>>(pixels_of(drawable, corner, size));
    const auto shapes = [pixels](Size canvas, const Options& sampling, const Warn& /*warn*/) {
        return Sequence{1, [=](std::size_t /*index*/) {
                            return Stencil{canvas, pixels->bounds(), pixels->values(), sampling};
                        }};
    };
    SandText sand{std::make_unique<State>(shapes, size, exact)};
    sand.setPosition(corner);
    return sand;
}

SandText::SandText(SandText&& other) noexcept = default;
SandText& SandText::operator=(SandText&& other) noexcept = default;
SandText::~SandText() = default;

void SandText::update(sf::Time elapsed) {
    State& state = *state_;
    state.phases.report_jump(state.fitted.effect);
    Seconds left = std::min(to_seconds(elapsed), Effect::longest_update) * static_cast<double>(state.speed);
    for (; left > Seconds{0} && !state.paused; left -= Effect::longest_update) {
        state.fitted.effect.update(left);
        state.phases.report_passing(state.fitted.effect);
    }
}

void SandText::play() {
    state_->paused = false;
}

void SandText::pause() {
    state_->paused = true;
}

void SandText::set_speed(float speed) {
    check_range(speed, {0, 16}, "speed");
    state_->speed = speed;
}

void SandText::seek(sf::Time time) {
    state_->fitted.effect.seek(to_seconds(time));
    state_->fitted.effect.set_obstacles(state_->obstacles);
    state_->requested_progress.reset();
    state_->crumble_requested = false;
}

void SandText::on_phase(std::function<void(Phase)> callback) {
    state_->phases.set_callback(std::move(callback));
}

void SandText::crumble() {
    state_->fitted.effect.crumble();
    state_->requested_progress.reset();
    state_->crumble_requested = true;
}

void SandText::reform() {
    state_->fitted.effect.reform();
    state_->requested_progress = 1;
    state_->crumble_requested = false;
}

void SandText::set_progress(float fraction) {
    if (state_->requested_progress == fraction) return;
    if (effect().time() == Seconds{0} && !state_->requested_progress) {
        seek_to_pile(state_->fitted.effect);
        state_->fitted.effect.set_obstacles(state_->obstacles);
    }
    state_->fitted.effect.reform(fraction);
    state_->requested_progress = fraction;
    state_->crumble_requested = false;
}

void SandText::set_text(std::string_view text) {
    Options same_grain = state_->options;
    same_grain.grain = state_->fitted.grain;
    ShapeSource shapes = shapes_of({{std::string{text}}});
    std::vector<std::string> lines;
    state_->fitted.effect.become(
        shapes(to_size(size()), same_grain, [&](const std::string& line) { lines.push_back(line); }));
    state_->fitted.warnings = std::move(lines);
    state_->shapes = std::move(shapes);
    if (std::exchange(state_->crumble_requested, false) || state_->requested_progress) state_->requested_progress = 1;
}

void SandText::blast(sf::Vector2f centre, float radius, float speed) {
    state_->fitted.effect.blast(nearest(getInverseTransform().transformPoint(centre)), local_length(*this, radius),
                                local_length(*this, speed));
}

void SandText::push(sf::Vector2f centre, float radius, sf::Vector2f velocity) {
    state_->fitted.effect.push(nearest(getInverseTransform().transformPoint(centre)), local_length(*this, radius),
                               nearest(local_vector(*this, velocity)));
}

void SandText::set_obstacles(const std::vector<sf::FloatRect>& areas) {
    state_->obstacles.clear();
    for (const sf::FloatRect& area : areas) {
        const auto [top_left, bottom_right] = corners_of(getInverseTransform().transformRect(area));
        state_->obstacles.push_back(
            {nearest(top_left.x), nearest(top_left.y), nearest(bottom_right.x), nearest(bottom_right.y)});
    }
    state_->fitted.effect.set_obstacles(state_->obstacles);
}

void SandText::set_obstacle_mask(const sf::Image& mask) {
    state_->obstacles = solid_parts(pixels_of(mask));
    state_->fitted.effect.set_obstacles(state_->obstacles);
}

void SandText::resize(sf::Vector2u size) {
    State& state = *state_;
    if (size == state.fitted.size) return;
    FittedEffect resized{state.shapes, size, state.options};
    Playhead& film = EffectInternals::playhead(resized.effect);
    if (!EffectInternals::is_on_film(effect())) {
        film.start_from(film.cue_of(effect().slide()));
        if (state.crumble_requested || state.requested_progress.value_or(1) < 1) seek_to_pile(resized.effect);
    } else if (const auto cycles = static_cast<double>(effect().cycles_played()); cycles > 0) {
        // A cycle's length differs a little between sizes, so whole cycles are left out, and an end stays an end.
        resized.effect.seek(effect().finished() ? Seconds::max() : effect().time() - cycles * effect().duration());
    } else {
        resized.effect.seek(effect().time());
    }
    resized.effect.set_obstacles(state.obstacles);
    if (state.crumble_requested) resized.effect.crumble();
    if (state.requested_progress) resized.effect.reform(*state.requested_progress);
    state.fitted = std::move(resized);
}

bool SandText::paused() const {
    return state_->paused;
}

bool SandText::finished() const {
    return effect().finished();
}

sf::Time SandText::duration() const {
    return sf::microseconds(std::chrono::ceil<std::chrono::microseconds>(effect().duration()).count());
}

sf::Vector2u SandText::size() const {
    return state_->fitted.size;
}

sf::FloatRect SandText::getLocalBounds() const {
    return to_sfml(rect_of(to_size(size())));
}

sf::FloatRect SandText::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

sf::FloatRect SandText::word_bounds() const {
    return getTransform().transformRect(to_sfml(effect().word_bounds()));
}

const Effect& SandText::effect() const {
    return state_->fitted.effect;
}

const std::vector<std::string>& SandText::warnings() const {
    return state_->fitted.warnings;
}

void SandText::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    state_->texture.draw(state_->fitted.effect.draw(), target, states);
}

}  // namespace sandglyph
