#pragma once

#include <sandglyph/stencil.hpp>
#include "simulation/sand_simulation.hpp"

#include <optional>

namespace sandglyph::detail {

/// How long a morph takes, unless the changes come so fast that it must be quicker.
inline constexpr Seconds longest_morph{0.3};

/// Some cells that come or go through the air, as a letter of a dialogue does.
struct TextPart {
    Rect cells;
    Vec2 away;                  ///< in cells, to where their sand fades in or out
    bool ends_flights = false;  ///< whether the grains that are in flight must arrive first
};

/// One change of a text that keeps changing, as a clock's or a score's does.
struct TextChange {
    std::optional<Stencil> next{};        ///< unset if nothing is to stand
    std::optional<Stencil> kept{};        ///< the glyphs that stay, which a morph finds for itself
    bool at_once = false;                 ///< whether a morph is to have no motion
    std::optional<Seconds> morph_time{};  ///< unset to follow the pace of the changes
    std::optional<TextPart> part{};       ///< if set, only this part changes. With no `next`, it goes.
};

/// The options by which a changing text's sand moves. Their `transition` says which way it goes.
[[nodiscard]] Options for_changing_text(Options options);

/// Changes just the part of a standing text that differs, in one of two ways.
///
/// By the pile, what goes crumbles onto a pile that stays, while what comes is lifted from that pile's top. Sand is
/// made only when the pile has none, so the pile never holds more than once stood and flew at one time. By a morph, the
/// grains fly straight from the old shape to the new, and the sooner one change follows another, the quicker they are.
class TextChanger {
public:
    /// `sample` is a typical text, whose strokes give every morph its lighting.
    TextChanger(const Stencil& sample, const Options& options);

    /// `now` is in any steady time. A change by the pile must wait for the formed phase.
    void change(SandSimulation& sand, TextChange change, Seconds now);

    /// This is as it was before any parts came or went.
    [[nodiscard]] const std::optional<Stencil>& shown() const { return shown_; }
    /// Whether the pile is to drain away, as it does once the text is blank.
    [[nodiscard]] bool drains() const { return drains_; }

private:
    void replace(SandSimulation& sand, const TextChange& change);
    void morph(SandSimulation& sand, const TextChange& change, Seconds now);
    void blow(SandSimulation& sand, const std::optional<Stencil>& next, TextPart part);
    /// The colours of an area of a shape.
    [[nodiscard]] Array2D<Colour> colours_of(Stencil shape, Rect area) const;
    /// The colours that `next` has, in an area outside which it looks as what stands does.
    [[nodiscard]] Array2D<Colour> changed_colours(const SandSimulation& sand, const std::optional<Stencil>& next) const;

    Options options_;
    Size grid_;
    float stroke_;
    std::optional<Stencil> shown_;
    Rect parts_;  ///< holds those that have come or gone since
    bool drains_ = false;
    std::size_t changes_ = 0;
    std::optional<Seconds> last_morph_;
    Seconds morph_time_;
};

}  // namespace sandglyph::detail
