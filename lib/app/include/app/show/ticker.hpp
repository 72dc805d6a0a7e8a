#pragma once

#include "app/show/feeds.hpp"
#include "app/show/show.hpp"
#include "app/show/slide_picker.hpp"
#include "live_text.hpp"

namespace sandglyph::player {

/// Shows a feed. Each change starts a little early, so that the new text stands when it is due.
class Ticker final : public Show {
public:
    struct Behaviour {
        bool wanders = false;  ///< whether it moves every few minutes, against burn-in
        bool ends = false;     ///< whether the show is over soon after the feed's end
    };

    /// Throws Error if the options or the size cannot be used.
    Ticker(TextFeed feed, const Options& options, Size canvas, Behaviour behaviour, Warn warn);

    void update(Seconds elapsed) override { update(elapsed, std::chrono::system_clock::now()); }
    void update(Seconds elapsed, Time now);
    [[nodiscard]] Picture draw() override { return text_.word().draw(); }
    [[nodiscard]] Seconds idle_time() const override { return idle_time_; }
    [[nodiscard]] bool finished() const override { return finished_; }

private:
    void change_to(const std::string& text);

    TextFeed feed_;
    Behaviour behaviour_;
    Warn warn_;
    Options options_;
    detail::LiveText text_;
    SlidePicker picker_;
    detail::Vector position_;
    std::string shown_;
    Seconds time_in_position_{};
    Seconds idle_time_{};
    bool finished_ = false;
};

}  // namespace sandglyph::player
