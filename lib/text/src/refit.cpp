#include "refit.hpp"

#include "base/thread_pool.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::detail {
namespace {

bool needs_a_thread(Size canvas) {
    constexpr std::size_t max_pixels_at_once = 100'000;
    return has_threads && area_of(rect_of(canvas)) > max_pixels_at_once;
}

/// Takes an effect that is at one moment on to another.
void catch_up(Effect& effect, const Moment& reached, const Moment& now) {
    if (!now.cue.touched) return effect.seek(now.time);
    for (Seconds left = now.time - reached.time; left > Seconds{0}; left -= Effect::longest_update) effect.update(left);
}

}  // namespace

Moment::Moment(const Effect& effect) : time{effect.time()}, cue{EffectInternals::playhead(effect).cue()} {
    // A cycle's length differs a little between sizes, so whole cycles are left out, and an end stays an end.
    if (const auto cycles = static_cast<double>(effect.cycles_played()); !cue.touched && cycles > 0)
        time = effect.finished() ? Seconds::max() : time - cycles * effect.duration();
}

std::future<void> Refit::discard(Effect effect, Size canvas) {
    if (!needs_a_thread(canvas)) return {};
    return std::async(std::launch::async, [old = std::move(effect)]() mutable { const Effect freed = std::move(old); });
}

void Refit::start(Moment now) {
    const auto policy = needs_a_thread(waiting_->canvas) ? std::launch::async : std::launch::deferred;
    // The effect that is no longer wanted is freed on the thread too, and the first picture is painted there.
    work_ = std::async(policy, [recipe = *std::exchange(waiting_, {}), now, unwanted = std::move(work_)]() mutable {
        unwanted = {};
        Effect effect{recipe.shapes(), recipe.options};
        now.cue.touched ? EffectInternals::start_from(effect, now.cue, recipe.obstacles) : effect.seek(now.time);
        effect.draw();
        return effect;
    });
    aim_ = now;
    rounds_ = 0;
}

std::optional<Effect> Refit::poll(Moment now) {
    const auto busy = [&] { return work_.wait_for(Seconds{0}) == std::future_status::timeout; };
    if (waiting_ && !busy()) start(now);
    if (waiting_ || busy()) return std::nullopt;
    // On a machine that can hardly play it, the new effect would never catch up.
    constexpr int max_rounds = 6;
    constexpr Seconds few_ticks{0.05};
    if ((now.time >= aim_.time && now.time - aim_.time <= few_ticks) || ++rounds_ > max_rounds) return finish(now);
    work_ = std::async(std::launch::async, [effect = work_.get(), reached = std::exchange(aim_, now), now]() mutable {
        catch_up(effect, reached, now);
        return std::move(effect);
    });
    return std::nullopt;
}

Effect Refit::finish(Moment now) {
    if (waiting_) start(now);
    Effect effect = work_.get();
    catch_up(effect, aim_, now);
    return effect;
}

}  // namespace sandglyph::detail
