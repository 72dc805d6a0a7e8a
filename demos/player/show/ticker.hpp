#pragma once

#include "live_text.hpp"
#include "show/feeds.hpp"
#include "show/itinerary.hpp"
#include "show/show.hpp"

namespace player {

/// Shows a feed. Each change starts a little early, so that the new text stands when it is due.
class Ticker final : public Show {
public:
    struct Habits {
        bool wanders = false;  ///< whether it moves every few minutes, against burn-in
        bool ends = false;     ///< whether the show is over soon after the feed's end
    };

    /// Throws Error if the options or the size cannot be used.
    Ticker(Feed feed, const sandglyph::Options& options, sandglyph::Size canvas, Habits habits, sandglyph::Warn warn);

    void update(sandglyph::Seconds elapsed) override { update(elapsed, std::chrono::system_clock::now()); }
    void update(sandglyph::Seconds elapsed, Time now);
    [[nodiscard]] sandglyph::Picture draw() override { return text_.word().draw(); }
    [[nodiscard]] sandglyph::Seconds rest() const override { return rest_; }
    [[nodiscard]] bool over() const override { return over_; }

private:
    void change_to(const std::string& text);

    Feed feed_;
    Habits habits_;
    sandglyph::Warn warn_;
    sandglyph::Options options_;
    sandglyph::detail::LiveText text_;
    Itinerary itinerary_;
    sandglyph::detail::Vector place_;
    std::string shown_;
    sandglyph::Seconds in_place_{};
    sandglyph::Seconds rest_{};
    bool over_ = false;
};

}  // namespace player
