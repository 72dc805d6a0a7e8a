#include "grains/fracture.hpp"

#include "base/blend.hpp"
#include "base/noise.hpp"

#include <limits>

namespace sandglyph::detail {
namespace {

/// A Voronoi diagram with one site in each square of a lattice. Some neighbours are joined, so pieces differ in size.
class Pieces {
public:
    struct Found {
        std::size_t piece = 0;
        std::size_t neighbour = 0;
        float border_distance = 0;  ///< in cells
    };

    /// `side` is that of a square, in cells.
    Pieces(Rect cells, float side, Random random)
        : side_{side},
          random_{random},
          sites_{grown({square_of(cells.left), square_of(cells.top), square_of(cells.right), square_of(cells.bottom)},
                       3)} {
        for_each_point(sites_.bounds(), [&](Point square) {
            const std::uint32_t bits = random.bits(square.x, square.y);
            const Point before = (bits & 1U) != 0 ? Point{square.x - 1, square.y} : Point{square.x, square.y - 1};
            const bool joins = unit(hash32(bits)) < 0.42F && contains(sites_.bounds(), before);
            sites_[square] = {
                {static_cast<float>(square.x) + unit(bits), static_cast<float>(square.y) + unit(bits << 16U)},
                joins ? sites_[before].piece : offset_in(sites_.bounds(), square)};
        });
    }

    [[nodiscard]] std::size_t count() const { return sites_.values().size(); }

    [[nodiscard]] Found at(Point cell) const {
        const Vector plain{static_cast<float>(cell.x) / side_, static_cast<float>(cell.y) / side_};
        const Vector point{plain.x + 0.1F * noise(random_, 3.1F * plain.x, 3.1F * plain.y),
                           plain.y + 0.1F * noise(random_, -3.1F * plain.y, 3.1F * plain.x)};
        const Rect around = grown(rect_of(Point{floor_to_int(point.x), floor_to_int(point.y)}), 1);
        const auto squared_distance = [&](const Site& site) {
            const Vector away{site.position.x - point.x, site.position.y - point.y};
            return away.x * away.x + away.y * away.y;
        };
        const Site* nearest = &sites_[{around.left, around.top}];
        for_each_point(around, [&](Point square) {
            if (squared_distance(sites_[square]) < squared_distance(*nearest)) nearest = &sites_[square];
        });
        Found found{nearest->piece, nearest->piece, side_};
        for_each_point(around, [&](Point square) {
            const Site& other = sites_[square];
            if (other.piece == nearest->piece) return;
            const float apart =
                length_of({other.position.x - nearest->position.x, other.position.y - nearest->position.y});
            const float distance = side_ * (squared_distance(other) - squared_distance(*nearest)) / (2 * apart + 1e-6F);
            if (distance < found.border_distance) found = {nearest->piece, other.piece, distance};
        });
        return found;
    }

private:
    struct Site {
        Vector position;  ///< in squares
        std::size_t piece = 0;
    };

    [[nodiscard]] int square_of(int cell) const { return floor_to_int(static_cast<float>(cell) / side_); }

    float side_;
    Random random_;
    Array2D<Site> sites_;
};

/// A piece's cells, and when they would go one by one.
struct Piece {
    std::vector<PackedPoint> cells;
    std::vector<Tick> ticks;  ///< in rising order

    /// The tick on which it starts to go in earnest.
    [[nodiscard]] Tick start() const {
        return ticks.empty() ? std::numeric_limits<Tick>::max() : ticks[ticks.size() / 8];
    }
};

Vector centre_of_cells(std::span<const PackedPoint> cells) {
    Vector centre;
    for (float count = 0; const PackedPoint cell : cells) centre = mix(centre, to_vector(cell.unpacked()), 1 / ++count);
    return centre;
}

}  // namespace

Fracture::Fracture(const Stencil& stencil, const ReleaseOrder& order, float stroke, const Options& options) {
    const float point = point_size(stencil.grid());
    const float side = std::min(21 * point, 0.5F * stroke);
    if (side < 2.5F || options.cracks + options.clumps == 0) return;
    const Random random{options.seed, Stream::fracture};
    const Pieces diagram{stencil.bounds(), side, random};
    const float crack_width = std::max(0.62F, side * 0.055F);

    std::vector<Piece> pieces(diagram.count());
    std::vector<std::pair<Point, Pieces::Found>> borders;
    // The last tick keeps its grains, so that the release lasts as long as it would have.
    for (Tick tick = 0; tick + 1 < order.ticks(); ++tick) {
        for (const PackedPoint cell : order.due(tick)) {
            const Pieces::Found found = diagram.at(cell.unpacked());
            pieces[found.piece].cells.push_back(cell);
            pieces[found.piece].ticks.push_back(tick);
            if (found.border_distance < crack_width && options.cracks > 0) borders.emplace_back(cell.unpacked(), found);
        }
    }

    const float longest_lead = std::min(42.0F, 0.2F * static_cast<float>(order.ticks()));
    for (const auto& [cell, found] : borders) {
        // Smooth noise decides how far ahead a crack runs, so that cracks grow along their length.
        const Vector at{static_cast<float>(cell.x) / side, static_cast<float>(cell.y) / side};
        const float chance = unit(hash32(static_cast<std::uint32_t>(found.piece * found.neighbour)));
        const float lead =
            longest_lead * (0.05F + 0.45F * noise(random, 0.8F * at.x, -0.8F * at.y) + 0.7F * chance * chance);
        const Tick opens = std::min(pieces[found.piece].start(), pieces[found.neighbour].start()) - round_to_int(lead);
        const float depth =
            options.cracks * mix(0.45F, 1, chance) * std::min(1.0F, 1.6F * (1 - found.border_distance / crack_width));
        cracks_.push_back({opens < 0 ? static_cast<Tick>(longest_lead * (1 - chance) / 4) : opens, PackedPoint{cell},
                           to_channel(255 * depth)});
    }
    std::ranges::stable_sort(cracks_, {}, &Crack::tick);

    for (std::uint32_t number = 0; Piece & piece : pieces) {
        const std::uint32_t bits = random.fork(1).bits(number++);
        if (piece.cells.size() < 4 || unit(bits) >= options.clumps) continue;
        clumped_grains_ += piece.cells.size();
        clumps_.push_back({piece.start(), centre_of_cells(piece.cells), hash32(bits), std::move(piece.cells)});
    }
    std::ranges::stable_sort(clumps_, {}, &Clump::tick);
}

}  // namespace sandglyph::detail
