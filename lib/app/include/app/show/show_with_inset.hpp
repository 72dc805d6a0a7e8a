#pragma once

#include "app/show/animation.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace sandglyph::app {

/// Lays a small show that is transparent, such as a clock, over the foot of another of the same width.
class ShowWithInset final : public Animation {
public:
    ShowWithInset(std::unique_ptr<Animation> main, std::unique_ptr<Animation> inset)
        : main_{std::move(main)}, inset_{std::move(inset)} {}

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return std::min(main_->idle_time(), inset_->idle_time()); }

private:
    std::unique_ptr<Animation> main_;
    std::unique_ptr<Animation> inset_;
    std::vector<Colour> pixels_;
    std::vector<Rect> changed_;
};

}  // namespace sandglyph::app
