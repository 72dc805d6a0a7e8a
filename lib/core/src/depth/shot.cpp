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

void Shot::develop(Batch<std::uint32_t>& colours, const Fragments& fragments) const {
    vectorised([shot = *this, &colours, &fragments, count = fragments.count, y = fragments.y] {
        for (std::size_t i = 0; i < count; ++i) {
            const float dither = unit(Random{0, Stream::dither}.bits(fragments.x[i], y));
            colours[i] = developed(fragments.light[i] * shot.vignette_at(to_vec2(fragments.x[i], y)), dither);
        }
    });
}

void Shot::draw_spread(Point first, int count, const Batch<std::uint32_t>& colours, int stride, float cover) const {
    vectorised([&colours, count, stride, weight = weight_of(cover), out = &pixels[first]] {
        std::array<std::uint32_t, 4 * batch_size> spread;
        const auto spread_by = [&](std::size_t apart) {
            for (std::size_t i = 0; i * apart < static_cast<std::size_t>(count); ++i) {
                for (std::size_t past = 0; past < apart; ++past)
                    spread[i * apart + past] =
                        blend(colours[i], colours[i + 1], static_cast<Weight>(past * full_weight / apart));
            }
        };
        // With a constant stride, the loop can be vectorised.
        stride == 4 ? spread_by(4) : (stride == 2 ? spread_by(2) : spread_by(1));
        for (int i = 0; i < count; ++i)
            store_bits(out + i, over(bits_at(out + i), scaled(spread[static_cast<std::size_t>(i)], weight)));
    });
}

void Shot::interpolate_row(int y) const {
    vectorised([out = &pixels[{0, y}], nearest = &distances[{0, y}], row = view.picture.right] {
        for (int x = 0; x < row; ++x)
            store_bits(out + x, blend(bits_at(out + x - row), bits_at(out + x + row), full_weight / 2));
        for (int x = 0; x < row; ++x) nearest[x] = (nearest[x - row] + nearest[x + row]) / 2;
    });
}

// Where two surfaces meet, the nearer fades in over about a cell, so that their edge is smooth.
void Shot::draw(const Fragments& fragments) const {
    Batch<std::uint32_t> colours;
    develop(colours, fragments);
    vectorised([&colours, &fragments, count = fragments.count, row = &pixels[{0, fragments.y}],
                nearest = &distances[{0, fragments.y}]] {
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
