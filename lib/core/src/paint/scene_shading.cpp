#include "paint/scene_shading.hpp"

namespace sandglyph::detail {

SceneShading::SceneShading(Size grid, Rules rules, std::optional<Colour> background)
    : trails_{rules == Rules::elements},
      last_column_{grid.width - 1},
      beam_rise_{grid.height},
      // Light fades over the same fraction of the height at any resolution.
      fade_{4096 * 7 / std::max(grid.height, 40)},
      sky_(static_cast<std::size_t>(grid.height)),
      beams_(static_cast<std::size_t>(grid.width + grid.height / 3 + 1)) {
    for (int y = 0; Colour & sky : sky_) sky = sky_colour(background, y++, grid.height);
    const Random random{0, Stream::ripple};
    for (std::size_t x = 0; x < beams_.size(); ++x) {
        const float noise_x = 24 * static_cast<float>(x) / static_cast<float>(std::max(grid.height, 120));
        const float strength =
            saturate(0.3F + 0.5F * noise(random, noise_x, 0) + 0.3F * noise(random, 2.7F * noise_x, 9));
        beams_[x] = to_channel(44 * strength * strength);
    }
}

}  // namespace sandglyph::detail
