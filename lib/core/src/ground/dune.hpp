#pragma once

#include "base/array_2d.hpp"
#include "base/random.hpp"
#include "ground/ground.hpp"

#include <sandglyph/options.hpp>

#include <vector>

namespace sandglyph::detail {

/// The landed grains of a shape that stands on the ground, as a height field over x and z. A grain is as long as the
/// solid that it came from was deep, and the dune's volume is always that of the grains in it.
class Dune {
public:
    Dune(Size grid, const Options& options);

    void set_options(const Options& options);
    /// Takes the depth of the solid whose grains will land, unless some have landed already.
    void expect_grains(float depth);

    [[nodiscard]] std::size_t count() const { return count_; }
    /// How many cells apart the nodes are. Node (0, 0) is at x = 0 and z = 0.
    [[nodiscard]] float node_size() const { return node_size_; }
    /// The y of the bare ground.
    [[nodiscard]] float floor() const { return floor_; }
    /// In cells above the floor.
    [[nodiscard]] const Array2D<float>& heights() const { return heights_; }
    /// How freely the sand is sliding at each node, from 0 to 1.
    [[nodiscard]] const Array2D<float>& sliding() const { return sliding_; }
    /// The colour of the grains that lately came to a node. Where none did, it has no alpha.
    [[nodiscard]] const Array2D<Colour>& colours() const { return colours_; }
    [[nodiscard]] Colour mean_colour() const;
    /// Holds every node that has sand, and is at least two nodes within the arrays.
    [[nodiscard]] Rect used() const { return used_; }

    // As a Ground.
    [[nodiscard]] Contact contact(const Grain& grain) const {
        return grain.position.y + 1 < floor_ - heights_[node_of(grain)] ? Contact::none : Contact::firm;
    }
    [[nodiscard]] Rebound rebound(const Grain& grain) const;
    bool deposit(const Grain& grain);
    /// The dune has no walls, but it has ends.
    void collide(AirborneGrains& air) const;

    /// A grain on the surface, with this fraction of the sand to its left. There must have been one at the last
    /// `settle`.
    [[nodiscard]] Grain peek(float fraction, std::uint32_t random_bits) const;
    /// Removes a grain that `peek` gave. The surface sinks at the next `settle`.
    void take(const Grain& grain);
    /// Plays one tick of avalanches. Returns whether the surface has changed.
    bool settle();
    void clear();

private:
    [[nodiscard]] Point nearest_node(Vec2 position) const;
    [[nodiscard]] Point node_of(const Grain& grain) const {
        return nearest_node(Vec2{grain.position.x, grain.depth} / node_size_);
    }
    [[nodiscard]] Vec2 gradient(Point node) const;
    void tint(Point node, Colour colour);
    void spread_arrivals();
    void slide();
    void sink();
    void measure_columns();

    float node_size_;
    float floor_;
    float slope_ = 0;
    float start_slope_ = 0;   ///< Sand at rest starts to slide at this slope, and stops only at `slope_`.
    float grain_height_ = 1;  ///< what one grain adds to one node
    Rect inner_;              ///< the nodes that may hold sand
    Rect used_;
    Array2D<float> heights_;
    Array2D<float> arrivals_;  ///< sand that has landed, and is still spreading out before it joins the heights
    Array2D<float> sliding_;
    Array2D<float> scratch_;
    Array2D<Colour> colours_;
    Array2D<float> columns_;  ///< one row, with the sum of the heights in each column
    Array2D<float> ends_;     ///< one row, with the running total of those
    Array2D<float> taken_;    ///< one row, with the grains that each column has lost since `settle`
    std::array<std::uint64_t, 4> colour_sums_{};
    std::size_t count_ = 0;
    bool has_lost_ = false;
    Tick ticks_awake_ = 0;
};

}  // namespace sandglyph::detail
