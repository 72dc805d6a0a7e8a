#include "paint/veil.hpp"

#include "base/blend.hpp"
#include "base/lanes.hpp"

#include <cassert>

namespace sandglyph::detail {
namespace {

constexpr float min_visible = 0.002F;

/// Blends a vector of pixels toward a colour, and steps their weights on to the next row's.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void veil_pixels(Colour* pixels, const Lanes& ink, std::uint32_t* weights,
                                         const std::uint32_t* rises) {
    const Lanes weight{weights};
    Lanes{pixels}.blended(ink, weight).store(pixels);
    weight.plus_words(Lanes{rises}).store(weights);
}

}  // namespace

Veil::Veil(Grid grid)
    : grid_{grid},
      lattice_{grid.canvas},
      rows_{{-1, 0, lattice_.nodes.bounds().right + 1, 3}},
      strips_(static_cast<std::size_t>(lattice_.nodes.bounds().height())) {}

Rect Veil::open(Rect nodes, Damage& damage) {
    for (Rect& strip : strips_) {
        if (!strip.empty()) damage.add(grid_.cells_of(strip));
        strip = {};
    }
    lattice_.nodes.fill(open_, 0);
    open_ = overlap(nodes, lattice_.nodes.bounds());
    if (open_.empty()) open_ = {};
    return open_;
}

void Veil::blur(float across, float down) {
    assert(across <= 0.5F && down <= 0.5F);
    const Rect nodes = open_;
    rows_.fill(rows_.bounds(), 0);
    for (int y = nodes.top; y < nodes.bottom; ++y) {
        vectorised([=, row = &opacity()[{0, y}], below = &opacity()[{0, std::min(y + 1, nodes.bottom - 1)}],
                    above = &rows_[{0, y % 2}], copy = &rows_[{0, 1 - y % 2}], half = &rows_[{0, 2}]] {
            std::copy(row + nodes.left, row + nodes.right, copy + nodes.left);
            for (int x = nodes.left; x < nodes.right; ++x) half[x] = row[x] + down * (above[x] + below[x] - 2 * row[x]);
            for (int x = nodes.left; x < nodes.right; ++x)
                row[x] = half[x] + across * (half[x - 1] + half[x + 1] - 2 * half[x]);
        });
    }
}

void Veil::close(Colour colour, Damage& damage) {
    if (open_.empty()) return;
    colour_ = opaque(colour);
    const int step = spacing();
    for (int y = open_.top; y < open_.bottom; ++y) {
        Rect visible{open_.right, y, open_.left, y + 1};
        vectorised([&visible, nodes = open_, row = &opacity()[{0, y}]] {
            int first = nodes.right;
            int last = -1;
            for (int x = nodes.left; x < nodes.right; ++x) row[x] = row[x] > min_visible ? row[x] : 0;
            for (int x = nodes.left; x < nodes.right; ++x) {
                // The masks skip clear nodes without a branch, so that the loop is vectorised.
                const int shows = row[x] > 0 ? -1 : 0;
                first = std::min(first, (x & shows) | (nodes.right & ~shows));
                last = std::max(last, x | ~shows);
            }
            visible.left = first;
            visible.right = last + 1;
        });
        if (visible.empty()) continue;
        for (int row = std::max(y - 1, 0); row <= y; ++row) {
            const Rect pixels = overlap({(visible.left - 1) * step, row * step, visible.right * step, (row + 1) * step},
                                        rect_of(grid_.canvas));
            if (pixels.empty()) continue;
            Rect& strip = strips_[static_cast<std::size_t>(row)];
            strip = joined(strip, pixels);
            damage.add(grid_.cells_of(pixels));
        }
    }
}

void Veil::paint(Array2D<Colour>& pixels, Rect area) const {
    if (open_.empty()) return;
    with_best_instructions([this, &pixels, area](auto set) {
        for (int row = area.top / spacing(); row * spacing() < area.bottom; ++row) {
            const Rect strip = overlap(strips_[static_cast<std::size_t>(row)], area);
            for (int x = strip.left; x < strip.right && !strip.empty(); x += PixelRun::longest)
                paint_strip<decltype(set)>(pixels,
                                           {x, strip.top, std::min(x + PixelRun::longest, strip.right), strip.bottom});
        }
    });
}

// The opacity is sampled only along the rows of nodes, and stepped from one to the next in whole numbers.
template <typename Set>
SANDGLYPH_ALWAYS_INLINE void Veil::paint_strip(Array2D<Colour>& pixels, Rect area) const {
    const int step = spacing();
    const int top = area.top / step * step;
    std::array<PixelRun::Each<float>, 2> buffers;
    const float* above = lattice_.sample(buffers[0], {nullptr, area.left, top, area.width()}, 0);
    const float* below = lattice_.sample(buffers[1], {nullptr, area.left, top + step - 1, area.width()}, 0);
    if (above == nullptr && below == nullptr) return;
    static constexpr PixelRun::Each<float> clear{};
    above = above != nullptr ? above : clear.data();
    below = below != nullptr ? below : clear.data();

    // Each pixel is two words, and each word has its own copy of the weight, in 32768ths.
    using Lanes = ByteLanes<Set>;
    constexpr int at_once = Lanes::count / 4;
    const auto twice = [](int word) { return (static_cast<std::uint32_t>(word) & 0xffffU) * 0x10001U; };
    std::array<PixelRun::Each<std::uint32_t>, 2> weight_buffers;
    std::uint32_t* const weights = weight_buffers[0].data();
    std::uint32_t* const rises = weight_buffers[1].data();
    const int width = area.width();
    const float per_row = 1 / static_cast<float>(step - 1);
    for (int i = 0; i < width; ++i) {
        const auto rise = static_cast<int>(32767 * (below[i] - above[i]) * per_row);
        rises[i] = twice(rise);
        weights[i] = twice(static_cast<int>(32767 * above[i]) + rise * (area.top - top));
    }
    std::fill_n(weights + width, at_once, 0);
    std::fill_n(rises + width, at_once, 0);
    const Lanes ink = Lanes::repeating(bits_of(colour_));
    // The last vector of a row may reach past the area, where its weights are 0, but not past the picture.
    const int in_picture = std::min(width, pixels.bounds().right - area.left - at_once + 1);
    for (int y = area.top; y < area.bottom; ++y) {
        Colour* const row = &pixels[{area.left, y}];
        int x = 0;
        for (; x < in_picture; x += at_once) veil_pixels(row + x, ink, weights + x, rises + x);
        if (x >= width) continue;
        std::array<Colour, at_once> last{};
        std::copy(row + x, row + width, last.begin());
        veil_pixels(last.data(), ink, weights + x, rises + x);
        std::copy_n(last.begin(), width - x, row + x);
    }
}

}  // namespace sandglyph::detail
