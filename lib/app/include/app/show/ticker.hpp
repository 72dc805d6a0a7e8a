#pragma once

#include "app/show/animation.hpp"
#include "app/show/feeds.hpp"
#include "app/show/slide_picker.hpp"

#include <memory>

namespace sandglyph::detail {
class ChangingText;
}

namespace sandglyph::app {

/// Shows a feed. Each change starts a little early, so that the new text stands when it is due.
class Ticker final : public Animation {
public:
    struct Behaviour {
        bool wanders = false;  ///< whether the text moves every few minutes, against burn-in
        bool ends = false;     ///< whether the show is over soon after the feed's end
    };

    /// How long a feed's last text stands before a show that ends is over, unless the options have a hold.
    static constexpr Seconds last_hold{3};

    /// Throws Error if the options, the logo or the size cannot be used.
    Ticker(TextFeed feed, const Options& options, Size canvas, Behaviour behaviour, WallClock clock, Warn warn);
    ~Ticker() override;

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return idle_time_; }
    [[nodiscard]] bool finished() const override { return finished_; }

private:
    void change_to(const std::string& text, Time due);

    TextFeed feed_;
    Behaviour behaviour_;
    WallClock clock_;
    Warn warn_;
    Options options_;
    std::unique_ptr<detail::ChangingText> text_;
    SlidePicker picker_;
    Vec2 position_;
    std::string shown_;
    Seconds time_in_position_{};
    Seconds idle_time_{};
    bool finished_ = false;
};

}  // namespace sandglyph::app
