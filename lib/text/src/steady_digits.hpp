#pragma once

#include "shaper.hpp"

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace sandglyph::detail {

/// Keeps a text still while its digits change. The text is wrapped and shaped with a zero for every digit, and then
/// each cluster that has a digit is shaped again, alone, and put in the middle of the space that its zero took.
class SteadyDigits {
public:
    /// What a line keeps space for.
    enum class Reserve {
        any_digits,
        any_letters,  ///< with their accents and tails, so that the line's baseline and its start never move
    };

    SteadyDigits(FontSet& fonts, float spacing, Reserve reserve = Reserve::any_digits)
        : fonts_{&fonts}, spacing_{spacing}, reserve_{reserve} {}

    /// Starts a text. Replaces each digit with a zero, and remembers it.
    void take(std::vector<std::u32string>& paragraphs);

    /// Puts the digits that were taken back into a shaped line, and must be called for each line in order. Returns the
    /// space that the line keeps.
    [[nodiscard]] Box put_back(std::vector<Glyph>& glyphs, const std::u32string& line, Direction direction);

private:
    /// The glyphs of a cluster, centred on `middle`.
    [[nodiscard]] std::vector<Glyph> centred(const std::u32string& cluster, Direction direction, float middle);

    FontSet* fonts_;
    float spacing_;
    Reserve reserve_;
    std::u32string digits_;
    std::size_t used_ = 0;
    /// By language, cluster and direction. Shaping is slow, and the same few come again in text after text.
    std::map<std::tuple<std::string, std::u32string, Direction>, std::vector<Glyph>> shaped_;
};

}  // namespace sandglyph::detail
