#include <sandglyph/soundtrack.hpp>

#include "grains/weather.hpp"
#include "playback/effect_internals.hpp"
#include "sound/voices.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace sandglyph {

namespace detail {

/// What the sand does at one moment. Amounts are fractions of all its grains, and rates are such fractions a second.
struct SandActivity {
    float breaking = 0;  ///< the rate at which grains come loose
    float clumping = 0;  ///< the rate at which they do so in clumps
    float falling = 0;
    float landing = 0;  ///< a rate
    float flying = 0;
    float arriving = 0;  ///< a rate
    float speed = 0;     ///< of the grains in the air, in heights of the picture a second
    float side = 0;      ///< where those grains are, from -1 on the left to 1
};

}  // namespace detail

using namespace detail;

namespace {

constexpr int steps_a_second = 60;
constexpr int samples_in_a_step = Soundtrack::sample_rate / steps_a_second;
constexpr auto activity_fields =
    std::to_array({&SandActivity::breaking, &SandActivity::clumping, &SandActivity::falling, &SandActivity::landing,
                   &SandActivity::flying, &SandActivity::arriving, &SandActivity::speed, &SandActivity::side});

SandActivity between(SandActivity from, const SandActivity& to, float fraction) {
    for (const auto field : activity_fields) from.*field = mix(from.*field, to.*field, fraction);
    return from;
}

std::vector<SandActivity> averaged(const std::vector<SandActivity>& steps, std::size_t radius) {
    std::vector<SandActivity> means(steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        float count = 0;
        for (std::size_t other = i - std::min(i, radius); other < std::min(steps.size(), i + radius + 1); ++other)
            means[i] = between(means[i], steps[other], 1 / ++count);
    }
    return means;
}

/// Where all the grains are, as fractions.
struct Shares {
    float standing = 0;
    float clumped = 0;
    float piled = 0;
};

SandActivity listen_to(Effect& effect, Shares& last) {
    const Playhead& film = EffectInternals::playhead(effect);
    const SandView sand = film.view();
    const GrainCounts counts = effect.counts();
    const auto share = [all = std::max<std::size_t>(1, counts.word + counts.air + counts.pile)](std::size_t grains) {
        return static_cast<float>(grains) / static_cast<float>(all);
    };
    const Shares now{share(counts.word), share(sand.clumps.count), share(counts.pile)};
    const Shares before = std::exchange(last, now);
    const auto rate = [](float from, float to) { return std::max(0.0F, to - from) * steps_a_second; };
    const bool builds = effect.phase() == Phase::reforming;
    SandActivity activity{
        .breaking = builds ? 0 : rate(now.standing, before.standing),
        .clumping = rate(before.clumped, now.clumped),
        .falling = share(sand.loose[0]->count + sand.clumps.count),
        .landing = builds || fades(film.shapes().options(effect.slide())) ? 0 : rate(before.piled, now.piled),
        .flying = share(sand.loose[1]->count),
        .arriving = builds ? rate(before.standing, now.standing) : 0};

    const Vec2 grid = to_vec2(film.shapes().grid().width, film.shapes().grid().height);
    const auto pace = static_cast<float>(film.pace());
    float heard = 0;
    for (const AirborneGrains* air : sand.loose) {
        for (std::size_t i = 0; i < air->count; i += 1 + air->count / 256) {
            ++heard;
            activity.speed = mix(activity.speed, pace * length_of({air->dx[i], air->dy[i]}) / grid.y, 1 / heard);
            activity.side = mix(activity.side, 2 * saturate(air->x[i] / grid.x) - 1, 1 / heard);
        }
    }
    return activity;
}

/// How a look sounds. It follows from the options, so that a tuned preset still sounds as it looks.
struct Character {
    explicit Character(const Options& options)
        : stone{std::max(options.cracks, options.clumps)},
          fire{options.heat},
          tiles{options.bevel > 0 ? 1.0F : 0},
          softness{options.surface == Surface::lumps ? 1.0F : 0},
          wind{saturate(std::abs(options.wind) / 500)} {}

    float stone;
    float fire;
    float tiles;
    float softness;
    float wind;
};

/// One ear's sound. The two ears have unrelated noise, which makes the sand sound wide.
class Ear {
public:
    Ear(Character character, Random random)
        : character_{character},
          pour_{random.fork(0)},
          ground_{random.fork(1)},
          air_{random.fork(2)},
          cracks_{random.fork(3), {mix(1500, 2600, character.fire), 2.5F, mix(0.014F, 0.004F, character.fire)}},
          thuds_{random.fork(4), {110, 2, 0.05F}},
          grit_{random.fork(5), grit_for(character, 5200)},
          taps_{random.fork(6), grit_for(character, 1100)} {}

    void start_step(const SandActivity& sand, bool starts_to_break) {
        const Character& look = character_;
        pour_.tune(mix(3200, 5600, saturate(sand.speed)) * mix(1, 0.4F, look.softness), 0.7F);
        ground_.tune(mix(420, 130, look.fire), 0.8F);
        air_.tune(mix(260, 1900, sand.speed / (sand.speed + 0.9F)), 1.5F);
        if (!starts_to_break) return;
        cracks_.knock(0.4F * look.stone);
        thuds_.knock(0.35F * look.stone);
    }

    float next(const SandActivity& sand) {
        const Character& look = character_;
        const float hard = mix(1, 0.3F, look.softness);
        const float fine = 1 - 0.85F * look.tiles;
        const float falling = std::sqrt(sand.falling);
        const float landing = std::sqrt(sand.landing);
        const float rush = sand.speed / (sand.speed + 0.5F);
        const float knocks = mix(2600, 90, look.tiles);
        return pour_.next(0.075F * fine * hard * (falling + 0.5F * std::sqrt(sand.flying) * rush)) +
               ground_.next(0.09F * fine * hard * landing + 0.13F * look.fire * (falling + std::sqrt(sand.flying))) +
               air_.next(rush * (0.25F * std::sqrt(sand.flying) +
                                 0.2F * std::max(look.wind, 0.6F * look.softness) * falling)) +
               cracks_.next(look.stone * (30 * sand.breaking + 260 * sand.clumping) + 90 * look.fire * falling,
                            0.22F * hard) +
               thuds_.next(28 * look.stone * sand.landing, 0.22F * hard) +
               grit_.next(knocks * (sand.breaking + sand.arriving), mix(0.09F, 0.16F, look.tiles) * hard) +
               taps_.next(knocks * sand.landing, mix(0.1F, 0.24F, look.tiles) * hard);
    }

private:
    /// Tiles ring, where grains only tick.
    static Patter::Timbre grit_for(Character look, float hertz) {
        return {hertz * mix(1, 0.55F, look.tiles + look.softness), mix(1.2F, 24, look.tiles),
                mix(0.0012F, 0.012F, look.tiles)};
    }

    Character character_;
    Hiss pour_;
    Hiss ground_;
    Hiss air_;
    Patter cracks_;
    Patter thuds_;
    Patter grit_;
    Patter taps_;
};

/// Rounds off the peaks, so that no sample passes -3 dB. A lossy encoder's overshoot then cannot clip either.
std::int16_t limited(float sample) {
    constexpr float ceiling = 0.7F;
    return static_cast<std::int16_t>(
        round_to_int(32767 * sample / std::sqrt(1 + sample * sample / (ceiling * ceiling))));
}

}  // namespace

struct Soundtrack::Score {
    std::map<std::size_t, Options> styles;  ///< by the step from which each is heard
    std::vector<SandActivity> activity;     ///< at even steps
};

Soundtrack::Soundtrack(Effect& effect, Seconds length, const std::function<void()>& on_poll)
    : length_{std::llround(length.count() * sample_rate)} {
    const ShapeSet& shapes = EffectInternals::playhead(effect).shapes();
    const Seconds last_moment = effect.duration() - Seconds{1e-6};
    effect.seek({});
    Score score;
    Shares shares;
    listen_to(effect, shares);
    for (std::int64_t step = 0; step <= length_ / samples_in_a_step + 1; ++step) {
        if (on_poll) on_poll();
        const std::size_t slide_before = effect.slide();
        effect.seek(std::min(Seconds{static_cast<double>(step) / steps_a_second}, last_moment));
        if (step == 0 || (shapes.has_styles() && effect.slide() != slide_before))
            score.styles.emplace(score.activity.size(), shapes.options(effect.slide()));
        score.activity.push_back(listen_to(effect, shares));
    }
    // A slowed film moves on only some of the steps, so each is averaged over a tick either way.
    const double steps_in_a_tick = steps_a_second / EffectInternals::playhead(effect).pace();
    score.activity = averaged(score.activity, static_cast<std::size_t>(std::ceil(steps_in_a_tick)));
    score_ = std::make_shared<Score>(std::move(score));
}

std::vector<std::int16_t> Soundtrack::samples() const {
    std::vector<std::int16_t> all;
    render([&](std::span<const std::int16_t> block) { all.insert(all.end(), block.begin(), block.end()); });
    return all;
}

void Soundtrack::render(const std::function<void(std::span<const std::int16_t>)>& take) const {
    constexpr float fade_samples = 0.03F * sample_rate;
    constexpr float faintest_break = 0.01F;
    std::vector<Ear> ears;
    std::vector<std::int16_t> block;
    bool has_broken = false;
    for (std::size_t step = 0; static_cast<std::int64_t>(step) * samples_in_a_step < length_; ++step) {
        if (const auto style = score_->styles.find(step); style != score_->styles.end()) {
            const Random random{style->second.seed + step, Stream::sound};
            ears = {{Character{style->second}, random.fork(0)}, {Character{style->second}, random.fork(1)}};
        }
        const SandActivity& sand = score_->activity[step];
        const bool starts_to_break = !has_broken && sand.breaking > faintest_break;
        has_broken = (has_broken || starts_to_break) && sand.arriving < faintest_break;
        for (Ear& ear : ears) ear.start_step(sand, starts_to_break);
        block.clear();
        const std::int64_t first = static_cast<std::int64_t>(step) * samples_in_a_step;
        for (std::int64_t sample = first; sample < std::min(first + samples_in_a_step, length_); ++sample) {
            const SandActivity now =
                between(sand, score_->activity[step + 1], static_cast<float>(sample - first) / samples_in_a_step);
            const float fade =
                smoothstep(saturate(static_cast<float>(std::min(sample, length_ - 1 - sample)) / fade_samples));
            block.push_back(limited(fade * (1 - 0.6F * now.side) * ears[0].next(now)));
            block.push_back(limited(fade * (1 + 0.6F * now.side) * ears[1].next(now)));
        }
        take(block);
    }
}

}  // namespace sandglyph
