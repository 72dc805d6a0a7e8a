#pragma once

#include "output/reel.hpp"
#include "output/scene_image.hpp"

namespace player {

/// A scene's run, from where it stands.
class SceneReel final : public Reel {
public:
    static constexpr double steps_per_second = 60;
    static constexpr sandglyph::Seconds usual_length{10};

    /// Throws Error as SceneCamera does.
    SceneReel(const sandglyph::Scene& scene, const SceneFraming& framing, sandglyph::Seconds length, double fps)
        : start_{scene}, scene_{scene}, camera_{scene.size(), framing} {
        facts_ = {camera_.size(), fps, frames_within(length, fps), true, framing.background == sandglyph::transparent};
    }

    [[nodiscard]] Facts facts() const override { return facts_; }
    [[nodiscard]] Frame frame(std::int64_t index) override {
        return after(static_cast<std::uint64_t>(static_cast<double>(index) * steps_per_second / facts_.fps)).values();
    }

    [[nodiscard]] const Image& after(std::uint64_t steps) {
        if (steps < taken_) {
            scene_ = start_;
            taken_ = 0;
        }
        for (; taken_ < steps; ++taken_) scene_.step();
        return camera_.shoot(scene_);
    }

private:
    sandglyph::Scene start_;
    sandglyph::Scene scene_;
    SceneCamera camera_;
    Facts facts_;
    std::uint64_t taken_ = 0;
};

}  // namespace player
