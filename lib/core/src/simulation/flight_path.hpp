#pragma once

#include "base/vectorised.hpp"
#include "simulation/entrance.hpp"
#include "simulation/flight_plan.hpp"
#include "simulation/grain_glow.hpp"
#include "simulation/turbulence_field.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// Some flights at one moment, laid out for vectorised loops.
struct FlightBatch {
    template <typename Value>
    using Each = std::array<Value, batch_size>;

    Each<std::uint32_t> from;    ///< the bits of a PackedPoint
    Each<std::uint32_t> to;      ///< the bits of a PackedPoint
    Each<std::uint32_t> colour;  ///< the starting colour, which `FlightPath::evaluate` replaces with the present one
    Each<std::uint32_t> to_colour;
    Each<std::uint32_t> numbers;  ///< Each picks its grain's own sway.
    Each<Tick> flown;
    Each<Tick> length;
    Each<std::uint8_t> merges;

    // `FlightPath::evaluate` fills these in.
    Each<float> progress;
    Each<float> x;
    Each<float> y;
};

/// Where grains are on their way to the word, and how they look.
class FlightPath {
public:
    FlightPath(Size grid, const Options& options);

    void set_shape(const ShapePlan& word);
    void set_time(Tick tick);
    /// Works out the progress, position and colour of the first `count` flights.
    void evaluate(FlightBatch& flights, std::size_t count) const;
    /// The `look` of the grain that a flight launches from rest.
    [[nodiscard]] std::uint16_t look_of(std::uint32_t number) const {
        return static_cast<std::uint16_t>(static_cast<float>(hash32(number) & 0xffffU) *
                                          (entrance_ ? entrance_->size_range() : 1));
    }
    /// The nearest position that a grain can be in. Sand that piles is walled in.
    [[nodiscard]] Vec2 confined(Vec2 position) const { return walls_.confined(position); }

private:
    struct Walls {
        float left;
        float right;
        float floor;

        [[nodiscard]] Vec2 confined(Vec2 position) const {
            return {std::min(std::max(position.x, left), right), std::min(position.y, floor)};
        }
    };

    void leap(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased) const;
    void scatter(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const;
    void ease(FlightBatch& flights, std::size_t count, FlightBatch::Each<float>& eased,
              FlightBatch::Each<float>& swell) const;
    void braid(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const;
    void whirl(FlightBatch& flights, std::size_t count) const;
    void enter(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased,
               FlightBatch::Each<float>& swell) const;
    void wait_for_beat(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased) const;
    void sway(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& swell) const;
    void hover(FlightBatch& flights, std::size_t count, const FlightBatch::Each<float>& eased) const;
    void tint(FlightBatch& flights, std::size_t count) const;

    Random random_;
    TurbulenceField gusts_;
    GrainGlow heat_;
    bool fades_;
    float rows_;
    Walls walls_;
    Rect word_;
    Tick gust_offset_ = 0;  ///< Each shape meets the gusts at another time.
    float time_ = 0;        ///< in seconds
    float settle_;
    bool strikes_;  ///< whether grains still have speed as they reach their cells
    bool pours_;    ///< whether grains are thrown off a dune, and still have speed as they land on the solid
    float leap_;    ///< in cells
    float hover_;   ///< in cells
    float arc_;     ///< in cells
    float wobble_;  ///< in cells
    float gust_;    ///< in cells
    float swirl_;   ///< in turns
    std::optional<EntrancePath> entrance_;  ///< if the grains come from outside the frame
    float tint_rate_;                       ///< how many times a grain could change its colour during its flight
    Tick travel_;                           ///< how long a grain takes to get near its cell, if its flight is longer
    float widest_halo_;                     ///< in cells
    float halo_ = 0;
};

}  // namespace sandglyph::detail
