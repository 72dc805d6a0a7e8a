#pragma once

#include "font.hpp"

#include <sandglyph/options.hpp>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// Whether a cluster is better drawn in colour.
enum class Presentation {
    text,
    symbol,  ///< drawn in colour, unless the chosen font has it
    emoji,
};

/// The chosen font, and the installed fallback fonts for the characters that it lacks.
class FontSet {
public:
    /// Throws Error if a font file cannot be used.
    explicit FontSet(const Options& options);

    [[nodiscard]] const Font& chosen() const { return chosen_; }
    /// One font that has all of a cluster's visible characters, or failing that its first.
    [[nodiscard]] const Font& font_for(const std::u32string& characters, Presentation presentation);

    /// The warnings so far: of an unknown family, and of the characters that no font had.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    [[nodiscard]] FontFile find_chosen(const Options& options);
    [[nodiscard]] const Font* search(std::u32string_view characters, Presentation presentation);
    [[nodiscard]] const Font* fallback_for(std::u32string_view characters, bool in_colour);

    std::string family_ = "sans-serif";
    std::vector<std::string> warnings_;
    Font chosen_;
    std::map<FontFile, std::optional<Font>> opened_;  ///< empty for a file that cannot be used
    std::vector<const Font*> fallbacks_;
    std::set<char32_t> missing_;
};

}  // namespace sandglyph::detail
