#pragma once

#include "output/image.hpp"

#include <cstdint>

namespace player {

/// Rows of pixels from the top, with straight alpha.
using Frame = std::span<const sandglyph::Colour>;

/// The frames of something to export, made as they are asked for.
class Reel {
public:
    struct Facts {
        sandglyph::Size size;
        double fps = 1;
        std::int64_t frames = 1;
        bool loops = false;
        bool transparent = false;
    };

    Reel() = default;
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;
    virtual ~Reel() = default;

    [[nodiscard]] virtual Facts facts() const = 0;
    /// Valid until the next call. Going back may be slow.
    [[nodiscard]] virtual Frame frame(std::int64_t index) = 0;
    /// It may be cheaper than the facts are.
    [[nodiscard]] virtual bool has_frame(std::int64_t index) { return index < facts().frames; }
};

/// How many frames start within a time.
[[nodiscard]] inline std::int64_t frames_within(sandglyph::Seconds time, double fps) {
    return std::max<std::int64_t>(1, std::llround(std::ceil(time.count() * fps - 1e-6)));
}

/// One picture.
class Still final : public Reel {
public:
    Still(Image image, bool transparent) : image_{std::move(image)}, transparent_{transparent} {}

    [[nodiscard]] Facts facts() const override {
        return {.size = sandglyph::detail::size_of(image_.bounds()), .transparent = transparent_};
    }
    [[nodiscard]] Frame frame(std::int64_t /*index*/) override { return image_.values(); }

private:
    Image image_;
    bool transparent_;
};

}  // namespace player
