#include "paint/box_light.hpp"

#include "paint/finishes.hpp"

namespace sandglyph::detail {
namespace {

/// For each material, the 256ths of the sunlight that pass through a cell. An opaque material passes none.
std::array<std::uint16_t, Cell::kinds> transmittances_of(const Pack& pack) {
    std::array<std::uint16_t, Cell::kinds> transmittance{};
    for (std::size_t i = 0; const MaterialRow& row : pack.rows())
        transmittance.at(i++) = row.look.opacity == 255 ? 0 : static_cast<std::uint16_t>(256 - row.look.opacity / 14);
    return transmittance;
}

}  // namespace

void BoxLight::update(const World& world, int first_slice) {
    const Size size = world.size();
    row_ = size.width + 2;
    slice_ = row_ * (size.height + 3);
    cells_.assign(static_cast<std::size_t>(slice_ * (world.depth() + 2)), Cell{});
    for (int z = 0; z < world.depth(); ++z) {
        Cell* const first = cells_.data() + offset_of({1, 1, z + 1});
        for (int y = 0; y < size.height && z >= first_slice; ++y)
            std::ranges::copy(world.cells().row(world.position_of({0, y, z}).y, 0, size.width), first + y * row_);
        std::fill_n(first + size.height * row_, size.width, Cell{Material::wall});
    }
    cast_sunlight(size.height + 3, world.pack());
}

// The sun comes down from the front left, and spreads as it goes, which softens the shadows.
void BoxLight::cast_sunlight(int rows, const Pack& pack) {
    const auto transmittances = transmittances_of(pack);
    constexpr int in_shadow = 136;
    constexpr int inside = 62;
    const auto slices = static_cast<std::ptrdiff_t>(cells_.size()) / slice_;
    levels_.resize(cells_.size());
    // The array has an extra row at its start, for the first cells to look at.
    sun_.assign(static_cast<std::size_t>(row_ * (slices + 1)), full);
    sun_above_ = sun_;
    for (int y = 0; y < rows; ++y, sun_.swap(sun_above_)) {
        for (std::ptrdiff_t z = 0; z < slices; ++z) {
            const Cell* const cells = cells_.data() + z * slice_ + y * row_;
            std::uint8_t* const levels = levels_.data() + z * slice_ + y * row_;
            const std::uint8_t* const above = sun_above_.data() + (z + 1) * row_;
            std::uint8_t* const leaving = sun_.data() + (z + 1) * row_;
            for (std::ptrdiff_t x = 0, row = row_; x < row; ++x) {
                const int sun = (4 * above[x - 1] + 2 * above[x] + 2 * above[x - row]) / 8;
                const int transmittance = transmittances[static_cast<std::size_t>(cells[x].kind())];
                leaving[x] = static_cast<std::uint8_t>(sun * transmittance / 256);
                levels[x] = static_cast<std::uint8_t>(
                    transmittance == 0 ? inside : in_shadow + sun * (full + 1 - in_shadow) / 256);
            }
            leaving[row_ - 1] = full;
        }
    }
}

}  // namespace sandglyph::detail
