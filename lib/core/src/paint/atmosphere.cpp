#include "paint/atmosphere.hpp"

#include "base/shade.hpp"
#include "base/vectorised.hpp"
#include "ground/floor.hpp"
#include "logo/legibility.hpp"

#include <numeric>

namespace sandglyph::detail {
namespace {

/// How brightly the sand between crowded grains is lit. It is lighter over a bright background, where dark would look
/// muddy. A transparent background counts as mid-grey.
float backing_light_for(const Options& options) {
    const float behind = options.draw_background ? static_cast<float>(options.background_top.g) / 255 : 0.5F;
    return std::max(mix(0.5F, 0.82F, behind), 1 - 0.8F * options.self_shadow);
}

}  // namespace

Atmosphere::Atmosphere(Grid grid, const Options& options, std::size_t grains)
    : grid_{grid},
      is_soft_{!has_square_grains(options)},
      // A shadow would show a floor where there is to be none: on a transparent picture, or on a flat colour.
      shadows_{options.floor_height > 0 && options.draw_background && options.glow > 0 ? options.shadows : 0},
      drop_strength_{options.drop_shadow.value_or(0)},
      // Black would not set dark letters off.
      drop_colour_{contrast_ratio(options.top_colour, {0, 0, 0}) < 3 ? Colour{255, 255, 255} : Colour{0, 0, 0}},
      dim_{options.dim},
      grains_{static_cast<float>(grains)},
      backing_light_{backing_light_for(options)},
      heat_{options.heat},
      tint_{options.shade_colour},
      floor_node_{floor_pixel_row(grid, options) / lattice_spacing(grid.canvas)},
      light_{grid, options},
      floor_shadow_{shadows_ > 0 ? Veil{grid} : Veil{}},
      drop_shadow_{drop_strength_ > 0 ? Veil{grid} : Veil{}},
      dimming_{dim_ > 0 ? Veil{grid} : Veil{}},
      backing_{is_soft_ ? Veil{grid} : Veil{}},
      haze_{options.dust > 0 ? Veil{grid} : Veil{}},
      dust_row_(static_cast<std::size_t>(grid.cells().width) + 4) {
    if (is_soft_ || shadows_ + drop_strength_ + dim_ > 0) density_.emplace(grid);
}

void Atmosphere::update(const SandView& sand, const HeapShape* heap, Damage& damage) {
    if (density_) density_->update(sand);
    if (is_soft_ && (sand.airborne_count() > 0 || !sand.dust.empty())) light_.update(*density_, heap);
    if (shadows_ > 0) cast_floor_shadow(damage);
    if (drop_strength_ > 0) cast_drop_shadow(sand.standing, damage);
    if (dim_ > 0) dim(sand, damage);
    if (is_soft_) back_dense_sand(damage);
    show_dust(sand.dust, damage);
}

// The light is high, to the left, and in front of the word. So the higher a thing is, the further back and to the
// right its shadow lies, and the fainter. The floor is foreshortened, so the blur is wider than it is high.
void Atmosphere::cast_floor_shadow(Damage& damage) {
    constexpr int squash = 8;
    constexpr int blur_passes = 7;
    const Rect bounds = floor_shadow_.opacity().bounds();
    const Rect source =
        overlap(joined(density_->airborne_nodes(), density_->standing_nodes()), {0, 0, bounds.right, floor_node_});
    const auto shadow_of = [&](int y) {
        const int height = floor_node_ - y;
        const int row = floor_node_ - height / squash;
        return Rect{source.left + height / 4, row, source.right + height / 4, row + 1};
    };
    floor_shadow_.open(
        source.empty() ? Rect{} : grown(joined(shadow_of(source.top), shadow_of(source.bottom - 1)), blur_passes),
        damage);
    if (source.empty()) return;
    for (int y = source.top; y < source.bottom; ++y) {
        const Rect row = overlap(shadow_of(y), bounds);
        const int shift = shadow_of(y).left - source.left;
        const float weight =
            shadows_ * mix(0.4F, 0.85F, static_cast<float>(y) / static_cast<float>(floor_node_)) / squash;
        vectorised([=, out = &floor_shadow_.opacity()[{0, row.top}], airborne = &density_->airborne()[{0, y}],
                    standing = &density_->standing()[{0, y}]] {
            for (int x = row.left; x < row.right; ++x)
                out[x] += weight * std::min(airborne[x - shift] + standing[x - shift], 1.0F);
        });
    }
    for (int pass = 0; pass < blur_passes; ++pass) floor_shadow_.blur(0.33F, 0.09F);
    floor_shadow_.close({0, 0, 0}, damage);
}

void Atmosphere::cast_drop_shadow(const StandingGrains& word, Damage& damage) {
    // The shadow spreads by about 12 pt, and lies a little below the sand.
    const float spread = 12 * point_size(grid_.canvas) / static_cast<float>(drop_shadow_.spacing());
    const int passes = 1 + round_to_int(1.5F * spread * spread);
    const int drop = spread > 1.5F ? 1 : 0;
    const Rect sand = joined(density_->airborne_nodes(), density_->standing_nodes());
    const Rect nodes = drop_shadow_.open(sand.empty() ? sand : grown(sand, passes + 2), damage);
    Array2D<float>& opacity = drop_shadow_.opacity();
    // A shadow of the sand's own colour would only blur its outline, and a full one behind thin sand is like smoke.
    const auto need = [&](Colour grain) { return std::clamp(contrast_ratio(grain, drop_colour_) - 1.5F, 0.06F, 1.0F); };
    for_each_point(nodes, [&, in_air = 0.25F * need(density_->airborne_colour())](Point node) {
        const Point from{node.x, std::max(0, node.y - drop)};
        const Rect cell =
            grid_.cells_of(rect_of(Point{from.x * drop_shadow_.spacing(), from.y * drop_shadow_.spacing()}));
        float standing = density_->standing()[from];
        if (standing > 0) standing *= need(word.colours()[{cell.left, cell.top}]);
        opacity[node] = std::min(in_air * density_->airborne()[from] + standing, 1.0F);
    });
    for (int pass = 0; pass < passes; ++pass) drop_shadow_.blur(0.33F, 0.33F);
    // A thin stroke needs its shadow as much as a thick one.
    for_each_point(nodes, [&](Point node) { opacity[node] *= 1.25F * drop_strength_ / (opacity[node] + 0.25F); });
    drop_shadow_.close(drop_colour_, damage);
}

// The dimming comes and goes with the sand. A changing text has no plan, so there it follows the sand's density.
void Atmosphere::dim(const SandView& sand, Damage& damage) {
    const std::span<const float> air = density_->airborne().values();
    const float cells_across = static_cast<float>(dimming_.spacing()) / static_cast<float>(grid_.grain);
    const float grains = static_cast<float>(sand.standing.count()) +
                         cells_across * cells_across * std::accumulate(air.begin(), air.end(), 0.0F);
    const float enough = std::min(0.8F * grains_, 0.2F * static_cast<float>(area_of(sand.standing.bounds())));
    const float presence = smoothstep(0, 0.85F, sand.presence.value_or(grains / (enough + 1)));
    dimming_.opacity().fill(dimming_.open(dimming_.opacity().bounds(), damage), dim_ * presence);
    dimming_.close({0, 0, 0}, damage);
}

// Grains that are crowded at random leave holes between them. Real sand is many grains deep, so what shows there is
// more sand, in the shade.
void Atmosphere::back_dense_sand(Damage& damage) {
    const Rect crowded = density_->airborne_nodes();
    const Rect nodes = backing_.open(crowded.empty() ? crowded : grown(crowded, 2), damage);
    for (int y = nodes.top; y < nodes.bottom; ++y)
        std::copy_n(&density_->airborne()[{nodes.left, y}], nodes.width(), &backing_.opacity()[{nodes.left, y}]);
    // The crowd goes on a little way behind the heap, so that no seam shows as grains lift off it.
    for (int y = nodes.top + 1; y < nodes.bottom; ++y) {
        vectorised([nodes, lower = static_cast<float>(y + 2), row = &backing_.opacity()[{0, y}],
                    above = &backing_.opacity()[{0, y - 1}], tops = light_.heap_tops().data()] {
            for (int x = nodes.left; x < nodes.right; ++x)
                row[x] = std::max(row[x], (lower > tops[x] ? 0.8F : 0) * above[x] - 0.1F);
        });
    }
    for (int pass = 0; pass < 2; ++pass) backing_.blur(0.32F, 0.32F);
    // It takes a few grains to make a crowd, so the larger they are, the denser they must be.
    const float one_grain =
        static_cast<float>(grid_.grain * grid_.grain) / static_cast<float>(backing_.spacing() * backing_.spacing());
    const float min = std::max(0.02F, 0.5F * one_grain - 0.1F);
    for (int y = nodes.top; y < nodes.bottom; ++y) {
        vectorised([nodes, min, row = &backing_.opacity()[{0, y}]] {
            for (int x = nodes.left; x < nodes.right; ++x) row[x] = smoothstep(min, min + 1, row[x]);
        });
    }
    // Grains that hover are lit as the word is, so dark between them would look like holes.
    const float light =
        mix(backing_light_, std::max(backing_light_, 0.84F), smoothstep(0.08F, 0.55F, density_->hovering()));
    backing_.close(shaded(density_->airborne_colour(), light, tint_), damage);
}

// Dust is paler than its sand, and dimmer in the shade.
void Atmosphere::show_dust(const Dust& dust, Damage& damage) {
    if (dust.empty() || haze_.opacity().bounds().empty()) {
        haze_.open({}, damage);
        return;
    }
    const float scale = dust.nodes_per_cell() * static_cast<float>(haze_.spacing()) / static_cast<float>(grid_.grain);
    const Rect from = grown(dust.used(), 1);
    const auto to_haze = [&](int node) { return floor_to_int(static_cast<float>(node) / scale); };
    const Rect nodes =
        haze_.open({to_haze(from.left), to_haze(from.top), to_haze(from.right) + 2, to_haze(from.bottom) + 2}, damage);
    const Rect source = dust.density().bounds();
    const Vec2 last = to_vec2(source.right - 2, source.bottom - 2);
    for (int y = nodes.top; y < nodes.bottom; ++y) {
        const float down = std::min(static_cast<float>(y) * scale, last.y);
        const int source_row = static_cast<int>(down);
        vectorised([=, row = dust_row_.data(), above = &dust.density()[{0, source_row}],
                    levels = &light_.levels()[{0, y}], out = &haze_.opacity()[{0, y}]] {
            for (int x = 0; x < source.right; ++x)
                row[x] = mix(above[x], above[x + source.width()], down - static_cast<float>(source_row));
            for (int first = nodes.left; first < nodes.right; first += PixelRun::longest) {
                const int count = std::min(PixelRun::longest, nodes.right - first);
                PixelRun::Each<float> buffer;
                float* const thickness = buffer.data();
                for (int i = 0; i < count; ++i) {
                    const float across = std::min(static_cast<float>(first + i) * scale, last.x);
                    const int column = static_cast<int>(across);
                    thickness[i] = mix(row[column], row[column + 1], across - static_cast<float>(column));
                }
                for (int i = 0; i < count; ++i) {
                    const float lit =
                        static_cast<float>(levels[first + i] & AirLight::full_level) * (1.0F / AirLight::full_level);
                    out[first + i] = (0.1F + 0.45F * lit) * thickness[i] / (thickness[i] + 0.8F);
                }
            }
        });
    }
    constexpr Colour pale{214, 204, 192};
    constexpr Colour smoke{128, 104, 96};
    const auto sand = std::bit_cast<Colour>(warmed(bits_of(dust.colour()), 0.4F));
    haze_.close(blend(blend(sand, pale, weight_of(0.25F)), smoke, weight_of(0.8F * heat_)), damage);
}

}  // namespace sandglyph::detail
