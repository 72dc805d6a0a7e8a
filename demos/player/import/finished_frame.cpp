#include "import/finished_frame.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

constexpr Seconds shortest_rest{0.3};

/// The difference between two colours, on whichever background shows it better.
int visible_difference(Colour a, Colour b) {
    const auto channel = [&](int first, int second) { return std::abs(first * a.a - second * b.a) / 255; };
    return std::max({channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), std::abs(a.a - b.a)});
}

}  // namespace

void FinishedFrame::add(const app::Image& frame, Seconds duration) {
    constexpr int noise = 6;
    const app::Image small = app::shrunk(frame, side);
    Sample sample{.ink = {}, .rest = duration};
    detail::for_each_point(small.bounds(), [&](Point at) {
        const auto contrast_with = [&](Point other) {
            return std::max(0, visible_difference(small[at], small[other]) - noise);
        };
        sample.ink.push_back(static_cast<std::uint8_t>(contrast_with({0, 0})));
        sample.total_ink += sample.ink.back();
        sample.edges += contrast_with({std::max(at.x - 1, 0), at.y}) + contrast_with({at.x, std::max(at.y - 1, 0)});
    });
    // A film that was made into a GIF repeats its frames, and does not hold them.
    if (!samples_.empty() &&
        sample.ink_shared_with(samples_.back()) >= 0.99 * std::max(sample.total_ink, samples_.back().total_ink))
        sample.rest += samples_.back().rest;
    samples_.push_back(std::move(sample));
}

double FinishedFrame::Sample::ink_shared_with(const Sample& other) const {
    double shared = 0;
    for (std::size_t i = 0; i < std::min(ink.size(), other.ink.size()); ++i) shared += std::min(ink[i], other.ink[i]);
    return shared;
}

// Edges count as well as ink, since lettering may be cut out of a plate that came first.
bool FinishedFrame::Sample::is_remnant_of(const Sample& earlier) const {
    const double fullness = std::sqrt(total_ink * edges);
    const double earlier_fullness = std::sqrt(earlier.total_ink * earlier.edges);
    const bool is_inside = ink_shared_with(earlier) >= 0.9 * total_ink;
    return fullness < earlier_fullness * (is_inside ? 1 : 0.2);
}

std::size_t FinishedFrame::index() const {
    const auto look_back = [&](Seconds min_rest) {
        std::size_t best = samples_.size() - 1;
        for (std::size_t i = best; i-- > 0;) {
            if (samples_[i].rest >= min_rest && samples_[best].is_remnant_of(samples_[i])) best = i;
        }
        return best;
    };
    const std::size_t resting = look_back(shortest_rest);
    const bool shows = samples_[resting].edges > 0.1 * std::ranges::max_element(samples_, {}, &Sample::edges)->edges;
    return shows && samples_[resting].rest >= shortest_rest ? resting : look_back(Seconds{0});
}

}  // namespace sandglyph::player
