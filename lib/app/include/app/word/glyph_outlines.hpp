#pragma once

#include "app/image/image.hpp"
#include "base/vec2.hpp"

#include <sandglyph/font_data.hpp>

#include <memory>
#include <string>
#include <vector>

// Text as outlines, for a drawing that places the glyphs itself. Lengths are in ems, with y pointing down.
namespace sandglyph::app {

/// Characters that are placed as one, such as a ligature or a letter with its marks.
struct OutlinedCluster {
    struct Segment {
        char verb = 'M';  ///< as in an SVG's path: M, L, Q or C
        std::vector<Vec2> points;
    };

    std::size_t first = 0;  ///< where its characters start in the text
    float advance = 0;
    bool is_fallback = false;  ///< whether the font lacked it
    std::vector<Segment> outline{};
    Image picture{};  ///< an emoji has this in place of an outline
    Vec2 picture_corner{};
    Vec2 picture_size{};
};

struct OutlinedText {
    std::vector<OutlinedCluster> clusters;  ///< from left to right
    float ascent = 0;
    float descent = 0;
    float x_height = 0;
};

struct FontChoice {
    std::string family;
    int weight = 400;
    bool italic = false;
    FontData data{};  ///< used in place of the family, if it is set
};

/// Sets text in one font, as a browser does: it imitates a bold or an italic that the family lacks.
class Typesetter {
public:
    /// Returns null if the family is not installed. Throws Error if the font cannot be read.
    [[nodiscard]] static std::unique_ptr<Typesetter> open(const FontChoice& choice);
    virtual ~Typesetter() = default;

    /// Throws Error if no font has one of the characters.
    [[nodiscard]] virtual OutlinedText set(const std::u32string& text, bool right_to_left, float spacing) = 0;
};

/// Decodes one line of UTF-8.
[[nodiscard]] std::u32string characters_of(const std::string& line);
[[nodiscard]] bool runs_right_to_left(const std::u32string& text);

}  // namespace sandglyph::app
