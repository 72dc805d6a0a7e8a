#include "paint/pile_painter.hpp"

#include "base/shade.hpp"
#include "base/vectorised.hpp"
#include "grains/weather.hpp"

#include <limits>

namespace sandglyph::detail {
namespace {

constexpr std::uint32_t key_of_a_row = 0x9e3779b1U;

}  // namespace

PilePainter::PilePainter(Grid grid, const Options& options, ThreadPool pool)
    : grid_{grid},
      pool_{std::move(pool)},
      strength_{options.pile_light},
      texture_{options.texture},
      strays_{options.strays},
      floor_is_seen_{options.floor_height > 0},
      tint_{options.shade_colour},
      random_{options.seed, Stream::dune},
      enlarger_{grid, options},
      depths_(static_cast<std::size_t>(grid.cells().width)),
      ceilings_(depths_.size(), std::numeric_limits<int>::max()),
      column_colours_(depths_.size()),
      tops_(depths_.size()),
      bulks_(depths_.size()),
      squeezes_(depths_.size()),
      texture_keys_(depths_.size()) {
    if (fades(options)) return;
    cells_.reserve(area_of(grown(rect_of(grid.cells()), 2)));
    if (strength_ > 0 && !options.snap) heap_.emplace(grid.cells(), options);
    if (strength_ > 0 && !heap_) burial_.reserve(area_of(rect_of(grid.cells())));
}

void PilePainter::update(const World& pile) {
    const bool has_obstacles = pile.count(Material::wall) > 0;
    const Rect in_place = pile.count(Material::sand) > 0 && (has_obstacles || !heap_) ? pile.used() : Rect{};
    Rect heap;
    if (heap_) {
        count_depths(pile);
        // Cones may spread under a shelf, but not through a wall that stands on the floor.
        heap_->update(depths_, std::ranges::count(ceilings_, pile.size().height - 1) > 0);
        heap = overlap(heap_->area(), rect_of(grid_.cells()));
    }
    area_ = joined(in_place, heap);
    if (area_.empty()) return;
    if (strength_ > 0 && !in_place.empty()) measure_burial(pile, in_place);
    if (!heap.empty()) {
        find_column_colours(pile, heap);
        spread_columns(heap);
    }

    const Rect padded = grown(area_, 2);
    cells_.reshape(padded);
    constexpr int rows_in_a_job = 4;
    pool_.parallel_for(static_cast<std::size_t>(divide_up(padded.height(), rows_in_a_job)), [&](std::size_t job) {
        const int top = padded.top + static_cast<int>(job) * rows_in_a_job;
        const Rect rows = overlap(padded, {padded.left, top, padded.right, top + rows_in_a_job});
        std::memset(static_cast<void*>(&cells_[{rows.left, top}]), 0, area_of(rows) * sizeof(Colour));
        for_each_run(cells_, overlap(rows, heap), [&](PixelRun run) { colour_heap(run, pile); });
        for_each_run(cells_, overlap(rows, in_place), [&](PixelRun run) { colour_in_place(run, pile); });
    });
}

void PilePainter::paint(Array2D<Colour>& pixels, Rect area) const {
    enlarger_.paint(pixels, overlap(area, grid_.pixels_of(reach())), cells_);
}

void PilePainter::count_depths(const World& pile) {
    std::ranges::fill(depths_, 0);
    std::ranges::fill(ceilings_, -1);
    const Rect used = pile.count(Material::sand) > 0 ? pile.used() : Rect{};
    int* const depths = depths_.data();
    int* const ceilings = ceilings_.data();
    for (int y = used.top; y < used.bottom && pile.count(Material::wall) > 0; ++y) {
        vectorised([=, cells = &pile.cells()[{0, y}]] {
            for (int x = used.left; x < used.right; ++x) ceilings[x] = cells[x].is(Material::wall) ? y : ceilings[x];
        });
    }
    for (int y = used.top; y < used.bottom; ++y) {
        vectorised([=, cells = &pile.cells()[{0, y}]] {
            for (int x = used.left; x < used.right; ++x)
                depths[x] += static_cast<int>(cells[x].is(Material::sand)) & static_cast<int>(y > ceilings[x]);
        });
    }
}

// A running mean of the top grains is carried out to both sides, over the columns that have none.
void PilePainter::find_column_colours(const World& pile, Rect cells) {
    std::ranges::fill(column_colours_, transparent);
    for (const int side : {1, -1}) {
        Colour carried = transparent;
        for (int x = side > 0 ? cells.left : cells.right - 1; x >= cells.left && x < cells.right; x += side) {
            const Point top{x, pile.size().height - std::max(1, depths_[static_cast<std::size_t>(x)])};
            if (pile.cells()[top].is(Material::sand))
                carried = blend(carried, opaque(pile.colours()[top]), carried.a == 0 ? full_weight : 40);
            Colour& colour = column_colours_[static_cast<std::size_t>(x)];
            if (carried.a != 0) colour = colour.a == 0 ? carried : blend(colour, carried, full_weight / 2);
        }
    }
}

void PilePainter::spread_columns(Rect cells) {
    const auto spacing = static_cast<std::size_t>(heap_->light().spacing());
    for (auto x = static_cast<std::size_t>(cells.left); x < static_cast<std::size_t>(cells.right); ++x) {
        const float across = static_cast<float>(x % spacing) / static_cast<float>(spacing);
        const auto between = [&](std::span<const float> nodes) {
            return mix(nodes[x / spacing], nodes[x / spacing + 1], across);
        };
        tops_[x] = between(heap_->tops());
        bulks_[x] = between(heap_->bulks());
        squeezes_[x] = 0.7F * static_cast<float>(depths_[x]) / std::max(1.0F, between(heap_->feet()) - tops_[x]);
        texture_keys_[x] = random_.bits(static_cast<std::uint32_t>(x)) -
                           static_cast<std::uint32_t>(round_to_int(between(heap_->slides()))) * key_of_a_row;
    }
}

inline bool PilePainter::find_cover(float* cover, PixelRun run) const {
    const auto first = static_cast<std::size_t>(run.x);
    const float* const tops = &tops_[first];
    const float bottom_of_row = static_cast<float>(run.y) < heap_->floor() ? static_cast<float>(run.y + 1)
                                                                           : std::numeric_limits<float>::lowest();
    for (int i = 0; i < run.count; ++i) cover[i] = saturate(bottom_of_row - tops[i]);
    std::uint32_t any = 0;
    for (int i = 0; i < run.count; ++i) any |= std::bit_cast<std::uint32_t>(cover[i]);
    PixelRun::Each<float> buffer;
    const float* const heights =
        floor_is_seen_ ? heap_->footprint().sample(buffer, run, 1 - HeapShape::skirt) : nullptr;
    if (heights == nullptr) return any != 0 || (floor_is_seen_ && heap_->shadow().sample(buffer, run, 0) != nullptr);

    // The base thins out into single grains.
    const float* const bulks = &bulks_[first];
    const float strays = strays_;
    const Random random = random_.fork(1);
    for (int i = 0; i < run.count; ++i) {
        const std::uint32_t random_bits = random.bits(run.x + i, run.y);
        const float nearness = saturate(1 + heights[i] * (1.1F / HeapShape::skirt));
        const float steep = nearness * nearness * nearness * nearness;
        const float chance =
            saturate(0.25F * heights[i]) + strays * bulks[i] * (0.12F * nearness * nearness + 1.2F * steep * steep);
        const float strength = std::max(saturate(0.3F * heights[i]), mix(0.5F, 1, unit(random_bits << 20U)));
        cover[i] = std::max(cover[i], unit(random_bits) < chance ? strength : 0);
    }
    return true;
}

inline void PilePainter::find_colours(std::uint32_t* colours, PixelRun run, const World& pile) const {
    const auto first = static_cast<std::size_t>(run.x);
    const Colour* const others = &column_colours_[first];
    if (!floor_is_seen_) {
        const Cell* const cells = &pile.cells()[{run.x, run.y}];
        const Colour* const own = &pile.colours()[{run.x, run.y}];
        for (int i = 0; i < run.count; ++i) {
            const std::uint32_t other = bits_at(others + i);
            const std::uint32_t grain = bits_at(own + i);
            colours[i] = cells[i].is(Material::sand) ? grain : other;
        }
        return;
    }
    // Where its base is seen, the heap's face is taller than the pile, and shows the upper part of each column
    // stretched over it. Each cell looks a little aside, or the stretch would show as dashes.
    const Random random = random_;
    const int rows = pile.size().height;
    const float* const tops = &tops_[first];
    const float* const squeezes = &squeezes_[first];
    const int last_column = pile.size().width - 1;
    std::array<PixelRun::Each<int>, 2> buffers;
    int* const columns = buffers[0].data();
    int* const below_top = buffers[1].data();
    for (int i = 0; i < run.count; ++i) {
        const std::uint32_t random_bits = random.bits(run.x + i, run.y);
        columns[i] = std::clamp(run.x + i + static_cast<int>(random_bits & 7U) - 4, 0, last_column);
        below_top[i] = static_cast<int>(
            std::abs((static_cast<float>(run.y) - tops[i]) * squeezes[i] + 4 * signed_unit(random_bits)));
    }
    for (int i = 0; i < run.count; ++i) {
        const Point cell{columns[i], rows - std::max(1, depths_[static_cast<std::size_t>(columns[i])] - below_top[i])};
        colours[i] = bits_at(pile.cells()[cell].is(Material::sand) ? &pile.colours()[cell] : others + i);
    }
}

inline void PilePainter::colour_heap(PixelRun run, const World& pile) const {
    PixelRun::Each<float> cover_buffer;
    float* const cover = cover_buffer.data();
    if (!find_cover(cover, run)) return;
    PixelRun::Each<float> light_buffer;
    const float* const levels = heap_->light().sample(light_buffer, run, std::numeric_limits<float>::lowest());

    PixelRun::Each<std::uint32_t> colour_buffer;
    std::uint32_t* const colours = colour_buffer.data();
    find_colours(colours, run, pile);

    // Coarse grains ride on the avalanches. Their hash is a weak one, which is quick, and is enough for a texture.
    const std::uint32_t* const keys = &texture_keys_[static_cast<std::size_t>(run.x)];
    const std::uint32_t row_key = static_cast<std::uint32_t>(run.y) * key_of_a_row;
    const float texture = 2 * texture_;
    const std::uint32_t deepest = bits_of(deepest_shade(tint_));
    for (int i = 0; i < run.count; ++i) {
        const std::uint32_t key = keys[i] + row_key;
        const float coarse = signed_unit((key ^ key >> 15U) * 0x846ca68bU);
        const float shade = saturate(1.2F * (1 - levels[i]) + texture * coarse * coarse * coarse);
        store_bits(run.pixels + i, scaled(blend(warmed(colours[i], shade) | alpha_bits, deepest, weight_of(shade)),
                                          weight_of(cover[i])));
    }

    const float* const shadow = floor_is_seen_ ? heap_->shadow().sample(light_buffer, run, 0) : nullptr;
    if (shadow == nullptr) return;
    for (int i = 0; i < run.count; ++i) {
        const std::uint32_t colour = bits_at(run.pixels + i);
        store_bits(run.pixels + i,
                   with_alpha(colour, alpha_of(colour) +
                                          static_cast<int>(shadow[i] * static_cast<float>(255 - alpha_of(colour)))));
    }
}

void PilePainter::colour_in_place(PixelRun run, const World& pile) const {
    for (int i = 0; i < run.count; ++i) {
        const Point cell{run.x + i, run.y};
        if (!pile.cells()[cell].is(Material::sand) || cell.y > ceilings_[static_cast<std::size_t>(cell.x)]) continue;
        const Colour colour = pile.colours()[cell];
        run.pixels[i] = opaque(strength_ > 0 ? shaded(colour, light_in_place(cell), tint_) : colour);
    }
}

void PilePainter::measure_burial(const World& pile, Rect cells) {
    burial_.reshape(cells);
    for_each_point(cells, [&](Point cell) {
        const int above = cell.y > cells.top ? burial_[{cell.x, cell.y - 1}] : 0;
        burial_[cell] = static_cast<std::uint16_t>(pile.cells()[cell].is(Material::sand) ? above + 1 : 0);
    });
}

// The slope of the surface above a cell is measured over a span that widens with its depth, which lights a peak as a
// cone.
float PilePainter::light_in_place(Point cell) const {
    const auto burial_at = [&](int x) { return static_cast<float>(burial_.value_or({x, cell.y}, 0)); };
    const float span = 1 + 7 * point_size(grid_.cells()) + 0.4F * burial_at(cell.x);
    float rise = 0;
    for (const float part : {0.6F, 0.8F, 1.0F, 1.2F, 1.4F})
        rise += burial_at(cell.x + round_positive(part * span)) - burial_at(cell.x - round_positive(part * span));
    const float facing = std::clamp(rise / (7 * span), -1.0F, 1.0F);
    return std::max(0.0F, mix(1, 0.86F + (0.23F - 0.08F * facing) * facing, strength_));
}

}  // namespace sandglyph::detail
