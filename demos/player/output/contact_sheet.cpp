#include "output/contact_sheet.hpp"

#include "base/maths.hpp"

#include <vector>

namespace player {
namespace {

using namespace sandglyph;
using namespace sandglyph::detail;

constexpr int longest_tile_side = 960;
constexpr int gap = 4;
constexpr Colour gap_colour{58, 56, 60};

/// The shares of a phase at which it is shown. They add up to an even number in every mode.
std::vector<double> shares_shown(Phase phase, bool whole_loop) {
    switch (phase) {
        case Phase::releasing: return {0.35, 0.65};
        case Phase::falling: return whole_loop ? std::vector{0.1} : std::vector{0.1, 0.4};
        case Phase::reforming: return whole_loop ? std::vector{0.34, 0.5, 0.68} : std::vector{0.26, 0.42, 0.56, 0.72};
        case Phase::formed:
        case Phase::piled: break;
    }
    return {0.5};
}

}  // namespace

Image contact_sheet(Effect& effect) {
    const std::vector<PhaseSpan> phases = effect.phases();
    const bool whole_loop = phases.back().phase == Phase::reforming;
    std::vector<Image> tiles;
    Image frame;
    for (const PhaseSpan span : phases) {
        for (const double share : shares_shown(span.phase, whole_loop)) {
            effect.seek(span.start + (span.end - span.start) * share);
            follow(frame, effect.draw());
            tiles.push_back(
                shrunk(frame, divide_up(std::max(frame.bounds().right, frame.bounds().bottom), longest_tile_side)));
        }
    }

    const Rect tile = tiles.front().bounds();
    const auto count = static_cast<int>(tiles.size());
    const int columns = tile.width() > tile.height() ? 2 : count / 2;
    const Size pitch{tile.width() + gap, tile.height() + gap};
    Image sheet{{0, 0, columns * pitch.width - gap, count / columns * pitch.height - gap}, gap_colour};
    for (int i = 0; i < count; ++i) {
        const Point corner{i % columns * pitch.width, i / columns * pitch.height};
        const Image& shown = tiles[static_cast<std::size_t>(i)];
        for_each_point(tile, [&](Point pixel) { sheet[{corner.x + pixel.x, corner.y + pixel.y}] = shown[pixel]; });
    }
    return sheet;
}

}  // namespace player
