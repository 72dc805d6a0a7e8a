#include "depth/solid_painter.hpp"

#include "depth/tracer.hpp"
#include "ground/floor.hpp"

namespace sandglyph::detail {

SolidPainter::SolidPainter(Grid grid, const Options& options)
    : random_{options.seed, Stream::texture},
      point_{point_size(grid.cells())},
      floor_{options.stage == ShapeStage::ground ? static_cast<float>(floor_row(grid.cells(), options)) : no_surface},
      texture_{std::min(options.texture / 0.03F, 2.0F)},
      strata_{options.surface == Surface::plain ? 0.0F : 1},
      shine_strength_{options.shine} {}

void SolidPainter::set_shine(const Shine& shine, float tick_fraction) {
    shine_ = shine.shows() ? 0.9F * shine_strength_ : 0;
    if (!shine.shows()) return;
    const Rect area = shine.area();
    const float width = 0.14F * static_cast<float>(area.width()) + 1;
    shine_centre_ = mix(static_cast<float>(area.left) + 0.3F * static_cast<float>(area.top) - width,
                        static_cast<float>(area.right) + 0.3F * static_cast<float>(area.bottom) + width,
                        shine.position(tick_fraction));
    per_shine_width_ = 1 / width;
}

void SolidPainter::paint(const Shot& shot, const Solid& solid, Rect area) const {
    area = overlap(area, shot.view.pixels_of(solid.min(), solid.max(), solid.origin, solid.rotation));
    if (area.empty()) return;
    const Tracer tracer{shot.view, solid};
    Fragments fragments;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; x += Tracer::max_rays) {
            tracer.trace(fragments, {x, y}, std::min(Tracer::max_rays, area.right - x));
            if (fragments.count == 0) continue;
            vectorised([&] { shade(shot, solid, fragments); });
            shot.draw(fragments);
        }
    }
}

inline void SolidPainter::shade(const Shot& shot, const Solid& solid, Fragments& fragments) const {
    const std::size_t count = fragments.count;
    const Viewpoint view = shot.view;
    const SolidPainter self = *this;
    const Solid own = solid;
    Vec3Batch local;
    for (std::size_t i = 0; i < count; ++i) {
        fragments.position.set(i,
                               view.eye + view.ray(centre_of({fragments.x[i], fragments.y})) * fragments.distance[i]);
        local.set(i, own.rotation.to_local(fragments.position[i] - own.origin));
    }
    const auto cell_of = [&](std::size_t i) { return Vec2{local.x[i], local.y[i]}; };
    ChannelBatch<4> form;
    sample(form, solid.relief->form(), count, cell_of);
    TexelBatch skin;
    sample(skin, solid.relief->skin(), count, cell_of);

    Vec3Batch normals;  // in the solid's coordinates
    Batch<float> walled;
    Batch<float> openness;
    for (std::size_t i = 0; i < count; ++i) {
        const float behind_front = local.z[i] - form[Relief::front][i] * own.depth;
        const float before_back = form[Relief::back][i] * own.depth - local.z[i];
        const float inward = std::min(behind_front, before_back);
        // A ray that only grazes the outline sees the turn from the face to the wall.
        const float turned = 0.7F * form[Relief::back][i] * smoothstep(-0.05F, 0.2F, form[Relief::distance][i]);
        const Vec3 wall{skin[Relief::wall_x][i], skin[Relief::wall_y][i], 0};
        walled[i] = std::max(turned, smoothstep(0.3F, 1.8F, inward) * saturate(600 * dot(wall, wall)));
        const Vec3 face{skin[Relief::slope_x][i] * own.depth, skin[Relief::slope_y][i] * own.depth,
                        behind_front < before_back ? -1.0F : 1};
        normals.set(i, normalised(mix(normalised(face), normalised(wall), walled[i])));
        const float hidden =
            walled[i] * saturate(inward * (0.04F / self.point_)) * saturate(2.4F * skin[Relief::crowding][i] - 0.7F);
        openness[i] = 1 - 0.85F * hidden;
        fragments.normal.set(i, own.rotation.to_world(normals[i]));
    }
    shot.find_shadows(fragments);

    const Daylight daylight = shot.light;
    const float per_point = 1 / point_;
    const Vec3 shift{static_cast<float>(own.shift.x), static_cast<float>(own.shift.y), 0};
    Vec3Batch places;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 at = (local[i] - shift) * per_point;
        const bool is_side = walled[i] > 0.5F && std::abs(normals.x[i]) > std::abs(normals.y[i]);
        const bool is_top = walled[i] > 0.5F && !is_side;
        places.set(i, {is_side ? at.z : at.x, is_top ? 0.5F * at.z : at.y,
                       view.footprint_at(fragments.distance[i]) * per_point});
    }
    const GrainTexture grain{random_, places, count};
    Vec3Batch beds;
    noise3(beds, random_, count, [&](std::size_t i) {
        const Vec3 at = (local[i] - shift) * per_point;
        return Vec2{0.004F * (at.x + at.z), 0.085F * (at.y + 0.06F * at.x) + 0.12F * grain.coarse.z[i]};
    });
    for (std::size_t i = 0; i < count; ++i) {
        const float worn = form[Relief::wear][i];
        const Vec3 bumps =
            (grain.fine[i] * (0.13F + 0.2F * worn) + grain.coarse[i] * (0.035F + 0.42F * worn + 0.05F * walled[i])) *
            self.texture_;
        const Vec3 ledges{0, self.strata_ * beds.y[i] * (0.05F + 0.22F * walled[i]), 0};
        normals.set(i, normalised(own.rotation.to_world(normals[i] + bumps + ledges)));
    }
    for (std::size_t i = 0; i < count; ++i) {
        const float mottle =
            self.strata_ * beds.x[i] + self.texture_ * (0.9F * grain.fine.z[i] + 0.3F * grain.coarse.z[i]);
        const Vec3 albedo = Vec3{skin[Relief::red][i], skin[Relief::green][i], skin[Relief::blue][i]} *
                            (Vec3{1, 1, 1} + Vec3{0.08F, 0.12F, 0.17F} * mottle);
        const Vec3 position = fragments.position[i];
        const float by_floor = saturate(1 - (self.floor_ - position.y) * (per_point / 50));
        const float shining =
            saturate(1 - std::abs(position.x + 0.3F * position.y - self.shine_centre_) * self.per_shine_width_);
        const Vec3 light = daylight.on(normals[i], fragments.sunlit[i], openness[i] * (1 - 0.5F * by_floor * by_floor));
        // Even black stone reflects a little, and so shows its form.
        fragments.light.set(
            i, (albedo + Vec3{1, 1, 1} * (0.012F * (1 + mottle))) * light * (1 + self.shine_ * smoothstep(shining)));
    }
}

}  // namespace sandglyph::detail
