#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/settings.hpp>

#include <functional>
#include <span>
#include <string>
#include <vector>

// Settings as a list of names and values, which is what flags, an address and a file all come down to.
namespace sandglyph::detail {

struct NamedValue {
    std::string name;  ///< in any spelling, such as top_colour, topColor or --top-colour
    std::string value;

    friend bool operator==(const NamedValue&, const NamedValue&) = default;
};

/// Is told why a value is left out. If it is empty, an Error is thrown instead.
using OnBadValue = std::function<void(const std::string&)>;

/// Each `text`, `logo` or `photo` starts a slide, which `caption`, `slide-colour`, `slide-font` and `slide-preset` then
/// add to. If none does, a caption goes to the `old` slides.
[[nodiscard]] std::vector<Settings::Slide> slides_from_values(std::span<const NamedValue> values,
                                                              std::vector<Settings::Slide> old,
                                                              const OnBadValue& on_bad_value = {});

/// Lays all the other values over the settings: a preset, options and keys of the film. If there are `slides`, they
/// replace the old ones.
void apply_values(Settings& settings, std::span<const NamedValue> values, const std::vector<Settings::Slide>& slides,
                  const OnBadValue& on_bad_value = {});

/// Reads an address, which starts from the default settings.
[[nodiscard]] Settings settings_from_values(std::span<const NamedValue> values, const OnBadValue& on_bad_value);
/// Writes an address: all that differs from the default settings.
[[nodiscard]] std::vector<NamedValue> values_of(const Settings& settings);

[[nodiscard]] OptionUse use_of(const Settings& settings);

/// The options that differ from the preset's, or are pinned.
[[nodiscard]] std::vector<const OptionInfo*> chosen_options(const Settings& settings);
/// Pins an option that the user has just given a value, if that is the preset's.
void note_choice(Settings& settings, const OptionInfo& option);

/// The chosen options, and the keys of the film that are set. Names have underscores.
[[nodiscard]] std::vector<NamedValue> changes_of(const Settings& settings);

/// Sets an option from an element's attribute. An empty value turns a switch on. Throws Error, and changes nothing, if
/// the option cannot take the value or its name is misspelt. Any other attribute is not ours, and is ignored.
void set_attribute(Options& options, const NamedValue& named);

/// Spells a name as an address or an attribute does, as in text-size.
[[nodiscard]] std::string with_dashes(std::string_view name);
/// Spells a name as a flag, as in --text-size.
[[nodiscard]] std::string flag_of(std::string_view name);

/// Returns " (did you mean NAME?)" if `name` is nearly an option's, and else nothing. It has dashes in front if `name`
/// has.
[[nodiscard]] std::string suggest_option(const std::string& name);

}  // namespace sandglyph::detail
