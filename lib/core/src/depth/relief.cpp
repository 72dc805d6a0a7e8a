#include "depth/relief.hpp"

#include "depth/daylight.hpp"

namespace sandglyph::detail {
namespace {

/// How far from a missing grain the stone is worn.
int wear_radius(float stroke) {
    return std::clamp(round_positive(0.45F * stroke), 3, 63);
}

int bevel_radius(float stroke) {
    return std::clamp(round_positive(0.06F * stroke), 1, 7);
}

float* values_of(Array2D<float>& map) {
    return map.values().data();
}

}  // namespace

int Relief::margin_for(float stroke) {
    return std::max(wear_radius(stroke), 8) + 2;
}

Relief::Relief(Random random, std::size_t cells) : random_{random} {
    const auto reserve = [&](auto&... maps) { (maps.reserve(cells), ...); };
    reserve(grains, cracks, cover_, rounding_, crowding_, wear_, extent_, front_, distance_, scratch_, bled_, form_,
            skin_);
}

void Relief::carve(std::span<const Patch> patches, Carving carving) {
    const auto reshape = [&](auto&... maps) { (maps.reshape(grains.bounds()), ...); };
    reshape(cover_, rounding_, crowding_, wear_, extent_, front_, distance_, scratch_, bled_, form_, skin_);
    measure_sand(carving);
    measure_distance(static_cast<int>(std::bit_floor(static_cast<unsigned>(margin_for(carving.stroke) - 2))));
    front_.fill(front_.bounds(), 0);
    for (const Patch patch : patches) cut_face(patch, carving);
    bleed_colours();
    pack();
}

// The grains near a cell are counted as a fraction of those that belong there, so the shape's own outline is not worn.
void Relief::measure_sand(Carving carving) {
    const Rect bounds = grains.bounds();
    const Colour* const colours = grains.values().data();
    float* const cover = values_of(cover_);
    float* const present = values_of(crowding_);
    float* const wanted = values_of(wear_);
    float* const extent = values_of(extent_);
    float* const rounding = values_of(rounding_);
    for_each_value(bounds, 0, [=](int i) {
        const std::uint32_t colour = bits_at(colours + i);
        const float opacity = static_cast<float>(alpha_of(colour)) * (1.0F / 255);
        const float whole = colour != 0 && alpha_of(colour) == 0 ? 1 : opacity;
        wanted[i] = cover[i] = whole;
        present[i] = carving.erodes ? opacity : whole;
    });
    constexpr int near = 2;
    blur(crowding_, scratch_, near);
    blur(wear_, scratch_, near);
    for_each_value(bounds, 0, [=](int i) {
        rounding[i] = cover[i] *= smoothstep(0.2F, 0.7F, present[i] / (wanted[i] + 1e-6F));
        extent[i] = wanted[i];
    });
    blur(rounding_, scratch_, bevel_radius(carving.stroke));

    // A stroke that is much thinner than most has no core near it, and is less deep, or its sides would hide it.
    const int radius = wear_radius(carving.stroke);
    blur(extent_, scratch_, radius / 3);
    for_each_value(bounds, 0, [=](int i) { extent[i] = smoothstep(0.8F, 0.95F, extent[i]); });
    blur(extent_, scratch_, radius);
    blur(crowding_, scratch_, radius - near);
    blur(wear_, scratch_, radius - near);
    for_each_value(bounds, 0, [=](int i) {
        extent[i] = mix(0.22F, 1, saturate(25 * extent[i]));
        wanted[i] = saturate(2.1F * (wanted[i] - present[i]) / (wanted[i] + 1e-4F));
    });
}

// Each pass lets a cell take its distance from the eight that are twice as far from it as in the pass before.
void Relief::measure_distance(int longest_stride) {
    const auto furthest = static_cast<float>(2 * longest_stride);
    const Rect bounds = grains.bounds();
    for_each_value(bounds, 0, [=, distances = values_of(distance_), cover = values_of(cover_)](int i) {
        distances[i] = cover[i] > 0.02F ? 1 + inside - cover[i] : furthest;
    });
    for (int stride = 1; stride <= longest_stride; stride *= 2) {
        scratch_.copy(distance_, bounds);
        for_each_value(
            bounds, stride,
            [=, out = values_of(distance_), in = values_of(scratch_), rows = stride * bounds.width()](int i) {
                const auto least = [&](int one, int other) {
                    return std::min(std::min(in[i - one], in[i + one]), std::min(in[i - other], in[i + other]));
                };
                const auto step = static_cast<float>(stride);
                out[i] = std::min(
                    in[i], std::min(least(stride, rows) + step, least(rows - stride, rows + stride) + 1.41F * step));
            });
    }
}

// Soft beds wear faster than hard ones, which leaves ledges, and lumps break those up.
void Relief::cut_face(Patch patch, Carving carving) {
    const auto bevel = static_cast<float>(bevel_radius(carving.stroke));
    const float per_stroke = 1 / std::max(carving.stroke, 12.0F);
    const float per_depth = 1 / carving.depth;
    // Thin strokes would lose their drawing.
    const float roughness = carving.strata * smoothstep(6, 20, carving.stroke);
    const bool has_cracks = !cracks.bounds().empty();
    for_each_batch_of(patch.cells, [&](Point first, int count) {
        Batch<float> cracked{};
        for (int i = 0; has_cracks && i < count; ++i)
            cracked[static_cast<std::size_t>(i)] = cracks[{first.x + i, first.y}];
        vectorised([=, &cracked, random = random_, rounding = &rounding_[first], worn = &wear_[first],
                    extent = &extent_[first], out = &front_[first]] {
            Batch<float> insets;
            for (int i = 0; i < count; ++i) {
                const auto index = static_cast<std::size_t>(i);
                const Vec2 at = to_vec2(first.x + i - patch.shift.x, first.y - patch.shift.y) * per_stroke;
                const Vec3 broad = noise3(random, at * 1.3F);
                const Vec3 lumps = noise3(random, Vec2{at.x * 4.1F + at.y, at.y * 5.7F - at.x});
                const Vec3 beds =
                    noise3(random, {0.5F * at.x, 7.5F * (at.y + 0.06F * at.x + 0.09F * broad.x + 0.012F * lumps.z)});
                const float softness = 0.6F * beds.x + 0.45F * std::abs(lumps.x) + 0.3F * broad.y;
                const float loss = saturate(worn[i] * (0.8F + 0.5F * softness));
                const float edge = saturate(2 - 2 * rounding[i]);
                const float weathering = smoothstep(0.1F, 0.6F, beds.x + 0.4F * broad.z + 0.25F * lumps.y) +
                                         0.6F * broad.y + 0.25F * lumps.y + 0.85F;
                const float rough = roughness * extent[i] * extent[i];
                const float cut = bevel * (edge * edge * extent[i] * (1.1F + 0.6F * rough * lumps.y) +
                                           0.17F * rough * weathering + cracked[index] * (1.0F / 170));
                insets[index] =
                    std::min(cut * per_depth + 0.42F * extent[i] * loss * (0.35F + 0.65F * loss), 0.46F * extent[i]);
            }
            std::copy_n(insets.begin(), count, out);
        });
    });
}

// The soft edge of the solid reaches past its grains, and must not turn black there.
void Relief::bleed_colours() {
    const Rect bounds = grains.bounds();
    const auto bleed = [&](Colour* out, const Colour* in) {
        for_each_value(bounds, 1, [=, row = bounds.width()](int i) {
            const std::uint32_t near = std::max(std::max(bits_at(in + i - 1), bits_at(in + i + 1)),
                                                std::max(bits_at(in + i - row), bits_at(in + i + row)));
            store_bits(out + i, bits_at(in + i) != 0 ? bits_at(in + i) : near);
        });
    };
    bled_.fill(bounds, transparent);
    bleed(bled_.values().data(), grains.values().data());
    bleed(grains.values().data(), bled_.values().data());
    bleed(bled_.values().data(), grains.values().data());
}

void Relief::pack() {
    const Rect bounds = grains.bounds();
    const int row = bounds.width();
    for_each_batch_of(grown(bounds, -1), [&](Point first, int count) {
        vectorised([&, first, count, row] {
            TexelBatch skin;
            const float* const fronts = &front_[first];
            const float* const rounding = &rounding_[first];
            const Colour* const colours = &bled_[first];
            const auto slope = [&](const float* at, int along, int across) {
                return (at[along - across] - at[-along - across] + 2 * (at[along] - at[-along]) + at[along + across] -
                        at[across - along]) /
                       8;
            };
            for (int i = 0; i < count; ++i) {
                const auto index = static_cast<std::size_t>(i);
                const Vec3 colour = linear_of(bits_at(colours + i));
                skin[slope_x][index] = (fronts[i + 1] - fronts[i - 1]) / 2;
                skin[slope_y][index] = (fronts[i + row] - fronts[i - row]) / 2;
                skin[wall_x][index] = -slope(rounding + i, 1, row);
                skin[wall_y][index] = -slope(rounding + i, row, 1);
                skin[red][index] = colour.x;
                skin[green][index] = colour.y;
                skin[blue][index] = colour.z;
            }
            std::copy_n(&crowding_[first], count, skin[crowding].begin());
            Texel* const texels = &skin_[first];
            for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
                for (std::size_t channel = 0; channel < skin.size(); ++channel) texels[i][channel] = skin[channel][i];
            }
            Form* const forms = &form_[first];
            const float* const distances = &distance_[first];
            const float* const extents = &extent_[first];
            const float* const worn = &wear_[first];
            for (int i = 0; i < count; ++i) forms[i] = {distances[i], fronts[i], extents[i] - fronts[i], worn[i]};
        });
    });
}

}  // namespace sandglyph::detail
