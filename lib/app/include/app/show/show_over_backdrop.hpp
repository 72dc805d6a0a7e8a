#pragma once

#include "app/image/backdrop_source.hpp"
#include "app/show/animation.hpp"

#include <memory>

namespace sandglyph::detail {
class Compositor;
}

namespace sandglyph::app {

/// Lays a show that is transparent over a backdrop.
class ShowOverBackdrop final : public Animation {
public:
    ShowOverBackdrop(std::unique_ptr<Animation> sand, std::unique_ptr<BackdropSource> backdrop);
    ~ShowOverBackdrop() override;

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return backdrop_->moves() ? Seconds{0} : sand_->idle_time(); }
    [[nodiscard]] bool finished() const override { return sand_->finished(); }

private:
    std::unique_ptr<Animation> sand_;
    std::unique_ptr<BackdropSource> backdrop_;
    Seconds time_{};
    std::unique_ptr<detail::Compositor> compositor_;
};

}  // namespace sandglyph::app
