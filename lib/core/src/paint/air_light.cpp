#include "paint/air_light.hpp"

#include "base/vectorised.hpp"

#include <limits>

namespace sandglyph::detail {

AirLight::AirLight(Grid grid, const Options& options)
    : grid_{grid},
      spacing_{lattice_spacing(grid.canvas)},
      strength_{options.self_shadow},
      levels_{Lattice::bounds_for(grid.canvas, spacing_), full_level},
      depths_{{-2, 0, levels_.bounds().right, 2}},
      heap_tops_(static_cast<std::size_t>(levels_.bounds().width()), std::numeric_limits<float>::max()) {}

// Each row takes the shade of the row above, moved to the right, blurred, and weakened by the light that is scattered
// into it.
void AirLight::update(const SandDensity& density, const HeapShape* heap) {
    if (heap != nullptr) find_heap(*heap);
    const float points = static_cast<float>(spacing_) / point_size(grid_.canvas);
    const float kept = std::max(0.0F, 1 - points / 55);
    const float absorbed = std::min(points, 55.0F) / 19;
    const float per_reach = points / 100;  // A grain within this reach of the heap is `by_heap`.
    const float strength = strength_;
    const int columns = levels_.bounds().right;
    std::ranges::fill(depths_.values(), 0);
    for (int y = 0; y < levels_.bounds().bottom; ++y) {
        const float row = static_cast<float>(y) + 1 / per_reach;
        vectorised([=, above = &depths_[{0, y % 2}], below = &depths_[{0, 1 - y % 2}],
                    airborne = &density.airborne()[{0, y}], standing = &density.standing()[{0, y}],
                    levels = &levels_[{0, y}], heap_tops = heap_tops_.data()] {
            for (int x = 0; x < columns; ++x) {
                // The last term keeps the depth from decaying into denormal numbers, which are slow.
                below[x] = kept * (0.25F * (above[x] + above[x - 2]) + 0.5F * above[x - 1]) +
                           absorbed * std::min(airborne[x] + standing[x], 1.5F) + 1e-6F;
            }
            for (int x = 0; x < columns; ++x) {
                // The heap lights the grains just above it, which would else be a darker sheet behind it.
                const float bounced = saturate((row - heap_tops[x]) * per_reach);
                const float light = mix(0.4F + 0.6F / (1 + below[x] * (0.3F + 0.6F * below[x])), 1, bounced);
                levels[x] = static_cast<std::uint8_t>(static_cast<int>(full_level * mix(1, light, strength)) |
                                                      (row > heap_tops[x] ? by_heap : 0));
            }
        });
    }
}

void AirLight::find_heap(const HeapShape& heap) {
    // A bare floor must not hide the slow grains of a shape that stands near it.
    if (heap.empty()) {
        std::ranges::fill(heap_tops_, std::numeric_limits<float>::max());
        return;
    }
    const float cells_per_node = static_cast<float>(spacing_) / static_cast<float>(grid_.grain);
    const float scale = cells_per_node / static_cast<float>(heap.light().spacing());
    for (std::size_t x = 0; x < heap_tops_.size(); ++x) {
        const auto column = static_cast<std::size_t>(round_positive(static_cast<float>(x) * scale));
        heap_tops_[x] = heap.tops()[std::min(column, heap.tops().size() - 1)] / cells_per_node;
    }
}

}  // namespace sandglyph::detail
