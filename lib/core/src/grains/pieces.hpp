#pragma once

#include "base/array_2d.hpp"
#include "base/noise.hpp"

namespace sandglyph::detail {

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
            const Vec2 position = to_vec2(square) + Vec2{unit(bits), unit(bits << 16U)};
            sites_[square] = {position, joins ? sites_[before].piece : offset_in(sites_.bounds(), square)};
        });
    }

    [[nodiscard]] std::size_t count() const { return sites_.values().size(); }

    /// A number that a piece shares with those near it, in a block of 4 by 4 squares.
    [[nodiscard]] std::uint8_t block_of(std::size_t piece) const {
        const auto width = static_cast<std::size_t>(sites_.bounds().width());
        return static_cast<std::uint8_t>(piece % width / 4 % 16 + 16 * (piece / width / 4));
    }

    [[nodiscard]] Found at(Point cell) const {
        const Vec2 plain = to_vec2(cell) / side_;
        const Vec2 point{plain.x + 0.1F * noise(random_, 3.1F * plain.x, 3.1F * plain.y),
                         plain.y + 0.1F * noise(random_, -3.1F * plain.y, 3.1F * plain.x)};
        const Rect around = grown(rect_of(Point{floor_to_int(point.x), floor_to_int(point.y)}), 1);
        const auto squared_distance = [&](const Site& site) {
            return dot(site.position - point, site.position - point);
        };
        const Site* nearest = &sites_[{around.left, around.top}];
        for_each_point(around, [&](Point square) {
            if (squared_distance(sites_[square]) < squared_distance(*nearest)) nearest = &sites_[square];
        });
        Found found{nearest->piece, nearest->piece, side_};
        for_each_point(around, [&](Point square) {
            const Site& other = sites_[square];
            if (other.piece == nearest->piece) return;
            const float apart = length_of(other.position - nearest->position);
            const float distance = side_ * (squared_distance(other) - squared_distance(*nearest)) / (2 * apart + 1e-6F);
            if (distance < found.border_distance) found = {nearest->piece, other.piece, distance};
        });
        return found;
    }

private:
    struct Site {
        Vec2 position;  ///< in squares
        std::size_t piece = 0;
    };

    [[nodiscard]] int square_of(int cell) const { return floor_to_int(static_cast<float>(cell) / side_); }

    float side_;
    Random random_;
    Array2D<Site> sites_;
};

}  // namespace sandglyph::detail
