#include "paint/cell_painter.hpp"

#include "paint/damage.hpp"
#include "world/cell_bits.hpp"

#include <algorithm>
#include <cstring>

namespace sandglyph::detail {
namespace {

bool same_cells(const SeenCells& seen, const World& world, Rect run) {
    const auto same = [&](const auto& a, const auto& b) {
        return std::memcmp(&a[{run.left, run.top}], &b[{run.left, run.top}], static_cast<std::size_t>(run.width())) ==
               0;
    };
    return run.empty() ||
           (same(seen.cells, world.cells()) && (!world.pack().is_wide() || same(seen.materials, world.materials())));
}

/// A hash takes far less memory than a copy of the colours would. It is 0 where there are none.
std::uint32_t hash_of_colours(const World& world, Rect run) {
    if (!world.carries_colours()) return 0;
    const Colour* const colours = &world.colours()[{run.left, run.top}];
    std::uint32_t hash = 0;
    for (int i = 0; i < run.width(); ++i) hash += hash32(bits_at(colours + i) * static_cast<std::uint32_t>(2 * i + 1));
    return hash;
}

Rect widened(Rect run) {
    return run.empty() ? run : Rect{run.left - 1, run.top, run.right + 1, run.bottom};
}

}  // namespace

CellPainter::CellPainter(Size grid, SharedPack pack, std::optional<Colour> background)
    : grid_{rect_of(grid)},
      shading_{grid, std::move(pack), background},
      seen_{grown(grid_, 1)},
      cover_{seen_.cells.bounds()},
      spans_{spans_of(grid_)},
      repainted_(static_cast<std::size_t>(spans_.bounds().width())) {}

Rect CellPainter::spans_of(Rect cells) {
    return cells.empty() ? Rect{}
                         : Rect{cells.left / span_width, cells.top, divide_up(cells.right, span_width), cells.bottom};
}

Rect CellPainter::cells_of(Point span) const {
    return {span.x * span_width, span.y, std::min((span.x + 1) * span_width, grid_.right), span.y + 1};
}

// What is needed widens upward by a cell a row, and ends at open air.
void CellPainter::find_needed(const World& world, Rect view) {
    needed_.clear();
    for (Rect run{view.left, view.bottom - 1, view.right, view.bottom}; !view.empty() && run.top >= 0;) {
        needed_.push_back(run);
        if (run.empty()) return;
        if (run.top <= view.top) {
            while (!run.empty() && shading_.is_open({run.left, run.top}, world)) ++run.left;
            while (!run.empty() && shading_.is_open({run.right - 1, run.top}, world)) --run.right;
        }
        run = moved_by(overlap(widened(run), grid_), {0, -1});
    }
}

// A cell's look also depends on the cells beside it, and on the one above.
Rect CellPainter::compared_for(std::size_t index) const {
    const Rect above_the_next = index > 0 ? moved_by(needed_[index - 1], {0, -1}) : Rect{};
    return overlap(widened(joined(needed_[index], above_the_next)), grid_);
}

bool CellPainter::shows(const World& world, Rect view) const {
    bool same = true;
    for (std::size_t i = 0; same && i < needed_.size(); ++i) same = same_cells(seen_, world, compared_for(i));
    for_each_point(spans_of(view), [&](Point span) {
        same = same && spans_[span].colours_hash == hash_of_colours(world, cells_of(span));
    });
    return same;
}

void CellPainter::paint(Array2D<Colour>& pixels, std::vector<Rect>& changed, const World& world, Rect view) {
    // Whole spans are painted, so all their cells must be seen.
    const Rect spans = spans_of(view);
    view = overlap({spans.left * span_width, spans.top, spans.right * span_width, spans.bottom}, grid_);
    find_needed(world, view);
    for (std::size_t i = needed_.size(); i-- > 0;) {
        const Rect run = needed_[i];
        take_cells(world, compared_for(i));
        for_each_point(spans_of(run), [&](Point span) { update_cover(span); });
        for_each_point(spans_of(overlap(run, view)), [&](Point span) {
            Rect& repainted = repainted_[static_cast<std::size_t>(span.x)];
            if (update_pixels(pixels, world, span)) repainted = joined(repainted, cells_of(span));
        });
        if (i == 0 || run.bottom % Damage::band_height == 0) report_band(changed);
    }
}

template <typename Visit>
void CellPainter::for_each_widened(Point span, RunMask cells, Visit&& visit) {
    if (cells == 0 || span.y >= grid_.bottom) return;
    visit(spans_[span], cells | cells << 1U | cells >> 1U);
    constexpr unsigned last = span_width - 1;
    if ((cells & 1U) != 0 && span.x > 0) visit(spans_[{span.x - 1, span.y}], RunMask{1} << last);
    if (cells >> last != 0 && span.x + 1 < spans_.bounds().right) visit(spans_[{span.x + 1, span.y}], RunMask{1});
}

void CellPainter::take_cells(const World& world, Rect run) {
    if (same_cells(seen_, world, run)) return;
    for_each_point(spans_of(run), [&](Point span) {
        const Rect part = overlap(cells_of(span), run);
        if (same_cells(seen_, world, part)) return;
        const Point first{part.left, span.y};
        const Cell* const cells = &world.cells()[first];
        const Material* const wide = world.pack().is_wide() ? &world.materials()[first] : nullptr;
        const Cell* const seen = &seen_.cells[first];
        Material* const materials = &seen_.materials[first];
        std::uint8_t* const traits = &seen_.traits[first];
        RunMask changed = 0;
        for (int i = 0, count = part.width(); i < count; ++i) {
            const Material material = wide != nullptr ? wide[i] : cells[i].kind();
            changed |= (RunMask{cells[i] != seen[i] ? 1U : 0U} | RunMask{material != materials[i] ? 1U : 0U}) << i;
            materials[i] = material;
        }
        for_each_bit(changed, [&](int i) { traits[i] = shading_.traits_of(materials[i]); });
        seen_.cells.copy(world.cells(), part);
        for (const int y : {span.y, span.y + 1}) {
            for_each_widened({span.x, y}, changed << (part.left % span_width), [](Span& stale, RunMask pixels) {
                stale.cover_is_stale = true;
                stale.stale_pixels |= pixels;
            });
        }
    });
}

void CellPainter::update_cover(Point span) {
    if (!spans_[span].cover_is_stale) return;
    spans_[span].cover_is_stale = false;
    const auto [any, visible] = shading_.update_covers(cells_of(span), seen_, cover_);
    spans_[span].stale_pixels |= visible;
    for_each_widened({span.x, span.y + 1}, any, [](Span& below, RunMask /*cells*/) { below.cover_is_stale = true; });
}

bool CellPainter::update_pixels(Array2D<Colour>& pixels, const World& world, Point span) {
    const Rect run = cells_of(span);
    const std::uint32_t hash = hash_of_colours(world, run);
    const RunMask stale = spans_[span].colours_hash == hash ? spans_[span].stale_pixels : ~RunMask{0};
    if (stale == 0) return false;
    spans_[span] = {.cover_is_stale = false, .stale_pixels = 0, .colours_hash = hash};
    const RunMask painted = shading_.paint(pixels, run, stale, seen_, cover_);
    for_each_bit(hash != 0 ? painted : 0, [&](int i) {
        const Point cell{run.left + i, run.top};
        // What is clear keeps a part of its own look, so that coloured glass is still glass.
        const Look& look = world.row_at(to_voxel(cell)).look;
        const Weight dyed = world.pack().has_heat() && look.opacity < 255 ? 190 : full_weight;
        if (world.is_dyed(cell)) pixels[cell] = blend(pixels[cell], opaque(world.colours()[cell]), dyed);
        if (world.holds_word_grain(cell)) pixels[cell] = SceneShading::shaded(world.colours()[cell], cover_[cell]);
    });
    return true;
}

void CellPainter::report_band(std::vector<Rect>& changed) {
    bool adjoins = false;
    for (Rect& repainted : repainted_) {
        if (!repainted.empty() && !adjoins) changed.emplace_back();
        adjoins = !repainted.empty();
        if (adjoins) changed.back() = joined(changed.back(), repainted);
        repainted = {};
    }
}

}  // namespace sandglyph::detail
