#include "show/rebuilder.hpp"

#include "base/thread_pool.hpp"
#include "grains/stencil_internals.hpp"
#include "options/option_table.hpp"
#include "simulation/direction.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sandglyph::detail {
namespace {

bool is_worth_a_thread(Size canvas) {
    constexpr std::size_t max_pixels_at_once = 100'000;
    return area_of(rect_of(canvas)) > max_pixels_at_once;
}

/// Work that gets no thread is done when its result is asked for.
std::launch policy_for(bool wants_a_thread) {
    return has_threads && wants_a_thread ? std::launch::async : std::launch::deferred;
}

Effect effect_of(const Film& film, DepthPainterMaker make_deep) {
    return EffectInternals::styled(film.shapes, film.look.options, film.look.styles, make_deep);
}

}  // namespace

Rebuilder::Build Rebuilder::build_of(ShowRequest request, std::optional<Film> film) {
    if (!film) film = request.fit();
    std::unique_ptr<Ticker> ticker = film->make_ticker ? film->make_ticker(request.feed_time) : nullptr;
    Effect effect = ticker ? ticker->start(request.feed_time) : effect_of(*film, request.source->depth_painter_maker());
    return {std::move(request), std::move(*film), std::move(ticker), std::move(effect)};
}

Rebuilder::Rebuilder(ShowRequest request, std::optional<Film> film)
    : wanted_{request}, playing_{build_of(std::move(request), std::move(film))} {
    reset_warnings(playing_.film);
}

void Rebuilder::reset_warnings(const Film& film) {
    warnings_ = film.warnings;
    failure_.clear();
    add_feed_warnings();
}

void Rebuilder::add_feed_warnings() {
    // A watched file may bring a new one with every change, for days.
    constexpr std::size_t max_warnings = 100;
    if (!playing_.ticker) return;
    for (std::string& line : playing_.ticker->take_warnings()) {
        if (warnings_.size() < max_warnings && std::ranges::count(warnings_, line) == 0)
            warnings_.push_back(std::move(line));
    }
}

void Rebuilder::update_feed(Seconds elapsed) {
    playing_.ticker->update(playing_.effect, elapsed);
    add_feed_warnings();
}

void Rebuilder::order(Job job) {
    if (!job.request.settings.feed) check_times(job.request.settings.options, job.request.settings.slides.size());
    wanted_bounds_.reset();
    if (job.film) wanted_bounds_ = job.film->is_blank ? Rect{} : pixel_bounds(job.film->shapes.stencil(0));
    reset_warnings(job.film ? *job.film : playing_.film);
    wanted_ = job.request;
    waiting_ = std::move(job);
    poll();
    if (failure_.empty()) return;
    const std::string cause = failure_;
    reset_warnings(playing_.film);
    throw Error{cause};
}

void Rebuilder::change_options(ShowRequest request) {
    assert(request.source == wanted_.source && request.canvas == wanted_.canvas);
    const Options& options = request.settings.options;
    check_options(options);
    if (request.settings.feed) {
        if (request.settings != wanted_.settings) order({request, request.fit()});
        return;
    }
    check_times(options, request.settings.slides.size());
    const EnumSet<EffectPart> stale = invalidated_by(wanted_.settings.options, options);
    const bool needs_effect = stale.contains(EffectPart::effect);
    if (!needs_effect && !stale.contains(EffectPart::stencils)) {
        // During a build, the new effect is given them as it is swapped in.
        if (!busy()) set_look(request);
        wanted_ = std::move(request);
        return;
    }
    Film film = request.fit();
    if (needs_effect || busy() || film.shapes.stencil(0).grain() != playhead().shapes().grain())
        return order({std::move(request), std::move(film)});
    EffectInternals::restyle(playing_.effect, film.shapes, film.look.options, film.look.styles);
    reset_warnings(film);
    playing_.film = std::move(film);
    playing_.request = wanted_ = std::move(request);
}

void Rebuilder::set_look(const ShowRequest& request) {
    FilmLook look = request.source->look_of(request.settings, playing_.film);
    if (look.styles.empty()) {
        playing_.effect.set_options(look.options);
    } else if (look != playing_.film.look) {
        EffectInternals::restyle(playing_.effect, playing_.film.shapes, look.options, look.styles);
    }
    playing_.film.look = std::move(look);
    playing_.request = request;
}

void Rebuilder::become(ShowRequest request) {
    if (finish().ticker) return order({request, request.fit(), Keep::nothing});
    ShowRequest same_grain = request;
    same_grain.settings.options.grain = EffectInternals::playhead(finish().effect).shapes().grain();
    Film film = same_grain.fit();
    // Nobody should wait for sand that cannot be seen to crumble.
    const GrainCounts counts = playing_.effect.counts();
    if (playing_.film.is_blank && counts.word + counts.air <= playing_.film.shapes.stencil(0).grain_count())
        EffectInternals::playhead(playing_.effect).touch().collapse();
    playing_.effect.become(film.shapes);
    reset_warnings(film);
    playing_.film = std::move(film);
    set_look(request);
    wanted_ = std::move(request);
}

void Rebuilder::set_progress(float fraction) {
    // A loading screen calls this on every frame, and so must not wait.
    const auto reform = playhead().machine().progress().position.reform;
    if (!reform || !reform->hurried) finish();
    playing_.effect.set_progress(fraction);
    if (busy()) progress_ = fraction;
}

void Rebuilder::set_obstacles(std::vector<Rect> areas) {
    obstacles_ = std::move(areas);
    if (!busy()) playing_.effect.set_obstacles(obstacles_);
}

void Rebuilder::seek(Seconds time) {
    Build& build = finish();
    build.ticker ? build.ticker->seek(build.effect, time) : build.effect.seek(time);
    add_feed_warnings();
    playing_.effect.set_obstacles(obstacles_);
}

Rect Rebuilder::word_bounds() {
    if (busy() && wanted_bounds_ && playing_.effect.slide() == 0) return *wanted_bounds_;
    return finish().film.is_blank ? Rect{} : playing_.effect.word_bounds();
}

Rebuilder::Build& Rebuilder::poll() {
    while (busy()) {
        if (!work_.valid()) start();
        if (work_.wait_for(Seconds{0}) == std::future_status::timeout) break;
        collect(true);
    }
    return playing_;
}

Rebuilder::Build& Rebuilder::finish() {
    while (busy()) {
        if (!work_.valid()) start();
        collect(false);
    }
    return playing_;
}

Rebuilder::Moment Rebuilder::now(Keep keep) const {
    const Effect& effect = playing_.effect;
    Moment moment{effect.time(), playhead().cue(), keep};
    // A cycle's length differs a little between sizes, so whole cycles are left out, and an end stays an end.
    const auto cycles = static_cast<double>(effect.cycles_played());
    if (moment.is_a_time() && cycles > 0)
        moment.time = effect.finished() ? Seconds::max() : moment.time - cycles * effect.duration();
    return moment;
}

void Rebuilder::go_to(Build& build, const Moment& moment, std::span<const Rect> obstacles) {
    // A feed has been started at its time.
    if (moment.keep == Keep::nothing || build.ticker) return;
    Effect& effect = build.effect;
    moment.is_a_time() ? effect.seek(moment.time) : EffectInternals::playhead(effect).start_from(moment.cue, obstacles);
}

void Rebuilder::catch_up(Build& build, const Moment& reached, const Moment& now, std::span<const Rect> obstacles) {
    if (now.keep == Keep::nothing) return;
    const Seconds played = now.time - reached.time;
    if (build.ticker) return build.ticker->update(build.effect, std::max(played, Seconds{0}));
    Effect& effect = build.effect;
    const bool is_on_film = !reached.cue.touched && !now.cue.touched;
    if (reached.cue.touched && now.cue.touched) {
        for (Seconds left = played; left > Seconds{0}; left -= Effect::longest_update) effect.update(left);
    } else if (now.keep == Keep::phase && is_on_film && played >= Seconds{0} && played < Seconds{1}) {
        effect.seek(effect.time() + played);
    } else {
        go_to(build, now, obstacles);
    }
}

void Rebuilder::start() {
    assert(waiting_ && !work_.valid());
    Job job = std::move(*waiting_);
    waiting_.reset();
    const bool same_count = job.request.settings.slides.size() == playing_.request.settings.slides.size();
    Keep keep = job.keep == Keep::time && !same_count ? Keep::nothing : job.keep;
    // A feed goes on whatever else changes, and has no moment in common with anything else.
    const bool same_feed = job.request.settings.feed == playing_.request.settings.feed;
    if (!same_feed || playing_.ticker) keep = same_feed ? Keep::time : Keep::nothing;
    aim_ = now(keep);
    job.request.feed_time = keep == Keep::nothing ? Seconds{0} : aim_.time;
    rounds_ = 0;
    const auto policy = policy_for(job.prepare || is_worth_a_thread(job.request.canvas));
    work_ = std::async(policy, [job = std::move(job), aim = aim_, obstacles = obstacles_]() mutable {
        Build build = build_of(std::move(job.request), std::move(job.film));
        go_to(build, aim, obstacles);
        if (job.prepare) job.prepare(build.effect);
        // The first picture takes the longest, so it is painted here too.
        build.effect.draw();
        return build;
    });
}

void Rebuilder::collect(bool may_go_on) {
    // On a machine that can hardly play it, the new effect would never catch up.
    constexpr int max_rounds = 6;
    constexpr Seconds few_ticks{0.05};
    try {
        Build build = work_.get();
        const Moment reached = aim_;
        aim_ = now(reached.keep);
        const bool lags = aim_.time < reached.time || aim_.time - reached.time > few_ticks;
        if (has_threads && may_go_on && lags && aim_.keep == Keep::time && rounds_ < max_rounds) {
            ++rounds_;
            work_ = std::async(std::launch::async,
                               [build = std::move(build), reached, aim = aim_, obstacles = obstacles_]() mutable {
                                   catch_up(build, reached, aim, obstacles);
                                   return std::move(build);
                               });
            return;
        }
        catch_up(build, reached, aim_, obstacles_);
        swap_in(std::move(build));
    } catch (const std::exception& error) {
        if (waiting_) return;  // Only the last order's failure matters.
        wanted_ = playing_.request;
        reset_warnings(playing_.film);
        failure_ = error.what();
        warnings_.push_back(failure_);
    }
    playing_.effect.set_obstacles(obstacles_);
    if (progress_) playing_.effect.set_progress(*progress_);
    progress_.reset();
}

void Rebuilder::swap_in(Build build) {
    std::swap(playing_, build);
    EffectInternals::report_whole_picture(playing_.effect);
    // Freeing a large effect takes a frame's time too.
    if (has_threads && is_worth_a_thread(build.request.canvas)) {
        discarding_ =
            std::async(std::launch::async, [old = std::move(build)]() mutable { const Build freed = std::move(old); });
    }
    if (waiting_) return;
    reset_warnings(playing_.film);
    if (playing_.request.settings != wanted_.settings) set_look(wanted_);
}

}  // namespace sandglyph::detail
