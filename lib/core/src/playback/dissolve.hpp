#pragma once

#include "base/array_2d.hpp"
#include "base/random.hpp"
#include "playback/dissolve_styles.hpp"

#include <sandglyph/debris_kind.hpp>
#include <sandglyph/live_sound.hpp>

#include <functional>
#include <vector>

namespace sandglyph::detail {

/// A picture that crumbles once, or forms once, as a game's sprite or screen does. Positions are in its cells.
///
/// Each cell has a time at which it comes loose, and its grain's place is a function of the time since then. So nothing
/// is sorted or stepped, and forming is a dissolve that is played backward.
class Dissolve {
public:
    /// The most seconds that a host should play at once, so that a stall is not followed by a rush.
    static constexpr float longest_update = 0.1F;

    enum class Role { dissolving, forming, screen };

    struct Launch {
        Role role = Role::dissolving;
        DebrisKind kind = DebrisKind::sand;
        int grain = 1;      ///< pixels to the side of a cell
        Vec2 heading{};     ///< the way that the front runs, if not the kind's own
        Vec2 velocity{};    ///< in pixels a second
        float gravity = 0;  ///< in pixels a second squared
        float duration = 1;
        std::uint64_t seed = 0;
    };

    /// Is told of a grain's move, and of how many cells it stands for. Returns whether the grain has come to rest.
    using Landing = std::function<bool(Vec2 from, Vec2 to, Colour colour, float area)>;

    /// `cells` have straight alpha, and start at (0, 0).
    Dissolve(const Array2D<Colour>& cells, const Launch& launch);

    /// Plays on by some seconds. Loose grains fade, unless they can land and gravity takes them down.
    void update(float elapsed, const Landing& landing = {});
    /// Says that the cells hold linear light, which the style's own colours must then match.
    void use_linear_light();

    [[nodiscard]] const Launch& launch() const { return launch_; }
    [[nodiscard]] bool finished() const;
    [[nodiscard]] SandActivity activity() const;
    /// Holds the picture, and every place that its grains can have reached.
    [[nodiscard]] Rect bounds() const;
    /// Returns rectangles that together cover the cells in which the picture itself shows.
    [[nodiscard]] std::vector<Rect> standing() const;
    /// Paints what lies over those, the front and the loose grains, premultiplied. Returns the part that it touched.
    Rect paint(Array2D<Colour>& canvas) const;

private:
    static constexpr std::size_t span_length = 32;
    template <typename Value>
    using PerCell = std::array<Value, span_length>;

    /// A run of cells in one row, which is passed over while the front is far from it.
    struct Span {
        Point first;
        PerCell<float> release{};
        PerCell<std::uint32_t> colour{};  ///< has no alpha past the row's end, or once the grain has landed
        float earliest = 0;
        float latest = 0;
        bool has_grains = false;
    };

    /// The grains of a span at one moment.
    struct Grains {
        PerCell<float> x;
        PerCell<float> y;
        PerCell<float> radius;          ///< is 0 for a fine grain
        PerCell<std::uint32_t> colour;  ///< has no alpha unless the grain is in the air
    };

    [[nodiscard]] Span span_at(const Array2D<Colour>& cells, Point first) const;
    [[nodiscard]] bool is_active(const Span& span) const;
    [[nodiscard]] Grains grains_of(const Span& span, float time) const;
    void land(Span& span, float before, const Landing& landing);
    Rect paint_front(const Span& span, Array2D<Colour>& canvas) const;
    Rect paint_grains(const Span& span, Array2D<Colour>& canvas) const;

    Launch launch_;
    DissolveStyle style_;
    Random random_;
    Rect cells_;
    float side_;   ///< of a square as large as the picture
    float reach_;  ///< grows more slowly than that, so that small sprites scatter enough and large ones not too far
    Vec2 velocity_;
    Vec2 pull_;
    float crossing_;  ///< This and the next three are in seconds.
    float lead_;      ///< for which a cell is tinted before it comes loose
    float life_;
    float time_;
    float landing_rate_ = 0;  ///< in cells a second
    bool landing_ = false;
    bool linear_ = false;
    std::vector<Span> spans_;
};

}  // namespace sandglyph::detail
