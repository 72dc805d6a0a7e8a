#include "steady_digits.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace sandglyph::detail {

void SteadyDigits::take(std::vector<std::u32string>& paragraphs) {
    digits_.clear();
    used_ = 0;
    for (std::u32string& paragraph : paragraphs) {
        for (char32_t& character : paragraph) {
            if (character < U'0' || character > U'9') continue;
            digits_ += character;
            character = U'0';
        }
    }
}

Box SteadyDigits::put_back(std::vector<Glyph>& glyphs, const std::u32string& line, Direction direction) {
    Box ink = reserve_ == Reserve::any_letters ? Box{-0.06F, -0.98F, advance_of(glyphs) + 0.06F, 0.24F} : Box{};
    if (digits_.empty()) return ink;
    std::u32string real = line;
    for (char32_t& character : real) {
        if (character == U'0') character = digits_.at(used_++);
    }
    std::set<std::size_t> starts{line.size()};
    for (const Glyph& glyph : glyphs) starts.insert(glyph.cluster);

    std::vector<Glyph> result;
    float pen = 0;
    for (auto first = glyphs.begin(); first != glyphs.end();) {
        const std::size_t start = first->cluster;
        const std::size_t length = *starts.upper_bound(start) - start;
        const auto last = std::find_if(first, glyphs.end(), [&](const Glyph& glyph) { return glyph.cluster != start; });
        const float space = advance_of({first, last});
        const std::u32string zeros = line.substr(start, length);
        if (zeros.find(U'0') == std::u32string::npos) {
            result.insert(result.end(), first, last);
        } else {
            for (char32_t digit = U'0'; digit <= U'9'; ++digit) {
                std::u32string other = zeros;
                std::ranges::replace(other, U'0', digit);
                ink = joined(ink, ink_of(centred(other, direction, pen + space / 2)));
            }
            for (const Glyph& glyph : centred(real.substr(start, length), direction, pen + space / 2))
                result.emplace_back(glyph).cluster += start;
        }
        pen += space;
        first = last;
    }
    glyphs = std::move(result);
    return ink;
}

std::vector<Glyph> SteadyDigits::centred(const std::u32string& cluster, Direction direction, float middle) {
    const auto [entry, added] = shaped_.try_emplace({fonts_->language(), cluster, direction});
    if (added) entry->second = shape_line(*fonts_, cluster, direction, spacing_);
    std::vector<Glyph> glyphs = entry->second;
    const float left = middle - advance_of(glyphs) / 2;
    for (Glyph& glyph : glyphs) glyph.origin.x += left;
    return glyphs;
}

}  // namespace sandglyph::detail
