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
        falling.for_each_sample(sample_stride_, [&](std::size_t i) {
            const Grain grain = falling.at(i);
            // Most dust rises where grains break away, and where they strike.
            const bool strikes = lands_ && ground.contact(grain) != Contact::none;
            raise(grain, strikes ? 20 : (falling.age(i, tick) < 14 ? 0.8F : 0.34F), tick);
        });
        flying.for_each_sample(sample_stride_, [&](std::size_t i) { raise(flying.at(i), 0.2F, tick); });
        drift(falling.count + flying.count > 0, tick);
    }

private:
    void set_rates(Size grid, const Options& options);
    void raise(const Grain& grain, float amount, Tick tick);
    void drift(bool grains_move, Tick tick);
    void advect(float kept);
    void shrink_used();

    std::optional<TurbulenceField> eddies_;  ///< unset if there is never dust
    bool lands_ = true;
    Random random_;
    unsigned sample_stride_ = 1;  ///< One grain in this many raises the dust for the rest.
    float per_sample_ = 0;
    float eddy_speed_ = 0;                         ///< in nodes a tick
    Vec2 breeze_;                                  ///< in nodes a tick
    std::shared_ptr<const Array2D<float>> puffs_;  ///< how much dust a grain raises at each node
    Array2D<float> density_;
    Array2D<float> half_moved_;
    Rect used_;
    std::array<float, 4> colour_sums_{};  ///< red, green and blue, and their weight
    Tick idle_ticks_ = 0;
    std::optional<Tick> deadline_;
};

}  // namespace sandglyph::detail
