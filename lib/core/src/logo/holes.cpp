#include "base/pixels.hpp"
#include "logo/zones.hpp"

#include <climits>
#include <vector>

namespace sandglyph::detail {
namespace {

Rect bounds_of_region(std::span<const Point> region) {
    Rect bounds;
    for (const Point pixel : region) bounds = joined(bounds, rect_of(pixel));
    return bounds;
}

/// The area under the least concave curve that lies on or over some heights, which are one unit apart.
double area_under_hull(std::span<const int> heights) {
    std::vector<Point> hull;
    for (int x = 0; const int height : heights) {
        for (; hull.size() >= 2; hull.pop_back()) {
            const Point a = hull[hull.size() - 2];
            const Point b = hull.back();
            if (std::int64_t{b.y - a.y} * (x - a.x) > std::int64_t{height - a.y} * (b.x - a.x)) break;
        }
        hull.emplace_back(x++, height);
    }
    double area = (heights.front() + heights.back()) / 2.0;
    for (std::size_t i = 1; i < hull.size(); ++i)
        area += (hull[i].y + hull[i - 1].y) / 2.0 * (hull[i].x - hull[i - 1].x);
    return area;
}

/// The fraction of its convex hull that a connected region fills.
double solidity_of(std::span<const Point> region) {
    const Rect bounds = bounds_of_region(region);
    std::vector<int> rightward(static_cast<std::size_t>(bounds.height()), INT_MIN);
    std::vector<int> leftward = rightward;
    for (const Point pixel : region) {
        const auto row = static_cast<std::size_t>(pixel.y - bounds.top);
        rightward[row] = std::max(rightward[row], pixel.x + 1);
        leftward[row] = std::max(leftward[row], -pixel.x);
    }
    return static_cast<double>(region.size()) / (area_under_hull(rightward) + area_under_hull(leftward));
}

/// Whether a good part of a hole's rim is a slow fade and not an edge.
bool is_highlight(const Zones& picture, std::span<const Point> hole) {
    const int reach = edge_width(picture.zones.bounds()) + 1;
    std::int64_t rim = 0;
    std::int64_t fading = 0;
    for (const Point pixel : hole) {
        for (const Point step : sides_of({0, 0})) {
            const auto strength_at = [&](int steps) {
                return int{picture.strengths.value_or({pixel.x + steps * step.x, pixel.y + steps * step.y}, 0)};
            };
            if (strength_at(1) <= picture.faintest) continue;
            int beyond = 0;
            for (int steps = 1; steps <= reach; ++steps) beyond = std::max(beyond, strength_at(steps));
            ++rim;
            fading += beyond < picture.faintest + 32 && strength_at(-2) * 3 >= picture.faintest ? 1 : 0;
        }
    }
    return fading * 6 > rim;
}

struct Hole {
    std::vector<Point> pixels;
    bool highlight = false;
};

/// Whether a plate has letters or a drawing on it. The holes of a letter are few and convex.
bool has_paint(std::span<const Point> piece, std::span<const Hole> holes) {
    std::size_t open = 0;
    int sizeable = 0;
    bool drawn = false;
    for (const Hole& hole : holes) {
        if (!hole.highlight) open += hole.pixels.size();
        if (hole.pixels.size() < std::max<std::size_t>(6, piece.size() / 1000)) continue;
        ++sizeable;
        drawn = drawn || solidity_of(hole.pixels) < 0.72;
    }
    return (drawn || sizeable > 7) && open * 2 < piece.size();
}

/// Fills the holes of one piece that are paint, and returns how many pixels they had. `whole` is the logo's area.
std::size_t fill_piece(Array2D<Zone>& zones, std::span<const Point> piece, std::span<const Hole> holes,
                       std::size_t whole) {
    // A hole that is smaller than this is a glint, or is in a letter that stands on a highlight.
    std::size_t min_open = piece.size() / 4000;
    for (const Hole& hole : holes) {
        if (hole.highlight && hole.pixels.size() > piece.size() / 25) min_open = std::max(min_open, hole.pixels.size());
    }
    const bool is_plate = solidity_of(piece) > 0.86;
    const bool is_badge = is_plate && has_paint(piece, holes);
    // Pale paint on a plate is no gap. A bold letter is as solid as a plate, but is less of the logo.
    if (is_badge || (is_plate && piece.size() > whole / 3)) {
        for (const Point pixel : piece) zones[pixel] = zones[pixel] == Zone::gap ? Zone::logo : zones[pixel];
    }
    std::size_t filled = 0;
    for (const Hole& hole : holes) {
        if (!is_badge && !hole.highlight && hole.pixels.size() >= min_open) continue;
        for (const Point pixel : hole.pixels) zones[pixel] = Zone::logo;
        filled += hole.pixels.size();
    }
    return filled;
}

}  // namespace

bool fill_painted_holes(Zones& picture, const Background& background) {
    Array2D<Zone>& zones = picture.zones;
    const auto whole =
        zones.values().size() - static_cast<std::size_t>(std::ranges::count(zones.values(), Zone::outside));
    std::vector<Hole> all_holes;
    Array2D<int> hole_starting_at{zones.bounds(), -1};
    const auto is_hole = [&](Point pixel) { return zones[pixel] == Zone::hole; };
    for_each_region(zones.bounds(), is_hole, [&](std::span<const Point> hole) {
        hole_starting_at[hole.front()] = static_cast<int>(all_holes.size());
        all_holes.push_back({{hole.begin(), hole.end()}, is_highlight(picture, hole)});
    });

    // A smaller piece is a letter or a trade mark sign. White is a common paint, but a page's own colour is not.
    const std::size_t smallest_plate = std::max<std::size_t>(900, whole / (background.white() ? 12 : 4));
    std::size_t filled = 0;
    const auto is_inside = [&](Point pixel) { return zones[pixel] != Zone::outside; };
    for_each_region(zones.bounds(), is_inside, [&](std::span<const Point> piece) {
        if (piece.size() <= smallest_plate) return;
        std::vector<Hole> holes;
        for (const Point pixel : piece) {
            const int index = hole_starting_at[pixel];
            if (index >= 0) holes.push_back(std::move(all_holes[static_cast<std::size_t>(index)]));
        }
        filled += fill_piece(zones, piece, holes, whole);
    });
    return filled > whole / 50;
}

}  // namespace sandglyph::detail
