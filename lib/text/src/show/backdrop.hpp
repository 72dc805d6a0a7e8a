#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/picture.hpp>
#include <sandglyph/text.hpp>

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// Scales and crops a picture to fill a canvas. What is transparent in it becomes black. Throws Error if the pixels do
/// not match the size.
[[nodiscard]] Array2D<Colour> covering(Size canvas, Size size, std::span<const Colour> pixels);

/// Lays pictures of sand over an opaque backdrop of the same size. It must be given every picture in turn.
class Compositor {
public:
    [[nodiscard]] Picture draw(const Picture& sand, std::span<const Colour> backdrop, bool backdrop_changed);

private:
    std::vector<Colour> pixels_;
    Rect whole_;
};

/// Logos without their backgrounds, by the pictures that they were cut from.
using CutOuts = std::map<std::shared_ptr<const Logo>, std::shared_ptr<const Logo>>;

/// Whether the slides are all logos, a preset's dark background would hide part of one, and a light one suits them
/// better. It is never so if that would change a background or a caption's colour that the user chose. The logos
/// that had to be cut out to tell are added to `cut_outs`.
[[nodiscard]] bool needs_paper(const std::vector<Slide>& slides, const Options& options, CutOuts& cut_outs);

/// Gives the options a light background, and text that can be read on it.
[[nodiscard]] Options on_paper(Options options);

}  // namespace sandglyph::detail
