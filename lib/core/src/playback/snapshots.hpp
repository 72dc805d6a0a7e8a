#pragma once

#include "playback/phase_machine.hpp"

#include <map>

namespace sandglyph::detail {

/// Copies of a machine at regular ticks of one transition, so that a seek backward replays little.
/// They thin out to stay within a budget of memory.
class Snapshots {
public:
    /// Forgets every snapshot, and takes no more until `start`.
    void stop() { *this = {}; }
    void start() { taking_ = true; }

    void offer(const PhaseMachine& machine) {
        if (!taking_ || machine.tick() % spacing_ != 0 || machine.sand().view().airborne_count() == 0) return;
        const std::size_t max = budget / bytes_of(machine);
        if (max < 2) return;
        while (kept_.size() >= max) {
            spacing_ *= 2;
            std::erase_if(kept_, [&](const auto& entry) { return entry.first % spacing_ != 0; });
        }
        if (machine.tick() % spacing_ == 0) kept_.try_emplace(machine.tick(), machine);
    }

    /// The last snapshot that is not after a tick, or null.
    [[nodiscard]] const PhaseMachine* nearest(Tick tick) const {
        const auto after = kept_.upper_bound(tick);
        return after == kept_.begin() ? nullptr : &std::prev(after)->second;
    }

private:
    static constexpr std::size_t budget = std::size_t{160} << 20U;

    /// Estimates a snapshot's size from its grains, its flights, its grid, its dust and any dune.
    [[nodiscard]] static std::size_t bytes_of(const PhaseMachine& machine) {
        const SandSimulation& sand = machine.sand();
        const Dune* const dune = machine.pile().view().dune;
        return 64 * (sand.falling().capacity() + sand.flying().capacity()) + sizeof(Flight) * sand.flying().count +
               7 * area_of(rect_of(machine.pile().world().size())) + sand.view().dust.bytes() +
               (dune != nullptr ? 20 * dune->heights().values().size() : 0);
    }

    std::map<Tick, PhaseMachine> kept_;
    Tick spacing_ = 20;
    bool taking_ = false;
};

}  // namespace sandglyph::detail
