#pragma once

#include <sandglyph/options.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sandglyph {

/// A range of numbers, which includes both of its ends. With equal ends, it sets no bounds.
struct Range {
    double min = 0;
    double max = 0;
    bool fine_near_zero = false;  ///< Whether the useful values are small ones, which should get most of a slider.

    [[nodiscard]] bool bounded() const { return min < max; }
};

/// A set of an enumeration's values.
template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet(std::initializer_list<Enum> values = {}) {
        for (const Enum value : values) bits_ |= bit_of(value);
    }

    [[nodiscard]] constexpr bool contains(Enum value) const { return (bits_ & bit_of(value)) != 0; }
    constexpr EnumSet& operator|=(EnumSet other) {
        bits_ |= other.bits_;
        return *this;
    }
    friend bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr unsigned bit_of(Enum value) { return 1U << static_cast<unsigned>(value); }

    unsigned bits_ = 0;
};

/// What is built from the options, and so must be built again when they change. The running simulation takes any other
/// change as it is.
enum class EffectPart {
    painter,
    backdrop,  ///< The painted background and floor.
    plan,      ///< A shape's colours, its order of release and its flights home.
    stencils,
    effect,  ///< All of it, so the film is replayed up to the present moment.
};

/// What options are given to.
enum class OptionUse {
    film,
    slide,          ///< A slide with a preset of its own. It takes the other options from the film.
    feed,           ///< A clock, a countdown or a watched file.
    label,          ///< A SandLabel or a SandDialogue.
    copy,           ///< A SandText that was made from a drawable, or anything that was made from an sf::Text.
    living_word,    ///< The word in a Scene.
    material_word,  ///< A word that is made of a material.
    scene,          ///< The film of a scene.
    morphing_feed,  ///< A feed whose `transition` is a morph.
};

/// The heading that an option is listed under.
enum class OptionGroup { playing, text, logo, grains, colours, background, release, air, landing, reform };

/// Describes one field of Options. The range checks, the flags, the settings file, the panels and the reference page
/// all follow from it.
struct OptionInfo {
    enum class Kind {
        toggle,
        choice,
        colour,
        integer,    ///< Within `range`, or "auto" if the field may be unset.
        real,       ///< Within `range`, or "auto" if the field may be unset.
        unbounded,  ///< A whole number with no range, as a seed is.
        text,
    };

    template <typename... Values>
    using MemberOf = std::variant<Values Options::*...>;

    OptionGroup group;
    std::string_view name;  ///< The field's, as in text_size.
    MemberOf<float, int, bool, Seconds, Colour, std::optional<float>, std::optional<int>, std::optional<Seconds>,
             std::uint64_t, std::string, Mode, Alignment, LogoBackground, LogoColours, ReleasePattern, ReformPattern,
             Surface, ShapeFinish, ShapeTransition, Entrance, Exit, Order, Anchor, ShapeStage, CameraMove,
             std::optional<Colour>>
        member;
    EnumSet<EffectPart> invalidates;  ///< By any change. `invalidated_by` also knows what only some changes do.
    EnumSet<OptionUse> applies_to;
    Range range;
    std::string_view unit;
    std::string_view help;

    [[nodiscard]] Kind kind() const;
    /// The names of the values, if the option is a choice.
    [[nodiscard]] std::span<const std::string_view> choices() const;
    /// Describes the values that the option takes, as in "0 to 1" or "on|off".
    [[nodiscard]] std::string accepted_values() const;

    /// Writes the value as `set` reads it.
    [[nodiscard]] std::string format(const Options& options) const;
    /// The value, if it is a number and is set.
    [[nodiscard]] std::optional<double> number(const Options& options) const;
    [[nodiscard]] bool differs(const Options& a, const Options& b) const;

    /// Does what `set_option` does, but starts the message of an Error with `label`.
    void set(Options& options, std::string_view label, std::string_view text) const;
    void copy(Options& to, const Options& from) const;
};

/// Every option but `font_data`, in the order of their groups.
[[nodiscard]] std::span<const OptionInfo> option_table();

/// Finds an option by its name, in any case and with dashes or underscores. Returns null if there is none.
[[nodiscard]] const OptionInfo* find_option(std::string_view name);
/// The same, but throws Error if there is none.
[[nodiscard]] const OptionInfo& option_named(std::string_view name);

/// What must be built again when the options change from `a` to `b`.
[[nodiscard]] EnumSet<EffectPart> invalidated_by(const Options& a, const Options& b);

/// Returns a line for each option that was chosen but has no effect in this use. A value that the defaults or a preset
/// has counts as not chosen, so a preset's options can go anywhere.
[[nodiscard]] std::vector<std::string> unused_options(const Options& options, OptionUse use);

}  // namespace sandglyph
