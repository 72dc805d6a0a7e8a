#include "app/show/animation.hpp"

#include "app/base/draw_budgets.hpp"
#include "base/blend.hpp"
#include "show/backdrop.hpp"
#include "show/rebuilder.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {
namespace {

class FeedAnimation final : public Animation {
public:
    FeedAnimation(Show show, LiveFeed feed) : show_{std::move(show)}, feed_{std::move(feed)} {
        if (feed_.wanders) detail::ShowInternals::rebuilder(show_).playing().ticker->wander();
        show_.set_draw_budget(feed_.wanders ? screensaver_draw_budget : interactive_draw_budget);
    }

    void update(Seconds /*elapsed*/) override {
        show_.update(feed_.stopwatch() - show_.effect().time());
        if (feed_.warn) std::ranges::for_each(show_.warnings(), feed_.warn);
    }
    Picture draw() override { return show_.draw(); }
    [[nodiscard]] Seconds idle_time() const override { return show_.idle_time(); }
    [[nodiscard]] bool finished() const override { return feed_.ends && show_.finished(); }

private:
    Show show_;
    LiveFeed feed_;
};

class OverBackdrop final : public Animation {
public:
    OverBackdrop(AnimationPtr sand, std::unique_ptr<BackdropSource> backdrop)
        : sand_{std::move(sand)}, backdrop_{std::move(backdrop)} {}

    void update(Seconds elapsed) override {
        time_ += std::min(elapsed, Effect::longest_update);
        sand_->update(elapsed);
    }
    Picture draw() override {
        const Picture sand = sand_->draw();
        return compositor_.draw(sand, backdrop_->at(time_, sand.size).pixels(), backdrop_->moves());
    }
    [[nodiscard]] Seconds idle_time() const override { return backdrop_->moves() ? Seconds{0} : sand_->idle_time(); }
    [[nodiscard]] bool finished() const override { return sand_->finished(); }

private:
    AnimationPtr sand_;
    std::unique_ptr<BackdropSource> backdrop_;
    Seconds time_{};
    detail::Compositor compositor_;
};

class WithInset final : public Animation {
public:
    WithInset(AnimationPtr main, AnimationPtr inset) : main_{std::move(main)}, inset_{std::move(inset)} {}

    void update(Seconds elapsed) override {
        main_->update(elapsed);
        inset_->update(elapsed);
    }
    Picture draw() override {
        using namespace detail;
        const Picture main = main_->draw();
        const Picture inset = inset_->draw();
        const Point corner{0, main.size.height - inset.size.height};
        const Rect whole = rect_of(main.size);
        const Rect bottom = moved_by(rect_of(inset.size), corner);
        pixels_.resize(main.pixels.size());
        changed_.assign(main.changed.begin(), main.changed.end());
        for (const Rect area : inset.changed) changed_.push_back(moved_by(area, corner));
        for (const Rect area : changed_) {
            for (int y = area.top; y < area.bottom; ++y) {
                const std::size_t first = offset_in(whole, {area.left, y});
                std::copy_n(&main.pixels[first], area.width(), &pixels_[first]);
            }
            for_each_point(overlap(area, bottom), [&](Point pixel) {
                Colour* const shown = &pixels_[offset_in(whole, pixel)];
                store_bits(shown, over(bits_at(shown), bits_of(inset.pixels[offset_in(bottom, pixel)])));
            });
        }
        return {main.size, pixels_, changed_};
    }
    [[nodiscard]] Seconds idle_time() const override { return std::min(main_->idle_time(), inset_->idle_time()); }

private:
    AnimationPtr main_;
    AnimationPtr inset_;
    std::vector<Colour> pixels_;
    std::vector<Rect> changed_;
};

}  // namespace

AnimationPtr live_feed(Settings settings, Size canvas, ShowHost host, LiveFeed feed) {
    Show show = detail::ShowInternals::make(
        {detail::settings_source(std::move(host)), std::move(settings), canvas, feed.stopwatch()});
    return std::make_unique<FeedAnimation>(std::move(show), std::move(feed));
}

AnimationPtr over_backdrop(AnimationPtr sand, std::unique_ptr<BackdropSource> backdrop) {
    return std::make_unique<OverBackdrop>(std::move(sand), std::move(backdrop));
}

AnimationPtr with_inset(AnimationPtr main, AnimationPtr inset) {
    return std::make_unique<WithInset>(std::move(main), std::move(inset));
}

}  // namespace sandglyph::app
