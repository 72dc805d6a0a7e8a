#include "grains/fracture.hpp"

#include "base/blend.hpp"
#include "base/noise.hpp"

namespace sandglyph::detail {
namespace {

Vec2 centre_of_cells(std::span<const PackedPoint> cells) {
    Vec2 centre;
    for (float count = 0; const PackedPoint cell : cells) centre = mix(centre, to_vec2(cell.unpacked()), 1 / ++count);
    return centre;
}

}  // namespace

Cutting::Cutting(const Stencil& stencil, float stroke, const Options& options)
    : side{std::min(21 * point_size(stencil.grid()), 0.5F * stroke)}, crack_width{std::max(0.62F, side * 0.055F)} {
    if (side < 2.5F || options.cracks + options.clumps == 0) return;
    diagram.emplace(stencil.bounds(), side, Random{options.seed, Stream::fracture});
    pieces.resize(diagram->count());
}

bool Cutting::sort_some(const ReleaseOrder& order, std::size_t grains, const Options& options) {
    // The last tick keeps its grains, so that the release lasts as long as it would have.
    for (std::size_t sorted = 0; diagram && next_tick + 1 < order.ticks(); ++next_tick) {
        if (sorted > grains) return false;
        for (const PackedPoint cell : order.due(next_tick)) {
            const Pieces::Found found = diagram->at(cell.unpacked());
            pieces[found.piece].cells.push_back(cell);
            pieces[found.piece].ticks.push_back(next_tick);
            if (found.border_distance < crack_width && options.cracks > 0) borders.emplace_back(cell.unpacked(), found);
        }
        sorted += order.due(next_tick).size();
    }
    return true;
}

Fracture::Fracture(Cutting cutting, const ReleaseOrder& order, const Options& options) {
    const Random random{options.seed, Stream::fracture};
    const float crack_width = cutting.crack_width;
    std::vector<Cutting::Piece>& pieces = cutting.pieces;
    const float longest_lead = std::min(42.0F, 0.2F * static_cast<float>(order.ticks()));
    for (const auto& [cell, found] : cutting.borders) {
        // Smooth noise decides how far ahead a crack runs, so that cracks grow along their length.
        const Vec2 at = to_vec2(cell) / cutting.side;
        const float chance = unit(hash32(static_cast<std::uint32_t>(found.piece * found.neighbour)));
        const float lead =
            longest_lead * (0.05F + 0.45F * noise(random, 0.8F * at.x, -0.8F * at.y) + 0.7F * chance * chance);
        const Tick opens = std::min(pieces[found.piece].start(), pieces[found.neighbour].start()) - round_to_int(lead);
        const float depth =
            options.cracks * mix(0.45F, 1, chance) * std::min(1.0F, 1.6F * (1 - found.border_distance / crack_width));
        cracks_.push_back({opens < 0 ? static_cast<Tick>(longest_lead * (1 - chance) / 4) : opens, PackedPoint{cell},
                           to_channel(255 * depth)});
    }
    std::ranges::stable_sort(cracks_, {}, &Crack::tick);

    for (std::uint32_t number = 0; Cutting::Piece & piece : pieces) {
        const std::uint32_t bits = random.fork(1).bits(number++);
        if (piece.cells.size() < 4 || unit(bits) >= options.clumps) continue;
        clumped_grains_ += piece.cells.size();
        clumps_.push_back({piece.start(), centre_of_cells(piece.cells), hash32(bits), std::move(piece.cells)});
    }
    std::ranges::stable_sort(clumps_, {}, &Clump::tick);
}

}  // namespace sandglyph::detail
