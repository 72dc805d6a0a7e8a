#pragma once

#include "world/pack.hpp"

// The materials that come with each set of rules, and those that a scene adds.
namespace sandglyph::detail {

[[nodiscard]] const SharedPack& pack_of(Rules rules);

/// The rows of the classic, lab or elements rules. Each has those of the one before, and more.
[[nodiscard]] std::vector<MaterialRow> rows_of(Rules rules);

/// The definitions of nature.json.
[[nodiscard]] const std::vector<MaterialDefinition>& nature_definitions();

/// Nature's materials, and then a scene's own. Throws Error, naming the material and the key, if a definition cannot
/// work.
[[nodiscard]] SharedPack nature_pack_with(std::vector<MaterialDefinition> own);

}  // namespace sandglyph::detail
