#include "ui/show_loop.hpp"

#include "platform/console.hpp"
#include "platform/user.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace sandglyph::player {
namespace {

using Clock = std::chrono::steady_clock;
using Shows = std::vector<std::unique_ptr<app::Animation>>;

/// A request to stop is noticed within this time, even if its signal comes just before a sleep or to another thread.
constexpr Seconds longest_sleep{0.25};

/// A surface that is too small for its show stays black, since it may yet grow.
Shows shows_for(const Surfaces& surfaces, const MakeShow& make_show) {
    Shows shows;
    for (const Size size : surfaces.sizes()) {
        try {
            shows.push_back(make_show(size, shows.size()));
        } catch (const Error& error) {
            report_warning(error.what());
            shows.emplace_back();
        }
    }
    return shows;
}

}  // namespace

void run_shows(const DisplayTarget& target, const MakeShow& make_show, app::FramePacer pacer) {
    const std::unique_ptr<Surfaces> surfaces = open_surfaces(target);
    Shows shows = shows_for(*surfaces, make_show);
    auto updated = Clock::now();
    Seconds interval{0};
    Seconds last_work{0};
    while (!asked_to_stop) {
        const Surfaces::Event event = surfaces->wait(interval - (Clock::now() - updated));
        if (event == Surfaces::Event::ended) return;
        if (event == Surfaces::Event::rearranged) {
            shows.clear();
            shows = shows_for(*surfaces, make_show);
        } else if (Clock::now() - updated < interval) {
            continue;
        }
        const auto now = Clock::now();
        const Seconds elapsed = now - std::exchange(updated, now);
        const auto work_start = processor_time();
        interval = longest_sleep;
        for (std::size_t i = 0; i < shows.size(); ++i) {
            if (!shows[i]) continue;
            shows[i]->update(elapsed);
            if (shows[i]->finished()) return;
            surfaces->show(i, shows[i]->draw());
            interval = std::min(interval, shows[i]->idle_time());
        }
        const Seconds work = processor_time() - work_start;
        // Windows counts in ticks as long as a frame, which the pacer would take for rare slow frames.
        const Seconds mean_work = (work + last_work) / 2;
        last_work = work;
        // The interval is a little short of a frame, since a sleep is rounded up to whole milliseconds.
        interval = std::max(interval, pacer.interval_after(mean_work) - Seconds{0.0005});
    }
}

}  // namespace sandglyph::player
