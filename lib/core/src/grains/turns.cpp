#include "grains/turns.hpp"

#include "base/pixels.hpp"
#include "grains/stencil_internals.hpp"

#include <map>

namespace sandglyph::detail {
namespace {

/// Cells of a drawing that are connected.
struct Island {
    std::vector<Point> cells;
    Rect box{};
    bool is_blob = false;  ///< as a dot or an accent is, and a letter is not
};

/// Islands that are yet to be put in order, and the largest kind of part that starts with them.
struct IslandGroup {
    enum class Kind { any, word, mark };  // A mark is one word and one line, however its parts lie.

    std::span<Island> islands;
    Order starts = Order::lines;
    Kind kind = Kind::any;
};

Rect box_of(std::span<const Island> islands) {
    Rect box;
    for (const Island& island : islands) box = joined(box, island.box);
    return box;
}

/// Whether an island is a dot, an accent, a speck or a trade mark's sign. Small letters are not, as they come in rows.
bool is_minor(const Island& island, std::span<const Island> all) {
    const Rect box = island.box;
    const int side = std::max(box.width(), box.height());
    const bool has_host = std::ranges::any_of(all, [&](const Island& other) {
        return other.box.height() > 2 * side && !overlap(grown(box, 2 * side), other.box).empty();
    });
    if (island.is_blob) return has_host || island.cells.size() * 100 < all.front().cells.size();
    return has_host && 3 > std::ranges::count_if(all, [&](const Island& other) {
                           return other.box.height() <= 2 * side && other.box.top < box.bottom &&
                                  box.top < other.box.bottom;
                       });
}

/// The gaps between islands along an axis, from the narrowest, each as its width and the index of the island after it.
/// This sorts the islands along the axis. Their boxes may overlap a little, as those of kerned letters do.
std::vector<std::pair<int, std::size_t>> gaps_along(std::span<Island> islands, int Rect::*start, int Rect::*end) {
    const auto inset = [&](const Island& island) { return (island.box.*end - island.box.*start) / 5; };
    const auto core_start = [&](const Island& island) { return island.box.*start + inset(island); };
    std::ranges::stable_sort(islands, {}, core_start);
    std::vector<std::pair<int, std::size_t>> gaps;
    for (int core_end = 0, reach = 0, i = 0; const Island& island : islands) {
        if (i > 0 && core_start(island) >= core_end) gaps.emplace_back(island.box.*start - reach, i);
        core_end = std::max(core_end, island.box.*end - inset(island));
        reach = std::max(reach, island.box.*end);
        ++i;
    }
    std::ranges::sort(gaps);
    return gaps;
}

/// Cuts a group at its widest gap between rows, or else between columns, or else parts a frame from what it holds.
/// Gives none for one island, or for a mark that has too many to come one by one.
std::optional<std::pair<IslandGroup, IslandGroup>> cut_in_two(IslandGroup group) {
    using Kind = IslandGroup::Kind;
    constexpr std::size_t max_parts_of_mark = 6;
    const auto is_squat = [](Rect box) { return 2 * box.width() < 3 * box.height(); };
    const std::span<Island> all = group.islands;
    auto gaps = gaps_along(all, &Rect::top, &Rect::bottom);
    const bool has_rows = !gaps.empty();
    if (!has_rows) gaps = gaps_along(all, &Rect::left, &Rect::right);
    const auto [gap, index] = gaps.empty() ? std::pair<int, std::size_t>{0, 1} : gaps.back();
    if (gap <= 0 && is_squat(box_of(all))) group.kind = Kind::mark;
    if (all.size() == 1 || (group.kind == Kind::mark && all.size() > max_parts_of_mark)) return std::nullopt;

    const Rect before = box_of(all.first(index));
    const Rect after = box_of(all.subspan(index));
    const int height = std::min(before.height(), after.height());
    const int usual_gap = gaps.size() > 1 ? gaps[(gaps.size() - 1) / 2].first : (has_rows ? 0 : height / 8);
    const bool is_space = group.kind == Kind::any && gap > usual_gap * 5 / 4 + height / 8;
    const auto kind_of = [&](Rect box, Rect other) {
        const bool stands_out = 10 * box.height() > 11 * other.height() || 2 * gap > other.height();
        if (is_space && is_squat(box) && stands_out) return Kind::mark;
        return group.kind == Kind::any && !is_space && !has_rows && gap > 0 ? Kind::word : group.kind;
    };
    const IslandGroup first{all.first(index), group.starts, kind_of(before, after)};
    IslandGroup second{all.subspan(index), is_space ? Order::words : Order::letters, kind_of(after, before)};
    if (group.kind == Kind::any && (has_rows || first.kind == Kind::mark || second.kind == Kind::mark))
        second.starts = Order::lines;
    return std::pair{first, second};
}

/// Gives each cell with no turn the nearest one. A step across counts as several down, so that a dot finds its stem.
void spread_turns(Array2D<std::uint16_t>& turns) {
    constexpr int far = 1 << 30;
    Array2D<int> distances{turns.bounds()};
    for_each_point(turns.bounds(), [&](Point cell) { distances[cell] = turns[cell] == 0 ? far : 0; });
    sweep_both_ways(turns.bounds(), [&](Point cell, int step) {
        for (const auto& [from, cost] : {std::pair{Point{cell.x + step, cell.y}, 4}, {{cell.x, cell.y + step}, 1}}) {
            if (distances.value_or(from, far) + cost >= distances[cell]) continue;
            distances[cell] = distances[from] + cost;
            turns[cell] = turns[from];
        }
    });
}

/// Numbers the parts of what is not marked as text, from 1, in reading order.
Array2D<std::uint16_t> drawn_parts(const Stencil& stencil, Order order) {
    constexpr std::size_t max_islands = 500;
    // Faint cells are left out, since they would join letters that only come close.
    const auto is_ink = [&](Point cell) {
        return stencil.at(cell).a >= 160 && StencilInternals::mark(stencil, cell) == 0;
    };
    std::vector<Island> all;
    for_each_region(stencil.bounds(), is_ink, [&](std::span<const Point> cells) {
        Island& island = all.emplace_back(Island{{cells.begin(), cells.end()}});
        std::int64_t outline = 0;
        for (const Point cell : cells) {
            island.box = joined(island.box, rect_of(cell));
            outline += 4 - std::ranges::count_if(sides_of(cell), is_ink);
        }
        island.is_blob = outline * outline < 36 * std::ssize(cells);
    });
    std::ranges::stable_sort(all, std::greater{}, [](const Island& island) { return island.cells.size(); });
    all.resize(std::min(all.size(), max_islands));
    std::vector<Island> letters;
    std::ranges::copy_if(all, std::back_inserter(letters), [&](const Island& one) { return !is_minor(one, all); });
    if (letters.empty()) return {};

    Array2D<std::uint16_t> turns{stencil.bounds()};
    std::uint16_t turn = 0;
    for (std::vector<IslandGroup> groups{{letters}}; !groups.empty();) {
        const IslandGroup group = groups.back();
        groups.pop_back();
        if (const auto halves = cut_in_two(group)) {
            groups.insert(groups.end(), {halves->second, halves->first});
            continue;
        }
        if (group.starts >= order) ++turn;
        for (const Island& island : group.islands) {
            for (const Point cell : island.cells) turns[cell] = turn;
        }
    }
    spread_turns(turns);
    for (const Island& island : all) {
        for (const Point cell : island.cells) turns[cell] = turns[island.cells[island.cells.size() / 2]];
    }
    for (std::uint16_t& own : turns.values())
        own = static_cast<std::uint16_t>((own - 1) * std::min<int>(turn, max_drawn_turns) / turn);
    return turns;
}

}  // namespace

Turns turns_of(const Stencil& stencil, const Options& options) {
    const bool is_ordered = options.order != Order::together;
    const bool is_delayed = options.caption_delay > Seconds{0};
    if (!is_ordered && !is_delayed) return {};
    const Array2D<std::uint16_t> drawn = is_ordered ? drawn_parts(stencil, options.order) : Array2D<std::uint16_t>{};
    Turns turns{Array2D<std::uint16_t>{stencil.bounds()}};
    std::map<std::uint16_t, std::uint16_t> numbers;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        const std::uint16_t mark =
            StencilInternals::mark(stencil, cell) & (is_ordered ? UINT16_MAX : first_caption_mark);
        turns.cells[cell] = mark != 0 ? mark : drawn.value_or(cell, 0);
        numbers.try_emplace(turns.cells[cell]);
    });
    if (numbers.size() == 1) return {};
    turns.count = 0;
    for (auto& [mark, number] : numbers) number = static_cast<std::uint16_t>(turns.count++);
    const auto caption = numbers.lower_bound(first_caption_mark);
    turns.caption = is_delayed && caption != numbers.end() ? caption->second : turns.count;
    for (std::uint16_t& cell : turns.cells.values()) cell = numbers.lower_bound(cell)->second;
    return turns;
}

}  // namespace sandglyph::detail
