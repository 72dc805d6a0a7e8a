#include "playback/dissolve.hpp"

#include "base/noise.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"

namespace sandglyph::detail {
namespace {

/// Grains that have found no ground after so many seconds never will.
constexpr float longest_fall = 10;

DissolveStyle style_for(const Dissolve::Launch& launch) {
    DissolveStyle style = dissolve_styles.at(static_cast<std::size_t>(launch.kind));
    if (launch.role == Dissolve::Role::forming) {
        // Short flights from far above let a sprite build up. With long ones it would only come into focus.
        style.crossing = 0.7F;
        style.weight = 3 * std::abs(style.weight);
        style.wind *= 3;
        style.scatter *= 3;
    }
    if (launch.role == Dissolve::Role::screen) {
        // The front takes most of the time, so that the debris is a band and the next screen shows behind it.
        style.crossing = 0.72F;
        style.front_depth *= 0.4F;
        style.coarse_radius *= 1.4F;
        if (style.wake.a == 0) style.wake = {8, 4, 10, 215};
        // What falls comes from the foot of what stands, and so falls in front of the next screen.
        if (style.weight > 0) style.heading = {0, -1};
    }
    if (launch.role == Dissolve::Role::screen && launch.kind == DebrisKind::sand) {
        // The sand must outrun a front that comes down. In a dark screen's own colours, it would fall unseen.
        style.weight *= launch.heading.y > std::abs(launch.heading.x) / 2 ? 2.2F : 1.2F;
        style.flight = {{{244, 200, 130, 170}, {240, 194, 122, 215}, {232, 184, 114, 225}, {222, 172, 106, 230}}};
    }
    if (const float length = length_of(launch.heading); length > 0) style.heading = launch.heading / length;
    // The wind goes with a blow.
    if (launch.velocity != Vec2{} && launch.role == Dissolve::Role::dissolving) style.wind = -style.wind;
    return style;
}

/// How far a unit of acceleration has carried a grain against its drag. A unit of speed gives `age - drag * that`.
float pulled_by(float age, float drag) {
    return age * age / (2 + drag * age);
}

/// Bends the air in a wave each way. Two such bends fold a cloud into veils.
inline Vec2 swirled(Vec2 at, float amount, float frequency, float phase) {
    at.x += amount * sine(frequency * (0.62F * at.x + 0.78F * at.y) + phase);
    at.y += amount * sine(frequency * (0.93F * at.x - 0.36F * at.y) - 1.3F * phase);
    return at;
}

}  // namespace

Dissolve::Dissolve(const Array2D<Colour>& cells, const Launch& launch)
    : launch_{launch}, style_{style_for(launch)}, random_{launch.seed, Stream::release}, cells_{cells.bounds()} {
    const auto grain = static_cast<float>(launch.grain);
    const float forward = launch.role == Role::forming ? -1 : 1;
    side_ = std::sqrt(static_cast<float>(area_of(cells_)));
    reach_ = launch.role == Role::screen ? 0.3F * side_ : side_ * std::sqrt(std::sqrt(64 / (side_ * grain)));
    // Sand falls at one rate from every sprite, as the game's own things do. All else keeps in proportion.
    const bool falls_freely = launch.kind == DebrisKind::sand && launch.role == Role::dissolving;
    const float gravity = style_.weight * launch.gravity * (falls_freely ? 1 / grain : reach_ / 64);
    pull_ = Vec2{0, gravity * forward} - style_.heading * (style_.wind * reach_);
    // Grains leave with some speed, or they would linger and blur the front. A large sprite's need more to get clear.
    velocity_ = launch.velocity * (forward / grain) + pull_ * (falls_freely ? reach_ * grain / 700 : 0.09F);
    crossing_ = std::max(style_.crossing * launch.duration, launch.duration - longest_fall);
    lead_ = style_.front_depth * crossing_;
    life_ = launch.duration - crossing_;
    time_ = launch.role == Role::forming ? launch.duration : 0;
    spans_.reserve(area_of({0, 0, divide_up(cells_.right, span_length), cells_.bottom}));
    for (int y = 0; y < cells_.bottom; ++y) {
        for (int x = 0; x < cells_.right; x += span_length) spans_.push_back(span_at(cells, {x, y}));
    }
}

Dissolve::Span Dissolve::span_at(const Array2D<Colour>& cells, Point first) const {
    Span span{first};
    const auto row = cells.row(first.y, first.x, std::min(first.x + int{span_length}, cells_.right));
    std::memcpy(span.colour.data(), row.data(), row.size_bytes());
    span.has_grains = std::ranges::any_of(row, &Colour::a);
    const Vec2 size = to_vec2(cells_.right, cells_.bottom);
    const Vec2 slope = style_.heading / (std::abs(style_.heading.x) * size.x + std::abs(style_.heading.y) * size.y);
    // A sprite that forms is whole for a moment before it ends.
    const float start = lead_ + (launch_.role == Role::forming ? 0.04F * launch_.duration : 0);
    vectorised([&, first, size, slope, start] {
        for (std::size_t i = 0; i < span_length; ++i) {
            const Point cell{first.x + static_cast<int>(i), first.y};
            const Vec2 at = to_vec2(cell) / side_;
            const auto bites = [&](float across) { return noise(random_, across * at.x, across * at.y) / across; };
            // The front is straighter at both ends of its way, so that it starts at once and ends on time.
            const float way = saturate(0.5F + dot(to_vec2(cell) - size / 2, slope));
            const float stray = (bites(4) + 1.4F * bites(13) + 1.8F * bites(41)) * (0.1F + 1.4F * way * (1 - way));
            const float jitter = std::min(3 / side_, 0.09F) * signed_unit(random_.bits(cell.y, cell.x));
            span.release[i] = mix(start, crossing_, saturate(way + stray + jitter));
        }
    });
    span.earliest = std::ranges::min(span.release);
    span.latest = std::ranges::max(span.release);
    return span;
}

void Dissolve::update(float elapsed, const Landing& landing) {
    const float before = time_;
    time_ += launch_.role == Role::forming ? -elapsed : elapsed;
    const bool can_land = launch_.kind == DebrisKind::sand || launch_.kind == DebrisKind::snow;
    landing_ = landing && can_land && launch_.role == Role::dissolving && launch_.gravity > 0;
    landing_rate_ = 0;
    for (Span& span : spans_) {
        if (landing_ && is_active(span)) land(span, before, landing);
    }
}

void Dissolve::land(Span& span, float before, const Landing& landing) {
    const Grains from = grains_of(span, before);
    const Grains to = grains_of(span, time_);
    span.has_grains = time_ <= span.latest;
    for (std::size_t i = 0; i < span_length; ++i) {
        if (alpha_of(to.colour[i]) == 0) continue;
        // Where the fine grains fade, the coarse ones stand in for them.
        const float area = style_.fine_life < 1 ? 6 * to.radius[i] * to.radius[i] : 1;
        if (landing({from.x[i], from.y[i]}, {to.x[i], to.y[i]}, opaque(std::bit_cast<Colour>(to.colour[i])), area))
            span.colour[i] = 0;
        span.has_grains |= span.colour[i] != 0;
        if (span.colour[i] == 0) landing_rate_ += area / std::max(time_ - before, 0.001F);
    }
}

bool Dissolve::is_active(const Span& span) const {
    return span.has_grains && time_ > span.earliest - lead_ && time_ < span.latest + (landing_ ? longest_fall : life_);
}

bool Dissolve::finished() const {
    // Frames that add up to the duration may fall short of it by a rounding error.
    constexpr float rounding = 0.0001F;
    if (!landing_) return (launch_.role == Role::forming ? time_ : launch_.duration - time_) < rounding;
    return time_ > crossing_ && std::ranges::none_of(spans_, [&](const Span& span) { return is_active(span); });
}

// Grains come loose at an even rate as the front crosses, and each is then in the air for as long.
SandActivity Dissolve::activity() const {
    const bool forms = launch_.role == Role::forming;
    SandActivity activity{.landing = landing_rate_ / (side_ * side_), .speed = 0.5F, .time = Seconds{time_}};
    (forms ? activity.arriving : activity.breaking) = time_ < crossing_ ? 1 / crossing_ : 0;
    (forms ? activity.flying : activity.falling) = saturate(time_ / crossing_) - saturate((time_ - life_) / crossing_);
    activity.fire = launch_.kind == DebrisKind::embers ? 1 : 0;
    activity.wind = launch_.kind == DebrisKind::dust ? 1 : 0;
    activity.snow = launch_.kind == DebrisKind::snow ? 1 : 0;
    constexpr float side_as_loud_as_a_title = 400;
    return activity * saturate(side_ * static_cast<float>(launch_.grain) / side_as_loud_as_a_title);
}

Rect Dissolve::bounds() const {
    const float age = std::clamp(time_ - lead_, 0.0F, landing_ ? longest_fall : life_);
    const float pulled = 1.3F * pulled_by(age, style_.drag / 2);
    const float thrown = 1.3F * age - style_.drag / 2 * pulled;
    const float stray =
        reach_ * (1.5F * style_.swirl * saturate(age) + style_.scatter * thrown + style_.flutter + 0.25F);
    const float margin = age > 0 ? stray + 0.2F * length_of(velocity_) * thrown + 5 : 0;
    const auto past = [&](float velocity, float pull) {
        return round_positive(
            std::min(std::max(velocity, 0.0F) * thrown + std::max(pull, 0.0F) * pulled + margin, 1e6F));
    };
    return {-past(-velocity_.x, -pull_.x), -past(-velocity_.y, -pull_.y), cells_.right + past(velocity_.x, pull_.x),
            cells_.bottom + past(velocity_.y, pull_.y)};
}

Dissolve::Grains Dissolve::grains_of(const Span& span, float time) const {
    const float coarse_life = landing_ ? longest_fall : life_;
    const float fine_life = style_.fine_life < 1 ? style_.fine_life * life_ : coarse_life;
    // A small picture has few cells, so its coarse grains are smaller and more common.
    const float largest = std::min(style_.coarse_radius, 0.5F + side_ / 60);
    const float coarse_share = style_.coarse_share * (0.5F + 120 / side_);
    const float pouring = launch_.kind == DebrisKind::sand ? 1 : 0;
    const float frequency = 0.75F / reach_;
    const float seeded = 8 * unit(random_.bits(0));
    const float phase = seeded + 0.35F * time;
    Grains grains;
    const float shortest = 0.6F * style_.fine_life;
    vectorised([=, this, &span, &grains, ramp_life = life_] {
        Grains out;
        for (std::size_t i = 0; i < span_length; ++i) {
            const Point cell{span.first.x + static_cast<int>(i), span.first.y};
            const std::uint32_t bits = random_.bits(cell.x, cell.y);
            const auto luck = [&](unsigned byte) { return unit((byte < 4 ? bits : hash32(bits)) << (byte % 4 * 8)); };
            const bool coarse = luck(4) < coarse_share;
            const float life =
                coarse ? coarse_life * mix(0.6F, 1, luck(5)) : fine_life * mix(shortest, 1, luck(5) * luck(5));
            const float age = std::min(std::max(time - span.release[i], 0.0F), life);
            const float drag = style_.drag * (0.5F + luck(0));
            const float pulled = pulled_by(age, drag);
            const Vec2 speed = rotated(velocity_, {0.5F + 0.8F * luck(1), 0.25F * (luck(2) - luck(3))}) +
                               Vec2{luck(2) - luck(7), luck(3) - luck(1)} * (style_.scatter * reach_);
            Vec2 at = to_vec2(cell) + pull_ * (pulled * mix(0.5F, 1.3F, luck(6))) + speed * (age - drag * pulled);
            // Sand runs together into uneven streams, which are lit from the left.
            const float across = frequency * static_cast<float>(cell.x);
            const float streams = 3 * across + 0.15F * sine(1.13F * across + seeded);
            const float aside =
                pouring * smoothstep(0, 0.26F, age) * (streams - static_cast<float>(round_to_int(streams)));
            at.x -= aside * reach_ * (0.35F - 0.45F * luck(0) * luck(0) * luck(0));
            const float swirl = style_.swirl * reach_ * saturate(age) * saturate(0.3F + 3 * age);
            at = swirled(swirled(at, swirl, frequency, phase), 0.45F * swirl, 2.7F * frequency, -1.7F * phase);
            at.x += style_.flutter * reach_ * saturate(4 * age) * sine(age * (1 + luck(5)) + luck(7));
            out.x[i] = at.x;
            out.y[i] = at.y;
            out.radius[i] = coarse ? largest * mix(0.45F, 1, luck(1) * luck(1)) : 0;

            const std::uint32_t dye = colour_along(style_.flight, age / std::min(life, ramp_life));
            const float light = 1 + style_.roughness * (luck(7) - 0.6F) - 0.55F * aside;
            const float opacity = age > 0 ? saturate(3 * (1 - age / life)) : 0;
            out.colour[i] = with_alpha(shaded(blend(span.colour[i], dye, opacity_of(dye)), light, {255, 255, 255}),
                                       round_positive(opacity * static_cast<float>(alpha_of(span.colour[i]))));
        }
        grains = out;
    });
    return grains;
}

}  // namespace sandglyph::detail
