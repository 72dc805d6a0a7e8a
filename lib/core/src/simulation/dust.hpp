#pragma once

#include "grains/airborne_grains.hpp"
#include "ground/ground.hpp"
#include "simulation/turbulence_field.hpp"

#include <sandglyph/options.hpp>

#include <array>
#include <memory>
#include <optional>

namespace sandglyph::detail {

/// The dust that moving grains raise: a density on a coarse lattice, which eddies carry until it fades. It is not sand,
/// and is not counted.
class Dust {
public:
    Dust(Size grid, const Options& options);

    [[nodiscard]] bool empty() const { return used_.empty(); }
    /// Optical thickness. Node (0, 0) lies on cell (0, 0).
    [[nodiscard]] const Array2D<float>& density() const { return density_; }
    /// Holds every node that has dust.
    [[nodiscard]] Rect used() const { return used_; }
    [[nodiscard]] float nodes_per_cell() const { return eddies_->nodes_per_cell(); }
    /// The mean colour of the grains that raised it lately.
    [[nodiscard]] Colour colour() const;
    [[nodiscard]] std::size_t bytes() const { return density_.values().size() * (2 * sizeof(float) + sizeof(Vec2)); }

    /// The dust that is in the air stays, unless the options have none.
    void set_options(Size grid, const Options& options);
    void clear();
    /// Has the air clear after some ticks, whatever the grains do. It always clears soon after they rest.
    void clear_within(std::optional<Tick> ticks) { deadline_ = ticks; }
    /// Does the same, unless it is to clear sooner.
    void clear_by(Tick ticks) { deadline_ = std::min(deadline_.value_or(ticks), ticks); }

    template <Ground Type>
    void step(const AirborneGrains& falling, const AirborneGrains& flying, const Type& ground, Tick tick) {
        if (!eddies_) return;
        const float trail = lands_ ? 0.5F : 1;  // Sand that lands keeps most of its dust for the surges.
        falling.for_each_sample(sample_stride_, [&](std::size_t i) {
            const Grain grain = falling.at(i);
            // Most dust rises where grains break away, and where they strike.
            const bool strikes = lands_ && ground.contact(grain) != Contact::none;
            raise(grain, strikes ? 6 : trail * (falling.age(i, tick) < 14 ? 0.8F : 0.34F), tick);
            if (strikes) start_surge(grain, ground.rebound(grain).downhill);
        });
        for (Surge& surge : surges_) {
            if (surge.ticks_left > 0) roll(surge, ground.contact(surge.head) != Contact::none);
        }
        flying.for_each_sample(sample_stride_, [&](std::size_t i) { raise(flying.at(i), trail * 0.2F, tick); });
        drift(falling.count + flying.count > 0, tick);
    }

private:
    /// The air that landing sand pushes aside. It rolls out along the ground, and leaves a low cloud.
    struct Surge {
        Grain head;
        Tick ticks_left = 0;
    };

    void set_rates(Size grid, const Options& options);
    void raise(const Grain& grain, float amount, Tick tick);
    void start_surge(Grain grain, float downhill);
    void roll(Surge& surge, bool is_buried);
    void drift(bool grains_move, Tick tick);
    void advect(float kept);
    void shrink_used();

    std::optional<TurbulenceField> eddies_;  ///< unset if there is never dust
    bool lands_ = true;
    bool is_lit_ = false;  ///< whether it is painted in three dimensions
    Random random_;
    unsigned sample_stride_ = 1;  ///< One grain in this many raises the dust for the rest.
    float per_sample_ = 0;
    float point_ = 0;  ///< cells in a pt
    float last_column_ = 0;
    float eddy_speed_ = 0;                         ///< in nodes a tick
    Vec2 breeze_;                                  ///< in nodes a tick
    std::shared_ptr<const Array2D<float>> puffs_;  ///< how much dust a grain raises at each node
    Array2D<float> density_;
    Array2D<float> half_moved_;
    Rect used_;
    std::array<float, 4> colour_sums_{};  ///< red, green and blue, and their weight
    std::array<Surge, 64> surges_{};
    std::uint32_t strikes_ = 0;  ///< how many samples have landed
    Tick idle_ticks_ = 0;
    std::optional<Tick> deadline_;
};

}  // namespace sandglyph::detail
