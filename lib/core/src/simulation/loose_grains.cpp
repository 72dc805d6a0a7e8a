#include "simulation/loose_grains.hpp"

#include "base/blend.hpp"
#include "ground/dune.hpp"

#include <numeric>

namespace sandglyph::detail {

LooseGrains::LooseGrains(Terrain& terrain, AirborneGrains& air)
    : terrain_{terrain},
      air_{air},
      ends_(static_cast<std::size_t>(terrain.world().size().width)),
      next_(ends_.size()),
      taken_from_air_(air.count),
      in_dune_{terrain.dune() != nullptr ? terrain.dune()->count() : 0} {
    const World& world = terrain.world();
    const auto for_each_grain = [&](auto&& visit) {
        for (std::size_t i = 0; i < air.count; ++i)
            visit(static_cast<std::size_t>(std::clamp(round_to_int(air.x[i]), 0, world.size().width - 1)),
                  ~static_cast<int>(i));
        world.for_each_word_grain([&](Point cell) { visit(static_cast<std::size_t>(cell.x), cell.y); });
    };
    for_each_grain([&](std::size_t column, int /*entry*/) { ++next_[column]; });
    entries_.resize(std::reduce(next_.begin(), next_.end()));
    std::exclusive_scan(next_.begin(), next_.end(), ends_.begin(), std::uint32_t{0});
    next_ = ends_;
    for_each_grain([&](std::size_t column, int entry) { entries_[ends_[column]++] = entry; });
}

LooseGrains::~LooseGrains() {
    air_.keep_if([&](std::size_t i) { return !taken_from_air_[i]; });
}

std::size_t LooseGrains::column_at(float fraction) const {
    const auto rank =
        std::min(static_cast<std::size_t>(fraction * static_cast<float>(entries_.size())), entries_.size() - 1);
    return static_cast<std::size_t>(std::ranges::upper_bound(ends_, rank) - ends_.begin());
}

Grain LooseGrains::grain_of(std::size_t column, std::uint32_t entry) const {
    if (entries_[entry] < 0) return air_.at(static_cast<std::size_t>(-1 - entries_[entry]));
    const Point cell{static_cast<int>(column), entries_[entry]};
    return {to_vec2(cell), {}, opaque(terrain_.world().colours()[cell]), Random{0, Stream::fall}.bits(cell.x, cell.y)};
}

Grain LooseGrains::peek(float fraction) const {
    if (taken_ >= entries_.size() && in_dune_ > 0)
        return terrain_.dune()->peek(fraction, hash32(std::bit_cast<std::uint32_t>(fraction)));
    const std::size_t column = column_at(fraction);
    return grain_of(column, std::min(next_[column], ends_[column] - 1));
}

Grain LooseGrains::take(float fraction) {
    if (taken_ >= entries_.size()) {
        const Grain grain = peek(fraction);
        terrain_.dune()->take(grain);
        return grain;
    }
    ++taken_;
    const std::size_t wanted = column_at(fraction);
    const auto has_one = [&](std::size_t column) { return column < ends_.size() && next_[column] < ends_[column]; };
    std::size_t distance = 0;
    while (!has_one(wanted - distance) && !has_one(wanted + distance)) ++distance;
    const std::size_t column = has_one(wanted - distance) ? wanted - distance : wanted + distance;

    const Grain grain = grain_of(column, next_[column]);
    if (const int entry = entries_[next_[column]++]; entry < 0) {
        taken_from_air_[static_cast<std::size_t>(-1 - entry)] = true;
    } else {
        terrain_.remove({static_cast<int>(column), entry});
    }
    return grain;
}

}  // namespace sandglyph::detail
