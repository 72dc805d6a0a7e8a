#pragma once

#include "ground/pile_light.hpp"
#include "ground/slump.hpp"

#include <sandglyph/options.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// The grains that have landed: a World, and what it takes to land a grain on it quickly.
class Pile {
public:
    Pile(Size grid, const Options& options);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const PileLight& light() const { return light_; }
    [[nodiscard]] std::size_t count() const { return world_.count(Material::sand) + faded_; }
    /// Differs whenever the pile looks different.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The row of a column's top grain, or of the floor.
    [[nodiscard]] int surface(int column) const { return surface_[static_cast<std::size_t>(column)]; }
    /// The slope at a column, from -1 where it falls to the left to 1 where it falls to the right.
    [[nodiscard]] float downhill(int column) const;

    /// Rolls a grain down from a column to where it rests. Returns false if there is no room until the pile slumps.
    bool add(int column, Colour colour, std::uint32_t chance);
    /// One tick of the sand rule.
    void slump();
    /// Lifts a grain out and returns its colour as it was lit. The rest stay as they are until `slump`.
    Colour take(Point cell);
    /// The top grain of some high column, by preference near this one; none if the pile is empty.
    [[nodiscard]] std::optional<Point> top_near(int column, std::uint32_t chance) const;
    /// A grain that has faded away is at rest too, though in no cell.
    void add_faded(std::size_t grains) { faded_ += grains; }
    [[nodiscard]] std::size_t faded() const { return faded_; }
    void take_faded() { faded_ -= faded_ > 0 ? 1 : 0; }
    /// Brings `light` up to date with the last `slump`.
    void relight();
    void clear();

private:
    void find_surface(int column);

    World world_;
    PileLight light_;
    std::vector<int> surface_;
    float slope_;
    Slump slump_;
    std::uint64_t revision_ = 0;
    std::size_t faded_ = 0;
    bool reshaped_ = false;
    bool lit_ = true;
};

}  // namespace sandglyph::detail
