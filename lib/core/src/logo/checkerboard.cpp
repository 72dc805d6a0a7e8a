#include "base/pixels.hpp"
#include "logo/background.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {
namespace {

struct Checkerboard {
    Colour dark;
    Colour light;
    int cell = 0;  ///< pixels

    [[nodiscard]] int step() const { return light.g - dark.g; }
    [[nodiscard]] bool is_near(Colour tone, Colour colour) const {
        return Contrast{colour, tone}.strength() <= step() / 3 + 1;
    }
    /// Whether a colour is one of the tones or a mix of them, give or take the ringing of a JPEG.
    [[nodiscard]] bool spans(Colour colour) const {
        const int slack = 6 + step() / 6;
        return colour.g >= dark.g - slack && colour.g <= light.g + slack && chroma_of(colour) <= 16;
    }
};

/// Finds two greys that take turns at even distances along a line of pixels.
std::optional<Checkerboard> squares_along(const Array2D<Colour>& picture, Rect line) {
    std::vector<Colour> colours;
    for_each_point(line, [&](Point pixel) { colours.push_back(picture[pixel]); });
    std::vector<Colour> sorted = colours;
    std::ranges::sort(sorted, {}, &Colour::g);
    Checkerboard board{sorted[sorted.size() * 3 / 10], sorted[sorted.size() * 8 / 10]};
    // Black and white squares are a flag, and so are coloured ones.
    if (board.step() < 6 || board.step() > 110 || !board.spans(board.dark) || !board.spans(board.light)) return {};

    std::vector<int> runs{0};
    for (bool light = false; const Colour colour : colours) {
        if (board.is_near(light ? board.dark : board.light, colour)) {
            light = !light;
            runs.push_back(0);
        }
        ++runs.back();
    }
    std::ranges::sort(runs);
    board.cell = runs[runs.size() / 2];
    const std::ptrdiff_t even =
        std::ranges::count_if(runs, [&](int run) { return std::abs(run - board.cell) <= 1 + board.cell / 8; });
    if (board.cell < 3 || even < 3 || (even + 2) * board.cell * 10 < std::ssize(colours) * 8) return {};
    return board;
}

std::optional<Checkerboard> checkerboard_of(const Array2D<Colour>& picture) {
    const Rect ring = grown(picture.bounds(), -1);
    if (ring.empty()) return {};
    auto across = squares_along(picture, {ring.left, ring.top, ring.right, ring.top + 1});
    if (!across) across = squares_along(picture, {ring.left, ring.bottom - 1, ring.right, ring.bottom});
    auto down = squares_along(picture, {ring.left, ring.top, ring.left + 1, ring.bottom});
    if (!down) down = squares_along(picture, {ring.right - 1, ring.top, ring.right, ring.bottom});
    if (!across || !down || std::abs(across->cell - down->cell) > 1 + across->cell / 8) return {};
    return across;
}

}  // namespace

void flatten_checkerboard(Array2D<Colour>& picture) {
    const std::optional<Checkerboard> found = checkerboard_of(picture);
    if (!found) return;
    const Checkerboard board = *found;
    const auto could_be_board = [&](Point pixel) { return board.spans(picture[pixel]); };
    for_each_region(picture.bounds(), could_be_board, [&](std::span<const Point> region) {
        const auto shows = [&](Colour tone) {
            const auto has_tone = [&](Point pixel) { return board.is_near(tone, picture[pixel]); };
            return std::ranges::count_if(region, has_tone) * 6 > std::ssize(region);
        };
        // An area of several squares that lacks one of the tones belongs to the logo.
        const bool large = std::ssize(region) > std::int64_t{3} * board.cell * board.cell;
        if (large && !(shows(board.dark) && shows(board.light))) return;
        for (const Point pixel : region) picture[pixel] = board.light;
    });
}

}  // namespace sandglyph::detail
