#include "depth/shot.hpp"

namespace sandglyph::detail {

void Shot::find_shadows(Fragments& fragments) const {
    Vec3Batch points;
    vectorised([&, bias = shadows.bias(), to_sun = light.to_sun] {
        for (std::size_t i = 0; i < fragments.count; ++i)
            points.set(i, fragments.position[i] + (fragments.normal[i] + to_sun) * bias);
    });
    shadows.look_up(fragments.sunlit, points, fragments.count);
}

// Where two surfaces meet, the nearer fades in over about a cell, so that their edge is smooth.
void Shot::draw(const Fragments& fragments) const {
    vectorised([shot = *this, &fragments] {
        const std::size_t count = fragments.count;
        Batch<std::uint32_t> colours;
        for (std::size_t i = 0; i < count; ++i) {
            const Point pixel{fragments.x[i], fragments.y};
            const float dither = unit(Random{0, Stream::dither}.bits(pixel.x, pixel.y));
            colours[i] = developed(fragments.light[i] * shot.vignette_at(to_vec2(pixel)), dither);
        }
        Colour* const row = &shot.pixels[{0, fragments.y}];
        float* const nearest = &shot.distances[{0, fragments.y}];
        const auto lay = [&](std::size_t i, int x) {
            const float cover = fragments.cover[i] * saturate(0.5F + 0.7F * (nearest[x] - fragments.distance[i]));
            store_bits(row + x, blend(bits_at(row + x), colours[i], weight_of(cover)));
            nearest[x] = cover > 0.5F ? fragments.distance[i] : nearest[x];
        };
        int gaps = 0;
        for (std::size_t i = 0; i < count; ++i) gaps |= fragments.x[i] - fragments.x[0] - static_cast<int>(i);
        for (int i = 0, first = fragments.x[0]; gaps == 0 && i < static_cast<int>(count); ++i)
            lay(static_cast<std::size_t>(i), first + i);
        for (std::size_t i = gaps == 0 ? 0 : count; i-- > 0;) lay(i, fragments.x[i]);
    });
}

}  // namespace sandglyph::detail
