#include "simulation/activity_meter.hpp"

#include "base/maths.hpp"

#include <array>

namespace sandglyph {
namespace {

using Activity = SandActivity;
constexpr std::array activity_amounts{&Activity::breaking, &Activity::clumping, &Activity::falling, &Activity::landing,
                                      &Activity::flying,   &Activity::arriving, &Activity::swell,   &Activity::hit};
constexpr std::array activity_qualities{&Activity::speed, &Activity::side, &Activity::stone, &Activity::fire,
                                        &Activity::tiles, &Activity::snow, &Activity::wind};

}  // namespace

SandActivity operator+(SandActivity a, const SandActivity& b) {
    float total = 0;
    float from_b = 0;
    for (const auto amount : activity_amounts) {
        a.*amount += b.*amount;
        total += a.*amount;
        from_b += b.*amount;
    }
    if (from_b == 0) return a;
    for (const auto quality : activity_qualities) a.*quality = detail::mix(a.*quality, b.*quality, from_b / total);
    a.time += b.time;
    return a;
}

SandActivity operator*(SandActivity activity, float factor) {
    // What cannot be heard is dropped, so that a fade ends in silence.
    constexpr float faintest = 1e-8F;
    for (const auto amount : activity_amounts)
        activity.*amount = activity.*amount * factor > faintest ? activity.*amount * factor : 0;
    return activity;
}

void detail::measure_activity(SandActivity& activity, GrainTally before, GrainTally now, std::size_t whole,
                              Seconds elapsed, Seconds smoothing) {
    const auto share = [&](std::size_t grains) {
        return static_cast<float>(grains) / static_cast<float>(std::max<std::size_t>(whole, 1));
    };
    const auto gain = [](std::size_t from, std::size_t to) { return to - std::min(from, to); };
    const auto per_second = static_cast<float>(1 / (elapsed + smoothing).count());
    const std::size_t landed = gain(before.landed, now.landed);
    activity = activity * static_cast<float>(smoothing / (elapsed + smoothing));
    // Only grains that pass through the air are heard, and not a text that is replaced at once.
    activity.breaking += per_second * share(std::min(gain(now.standing, before.standing), now.falling + landed));
    const std::size_t on_their_way = before.flying + gain(now.landed, before.landed);
    activity.arriving += per_second * share(std::min(gain(before.standing, now.standing), on_their_way));
    activity.clumping += per_second * share(gain(before.clumped, now.clumped));
    activity.landing += per_second * share(landed);
    activity.falling = share(now.falling);
    activity.flying = share(now.flying);
    activity.time += elapsed;
}

}  // namespace sandglyph
