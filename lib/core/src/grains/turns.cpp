#include "grains/turns.hpp"

#include "base/pixels.hpp"
#include "grains/stencil_internals.hpp"

#include <climits>
#include <map>

namespace sandglyph::detail {
namespace {

/// Cells of a drawing that are connected, with any dots and accents of theirs.
struct Island {
    std::vector<Point> cells;
    Rect box{};
};

/// Islands that are yet to be put in order.
struct IslandGroup {
    std::span<Island> islands;
    Order starts = Order::lines;  ///< the largest kind of part that starts with them
    bool is_mark = false;         ///< A mark is one word and one line, however its parts lie.
    bool is_word = false;
};

Rect box_of(std::span<const Island> islands) {
    Rect box;
    for (const Island& island : islands) box = joined(box, island.box);
    return box;
}

/// Joins a dot, an accent or a trade mark's sign to what it belongs to. Small letters stay, since they come in rows.
void join_if_minor(Island& island, std::span<Island> all) {
    const Rect box = island.box;
    const int side = std::max(box.width(), box.height());
    // A step across counts as several down, so that a dot finds its stem.
    const auto distance = [&, x = box.left + box.width() / 2](const Island& to) {
        if (to.cells.empty() || to.box.height() <= 2 * side) return INT_MAX;
        return 3 * std::max({0, to.box.left - x, x - to.box.right}) +
               std::max({0, to.box.top - box.bottom, box.top - to.box.bottom});
    };
    const auto is_in_row = [&](const Island& other) {
        return other.box.height() <= 2 * side && other.box.top < box.bottom && box.top < other.box.bottom;
    };
    const bool is_dot = side < 4 || 10 * std::ssize(island.cells) > 7 * std::ptrdiff_t{side} * side;
    Island& host = *std::ranges::min_element(all, {}, distance);
    if (distance(host) >= (side < 4 ? INT_MAX : 5 * side) || (!is_dot && std::ranges::count_if(all, is_in_row) > 2))
        return;
    host.cells.insert(host.cells.end(), island.cells.begin(), island.cells.end());
    island.cells.clear();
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
/// Gives nothing for one island, or for a mark that has too many to come one by one.
std::vector<IslandGroup> cut_in_two(IslandGroup group) {
    constexpr std::size_t max_parts_of_mark = 6;
    const auto is_squat = [](Rect box) { return 2 * box.width() < 3 * box.height(); };
    const std::span<Island> all = group.islands;
    auto gaps = gaps_along(all, &Rect::top, &Rect::bottom);
    const bool has_rows = !gaps.empty();
    if (!has_rows) gaps = gaps_along(all, &Rect::left, &Rect::right);
    const auto [gap, index] = gaps.empty() ? std::pair<int, std::size_t>{0, 1} : gaps.back();
    if (gap <= 0 && is_squat(box_of(all))) group.is_mark = true;
    if (all.size() == 1 || (group.is_mark && all.size() > max_parts_of_mark)) return {};

    const Rect before = box_of(all.first(index));
    const Rect after = box_of(all.subspan(index));
    const int height = std::min(before.height(), after.height());
    const int usual_gap = gaps.size() > 1 ? gaps[(gaps.size() - 1) / 2].first : (has_rows ? 0 : height / 8);
    const bool is_space = !group.is_word && gap > usual_gap * 5 / 4 + height / 8;
    const auto half = [&, width = gap](std::span<Island> islands, Rect box, Rect other) {
        const bool stands_out = 2 * width > other.height() || 10 * box.height() > (is_space ? 11 : 14) * other.height();
        const bool is_mark = group.is_mark || (stands_out && is_squat(box) && other.width() > box.width());
        return IslandGroup{islands, group.starts, is_mark, group.is_word || (!is_space && !has_rows && width > 0)};
    };
    const IslandGroup first = half(all.first(index), before, after);
    IslandGroup second = half(all.subspan(index), after, before);
    const bool starts_line = has_rows || first.is_mark || second.is_mark;
    second.starts = starts_line ? Order::lines : (is_space ? Order::words : Order::letters);
    if (group.is_mark || group.is_word) second.starts = Order::letters;
    return {second, first};
}

/// Numbers the parts of what is not marked as text, from 1, in reading order.
void number_drawing(Array2D<std::uint16_t>& turns, const Stencil& stencil, Order order) {
    constexpr std::size_t max_islands = 500;
    // Faint cells wait until the end, since they would join letters that only come close.
    const auto is_ink = [&](Point cell) {
        return stencil.at(cell).a >= 160 && StencilInternals::mark(stencil, cell) == 0;
    };
    std::vector<Island> all;
    for_each_region(stencil.bounds(), is_ink, [&](std::span<const Point> cells) {
        all.push_back({{cells.begin(), cells.end()}});
        // The boxes give the order, so mirrored ones give it from the right.
        for (Point cell : cells) {
            if (StencilInternals::reads_leftward(stencil)) cell.x = stencil.grid().width - 1 - cell.x;
            all.back().box = joined(all.back().box, rect_of(cell));
        }
    });
    std::ranges::stable_sort(all, std::greater{}, [](const Island& island) { return island.cells.size(); });
    all.resize(std::min(all.size(), max_islands));
    for (Island& island : all) join_if_minor(island, all);
    std::erase_if(all, [](const Island& island) { return island.cells.empty(); });

    std::vector<Point> numbered;
    int count = 0;
    for (std::vector<IslandGroup> groups{{all}}; !groups.empty() && !all.empty();) {
        const IslandGroup group = groups.back();
        groups.pop_back();
        const std::vector<IslandGroup> halves = cut_in_two(group);
        groups.insert(groups.end(), halves.begin(), halves.end());
        if (!halves.empty()) continue;
        if (group.starts >= order) ++count;
        for (const Island& island : group.islands) {
            for (const Point cell : island.cells)
                turns[numbered.emplace_back(cell)] = static_cast<std::uint16_t>(count);
        }
    }
    for (const Point cell : numbered)
        turns[cell] = static_cast<std::uint16_t>(divide_up(turns[cell] * std::min<int>(count, max_drawn_turns), count));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read
    for (std::size_t i = 0; i < numbered.size(); ++i) {
        const std::uint16_t turn = turns[numbered[i]];
        for (const Point side : sides_of(numbered[i])) {
            if (turns.value_or(side, 1) == 0) turns[numbered.emplace_back(side)] = turn;
        }
    }
}

}  // namespace

Turns turns_of(const Stencil& stencil, const Options& options) {
    const bool is_ordered = options.order != Order::together;
    const bool is_delayed = options.caption_delay > Seconds{0};
    if (!is_ordered && !is_delayed) return {};
    Turns turns{Array2D<std::uint16_t>{stencil.bounds()}};
    if (is_ordered) number_drawing(turns.cells, stencil, options.order);
    std::map<std::uint16_t, std::uint16_t> numbers;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        const std::uint16_t mark = StencilInternals::mark(stencil, cell);
        if (mark >= (is_ordered ? 1 : first_caption_mark)) turns.cells[cell] = is_ordered ? mark : first_caption_mark;
        numbers.try_emplace(turns.cells[cell]);
    });
    if (numbers.size() == 1) return {};
    turns.count = 0;
    for (auto& [mark, number] : numbers) number = static_cast<std::uint16_t>(turns.count++);
    const auto caption = numbers.lower_bound(first_caption_mark);
    turns.caption = is_delayed && caption != numbers.end() ? caption->second : turns.count;
    for (std::uint16_t& cell : turns.cells.values()) cell = numbers[cell];
    return turns;
}

}  // namespace sandglyph::detail
