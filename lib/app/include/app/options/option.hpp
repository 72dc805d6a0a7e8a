#pragma once

#include "base/values.hpp"

#include <sandglyph/options.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {
struct OptionRow;
}

namespace sandglyph::app {

/// One field of Options, described well enough to make a flag or a control for it.
class Option {
public:
    enum class Kind {
        toggle,
        choice,
        colour,
        integer,    ///< within `range`, or "auto" if the field may be unset
        real,       ///< within `range`, or "auto" if the field may be unset
        unbounded,  ///< a whole number with no range, as a seed is
        text,
    };

    explicit Option(const detail::OptionRow& row) : row_{&row} {}

    /// The name is the field's, as in text_size.
    [[nodiscard]] std::string_view name() const;
    /// The flag is the name with dashes, as in --text-size.
    [[nodiscard]] std::string flag() const;
    [[nodiscard]] std::string_view unit() const;
    [[nodiscard]] std::string_view help() const;
    [[nodiscard]] Kind kind() const;
    /// Whether the option colours or moves loose sand, and so does nothing to a word that is made of a material.
    [[nodiscard]] bool needs_loose_sand() const;

    /// Only an integer or a real number has a range.
    [[nodiscard]] std::optional<detail::Range> range() const;
    /// Whether the useful values are small ones, to which a slider should give the most room.
    [[nodiscard]] bool fine_near_zero() const;
    /// The list is empty unless the option is a choice.
    [[nodiscard]] std::span<const std::string_view> choices() const;
    /// Stands for a value in a line of help, as "N" or "on|off" does.
    [[nodiscard]] std::string placeholder() const;
    /// Describes the values that the option takes, as in "0 to 1" or "on|off".
    [[nodiscard]] std::string accepted_values() const;

    /// Writes the value as `set` reads it.
    [[nodiscard]] std::string format(const Options& options) const;
    /// Returns the value, if it is a number and is set.
    [[nodiscard]] std::optional<double> number(const Options& options) const;
    /// The option must be a toggle.
    [[nodiscard]] bool& toggle_in(Options& options) const;
    /// The option must be a colour.
    [[nodiscard]] Colour& colour_in(Options& options) const;

    /// Does what `set_option` does, but starts the message of an Error with `label`.
    void set(Options& options, std::string_view label, std::string_view text) const;
    /// Sets a real number to the nearest value that is in range and has three digits.
    void set_near(Options& options, double value) const;
    void copy(Options& to, const Options& from) const;
    [[nodiscard]] bool differs(const Options& a, const Options& b) const;

private:
    const detail::OptionRow* row_;
};

/// Options that a panel shows under one heading.
struct OptionGroup {
    std::string_view title;
    std::vector<Option> options;
};

/// The pages of a panel, which together show every option once.
enum class OptionPage { shape, look, motion };

[[nodiscard]] std::vector<Option> all_options();
[[nodiscard]] std::vector<OptionGroup> option_groups(OptionPage page);
/// There must be an option with this name.
[[nodiscard]] Option option_named(std::string_view name);

/// Returns " (did you mean --FLAG?)" if `flag` is nearly the flag of an option, and else nothing.
[[nodiscard]] std::string suggest_flag(const std::string& flag);

}  // namespace sandglyph::app
