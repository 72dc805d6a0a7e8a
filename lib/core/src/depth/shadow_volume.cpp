#include "depth/shadow_volume.hpp"

#include "grains/solid.hpp"
#include "ground/dune.hpp"
#include "ground/floor.hpp"

namespace sandglyph::detail {

ShadowVolume::ShadowVolume(Size grid, const Options& options)
    : texel_size_{node_size_of(grid)},
      per_texel_{1 / texel_size_},
      grain_shadow_{options.self_shadow},
      is_bed_{options.stage == ShapeStage::bed} {
    const Vec3 to_sun = Daylight{options}.to_sun;
    shear_ = Vec2{to_sun.x, to_sun.y} / to_sun.z;
    const float point = point_size(grid);
    front_ = (is_bed_ ? -110.0F : -250) * point;
    const float back = is_bed_ ? 8 * point + 3 * options.thickness * point : 310 * point;
    per_slice_ = (slice_count - 1) / (back - front_);
    const Vec2 canvas = to_vec2(grid.width, is_bed_ ? grid.height : floor_row(grid, options));
    corner_ = Vec2{-0.15F * canvas.x, -0.05F * canvas.y} - shear_ * back;
    const Vec2 extent = (Vec2{1.25F * canvas.x, canvas.y} - shear_ * (is_bed_ ? 0 : front_) - corner_) * per_texel_;
    size_ = {round_positive(extent.x) + 4, round_positive(extent.y) + 4};
    volume_.reserve(area_of(rect_of(size_)) * slice_count);
    light_.reshape(rect_of(size_));
    const Rect nodes = grown(rect_of(Size{round_positive(static_cast<float>(grid.width) * per_texel_),
                                          round_positive(static_cast<float>(grid.height) * per_texel_)}),
                             2);
    silhouette_.reshape(nodes);
    sums_.reserve(std::max(area_of(nodes), static_cast<std::size_t>(size_.width)));
}

void ShadowVolume::update(const SandView& sand, float depth) {
    volume_.reset({0, 0, size_.width, size_.height * slice_count}, 0);
    add_solid(sand.standing, depth);
    if (sand.pile && sand.pile->dune != nullptr) add_dune(*sand.pile->dune);
    add_air(sand);
    sweep();
}

// The silhouette is put in at every texel of its way through the depth, or a thin stroke would cast several shadows.
void ShadowVolume::add_solid(const StandingGrains& standing, float depth) {
    if (standing.count() == 0) return;
    const Rect cells = standing.bounds();
    const auto texel = [&](int cell) { return floor_to_int(static_cast<float>(cell) * per_texel_); };
    const Rect texels = overlap({texel(cells.left), texel(cells.top), texel(cells.right) + 2, texel(cells.bottom) + 2},
                                silhouette_.bounds());
    sums_.reset(texels, 0);
    const auto spread = [&](float position, int first, auto&& visit) {
        const int near = std::max(first, floor_to_int(position));
        const float far = saturate(position - static_cast<float>(near));
        visit(near, 1 - far);
        visit(near + 1, far);
    };
    // Each cell is shared among four texels, so that the shadow's edge has no steps.
    for (int y = cells.top; y < cells.bottom; ++y) {
        spread(static_cast<float>(y) * per_texel_, texels.top, [&](int row, float row_share) {
            for (int x = cells.left; x < cells.right; ++x) {
                const float opacity = row_share * static_cast<float>(standing.colours()[{x, y}].a);
                if (opacity > 0)
                    spread(static_cast<float>(x) * per_texel_, texels.left, [&](int column, float share) {
                        sums_[{column, row}] += share * opacity;
                    });
            }
        });
    }
    for_each_point(texels, [&](Point at) { silhouette_[at] = to_channel(sums_[at] * per_texel_ * per_texel_); });

    const int steps = 1 + round_positive(depth * shear_.x * per_texel_);
    for (int step = 0; step < steps; ++step) {
        const Vec3 origin = place_of({0, 0, depth * (static_cast<float>(step) + 0.5F) / static_cast<float>(steps)});
        const Point shift{round_to_int(origin.x), round_to_int(origin.y)};
        const Rect area = overlap(moved_by(texels, shift), rect_of(size_));
        const int slice = std::clamp(round_to_int(origin.z), 0, slice_count - 2);
        for (int y = area.top; y < area.bottom && !area.empty(); ++y) {
            vectorised([out = row(slice, y) + area.left, in = &silhouette_[{area.left - shift.x, y - shift.y}],
                        count = area.width()] {
                for (int x = 0; x < count; ++x) out[x] = std::max(out[x], in[x]);
            });
        }
    }
}

void ShadowVolume::add_dune(const Dune& dune) {
    const Rect used = dune.used();
    if (used.empty()) return;
    sums_.reshape({0, 0, size_.width, 1});
    float* const heights = sums_.values().data();
    for (int slice = 0; slice < slice_count - 1; ++slice) {
        const float z = front_ + static_cast<float>(slice) / per_slice_;
        const Vec3 origin = place_of({0, dune.floor(), z});
        const int left = std::max(0, floor_to_int(origin.x) + used.left);
        const int right = std::min(size_.width, floor_to_int(origin.x) + used.right + 1);
        float highest = 0;
        for (int x = left; x < right; ++x) {
            const Tap tap = tap_at(dune.heights().bounds(), {static_cast<float>(x) - origin.x, z * per_texel_});
            heights[x] = bilinear(dune.heights(), tap) * per_texel_;
            highest = std::max(highest, heights[x]);
        }
        for (int y = std::max(0, floor_to_int(origin.y - highest));
             y < std::min(size_.height, floor_to_int(origin.y) + 1); ++y) {
            vectorised([=, out = row(slice, y), above_floor = origin.y - static_cast<float>(y)] {
                for (int x = left; x < right; ++x)
                    out[x] = std::max(
                        out[x], static_cast<std::uint8_t>(static_cast<int>(255 * saturate(heights[x] - above_floor))));
            });
        }
    }
}

inline void ShadowVolume::add(Vec3 point, int opacity) {
    const Vec3 place = place_of(point);
    const auto index = [](float value, int end) { return round_positive(within(value, static_cast<float>(end - 1))); };
    std::uint8_t& texel = row(index(place.z, slice_count), index(place.y, size_.height))[index(place.x, size_.width)];
    texel = static_cast<std::uint8_t>(std::min(255, texel + opacity));
}

void ShadowVolume::add_air(const SandView& sand) {
    const float per_cell = 255 * per_texel_ * per_texel_;
    // A grain stands for a column of sand as deep as the solid, so it hides more than its own cell.
    const int per_alpha = round_positive((is_bed_ ? 1.1F : 2.1F) * grain_shadow_ * per_cell);
    for (const AirborneGrains* air : sand.loose) {
        for (std::size_t i = 0; i < air->count; ++i)
            add({air->x[i], air->y[i], air->z[i]}, (per_alpha * air->colour[i].a + 128) >> 8U);
    }
    for (const Clumps::Member& member : sand.bodies.members()) {
        const Clumps::Body& body = sand.bodies.bodies()[member.body];
        const Point cell = member.cell.unpacked();
        const float across =
            0.4F * unit(Random{0, Stream::shade}.bits(cell.x, cell.y)) * std::min(body.depth, 2.4F * body.radius);
        for (const float z : {-across, across}) add(body.place_of(cell, z), round_positive(1.6F * per_cell));
    }
}

// The border stays lit, since a point outside the volume takes its light from there.
void ShadowVolume::sweep() {
    light_.fill(light_.bounds(), 255);
    for (int slice = 0; slice < slice_count; ++slice) {
        const int side = slice % 2 == 0 ? 1 : size_.width;
        std::uint8_t* const texels = row(slice, 0);
        std::uint8_t* const light = light_.values().data();
        for_each_value(light_.bounds(), 0, [=](int i) {
            const std::uint8_t reaching = light[i];
            light[i] =
                static_cast<std::uint8_t>(static_cast<std::uint16_t>(reaching * (255 - texels[i]) + reaching) >> 8U);
            texels[i] = reaching;
        });
        if (slice + 1 == slice_count) break;
        for (int y = 1; y + 1 < size_.height; ++y) {
            for_each_batch_of({1, y, size_.width - 1, y + 1}, [&](Point first, int count) {
                vectorised([in = &light_[first], count, side] {
                    Batch<std::uint8_t> soft;
                    for (int x = 0; x < count; ++x)
                        soft[static_cast<std::size_t>(x)] =
                            static_cast<std::uint8_t>((in[x - side] + 6 * in[x] + in[x + side] + 4) >> 3U);
                    std::copy_n(soft.begin(), count, in);
                });
            });
            light_[{0, y}] = light_[{size_.width - 1, y}] = 255;
        }
        light_.fill({0, 0, size_.width, 1}, 255);
        light_.fill({0, size_.height - 1, size_.width, size_.height}, 255);
    }
}

void ShadowVolume::look_up(Batch<float>& sunlit, const Vec3Batch& points, std::size_t count) const {
    vectorised([&, count] {
        Batch<int> offsets;
        Vec3Batch fractions;
        const Rect bounds = rect_of(size_);
        const int slice_size = size_.width * size_.height;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3 place = place_of(points[i]);
            const Tap tap = tap_at(bounds, {place.x, place.y});
            const float slice = within(place.z, slice_count - 1.01F);
            offsets[i] = tap.offset + static_cast<int>(slice) * slice_size;
            fractions.set(i, {tap.across, tap.down, slice - static_cast<float>(static_cast<int>(slice))});
        }
        // Two texels that lie side by side are read at once.
        std::array<Batch<std::uint16_t>, 4> pairs;
        const std::uint8_t* const texels = volume_.values().data();
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint8_t* const first = texels + offsets[i];
            std::memcpy(&pairs[0][i], first, 2);
            std::memcpy(&pairs[1][i], first + bounds.right, 2);
            std::memcpy(&pairs[2][i], first + slice_size, 2);
            std::memcpy(&pairs[3][i], first + slice_size + bounds.right, 2);
        }
        for (std::size_t i = 0; i < count; ++i) {
            const auto along = [&](std::size_t pair) {
                const int both = pairs[pair][i];
                return mix(static_cast<float>(both & 0xff), static_cast<float>(both >> 8), fractions.x[i]);
            };
            const float down = fractions.y[i];
            sunlit[i] =
                mix(mix(along(0), along(1), down), mix(along(2), along(3), down), fractions.z[i]) * (1.0F / 255);
        }
    });
}

}  // namespace sandglyph::detail
