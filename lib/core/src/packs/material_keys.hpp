#pragma once

#include <sandglyph/material_definition.hpp>
#include <sandglyph/option_table.hpp>

#include <span>
#include <string_view>
#include <variant>

namespace sandglyph::detail {

/// One field of a MaterialDefinition, for the checks, a scene's file, the panel's editor and the manual.
struct MaterialKey {
    template <typename Value>
    using Member = std::optional<Value> MaterialDefinition::*;

    std::string_view name;
    std::string_view group;
    std::variant<Member<double>, Member<std::string>, Member<bool>, Member<Colour>, Member<Movement>, Member<Finish>>
        member;
    std::string_view help;
    Range range{};  ///< of a number
};

[[nodiscard]] std::span<const MaterialKey> material_keys();

/// The value of each field for a material that is like no other.
[[nodiscard]] MaterialDefinition default_definition();

/// Gives a definition what it lacks from a parent whose fields are all set.
void inherit(MaterialDefinition& child, const MaterialDefinition& parent);

/// Gives each definition all that it inherits, so that every field is set. Throws Error, naming the material and the
/// key, if a name or a value is not allowed, or if a material is like one that is missing, or like itself.
[[nodiscard]] std::vector<MaterialDefinition> resolved(std::vector<MaterialDefinition> definitions);

/// A name as a message shows it: cut to the longest that is allowed, and with no control characters.
[[nodiscard]] std::string shown_name(std::string_view name);
/// The start of a message about a material.
[[nodiscard]] std::string label_of(const MaterialDefinition& material);
[[noreturn]] void throw_bad_key(const MaterialDefinition& material, std::string_view key, const std::string& cause);

/// These bound the work of a step.
inline constexpr std::size_t max_reactions = 16;
inline constexpr std::size_t max_tags = 16;

}  // namespace sandglyph::detail
