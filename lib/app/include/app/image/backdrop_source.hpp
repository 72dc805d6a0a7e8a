#pragma once

#include "app/image/image.hpp"

#include <sandglyph/text.hpp>

#include <memory>
#include <utility>

namespace sandglyph::app {

/// A picture or a video that lies behind the sand.
class BackdropSource {
public:
    virtual ~BackdropSource() = default;

    /// The opaque picture for a moment, scaled and cropped to fill a size. It is valid until the next call. A video
    /// repeats, and is slow to go back or far ahead. Throws Error if it cannot be read.
    [[nodiscard]] virtual const Image& at(Seconds time, Size size) = 0;
    [[nodiscard]] virtual bool moves() const = 0;
};

/// What is transparent in the picture is black.
class StillBackdrop final : public BackdropSource {
public:
    explicit StillBackdrop(std::shared_ptr<const Logo> picture) : picture_{std::move(picture)} {}

    [[nodiscard]] const Image& at(Seconds time, Size size) override;
    [[nodiscard]] bool moves() const override { return false; }

private:
    std::shared_ptr<const Logo> picture_;
    Image fitted_;
};

}  // namespace sandglyph::app
