#include "app/word/glyph_outlines.hpp"

#include "freetype/installed_fonts.hpp"
#include "paragraphs.hpp"
#include "shaper.hpp"

#include <sandglyph/error.hpp>

#include FT_OUTLINE_H

#include <algorithm>

namespace sandglyph::app {
namespace {

/// Where FreeType's callbacks put a glyph's segments.
struct OutlinePen {
    const detail::Font& font;
    Vec2 origin;
    float slant;
    std::vector<OutlinedCluster::Segment>& segments;

    static int add(void* user, char verb, std::initializer_list<const FT_Vector*> points) {
        auto& pen = *static_cast<OutlinePen*>(user);
        pen.segments.push_back({verb, {}});
        for (const FT_Vector* point : points) {
            const float height = pen.font.to_ems(point->y);
            pen.segments.back().points.push_back(pen.origin +
                                                 Vec2{pen.font.to_ems(point->x) + pen.slant * height, -height});
        }
        return 0;
    }
};

void add_glyph(OutlinedCluster& cluster, const detail::Glyph& glyph, Vec2 origin, float slant) {
    if (const detail::ColourGlyph* painted = glyph.font->colours(glyph.index)) {
        cluster.picture = Image{detail::size_of(painted->pixels.bounds())};
        std::ranges::copy(painted->pixels.values(), cluster.picture.pixels().begin());
        cluster.picture_corner = origin + Vec2{painted->box.left, painted->box.top};
        cluster.picture_size = {painted->box.width(), painted->box.height()};
        return;
    }
    using At = const FT_Vector*;
    FT_Outline_Funcs calls{};
    calls.move_to = [](At to, void* pen) { return OutlinePen::add(pen, 'M', {to}); };
    calls.line_to = [](At to, void* pen) { return OutlinePen::add(pen, 'L', {to}); };
    calls.conic_to = [](At by, At to, void* pen) { return OutlinePen::add(pen, 'Q', {by, to}); };
    calls.cubic_to = [](At by, At then, At to, void* pen) { return OutlinePen::add(pen, 'C', {by, then, to}); };
    OutlinePen pen{*glyph.font, origin, slant, cluster.outline};
    FT_Outline_Decompose(&glyph.font->load(glyph.index)->outline, &calls, &pen);
}

class FontTypesetter final : public Typesetter {
public:
    FontTypesetter(const Options& options, bool italic) : fonts_{options}, italic_{italic} {}

    OutlinedText set(const std::u32string& text, bool right_to_left, float spacing) override {
        constexpr float imitated_slant = 0.25F;
        const detail::Font& font = fonts_.chosen();
        fonts_.start_text({&text, 1});
        const auto direction = right_to_left ? detail::Direction::right_to_left : detail::Direction::left_to_right;
        const FT_Size_Metrics& metrics = font.face()->size->metrics;
        OutlinedText set{
            {}, font.to_ems(metrics.ascender), -font.to_ems(metrics.descender), -font.ink(font.glyph_of(U'x')).top};
        float pen = 0;
        // A browser's imitated bold is no wider than the regular.
        for (const detail::Glyph& glyph : shape_line(fonts_, text, direction, spacing - font.thickening())) {
            if (set.clusters.empty() || set.clusters.back().first != glyph.cluster)
                set.clusters.push_back({.first = glyph.cluster, .is_fallback = glyph.font != &font});
            OutlinedCluster& cluster = set.clusters.back();
            const bool slants = italic_ && (glyph.font->face()->style_flags & FT_STYLE_FLAG_ITALIC) == 0;
            add_glyph(cluster, glyph, glyph.origin - Vec2{pen - cluster.advance, 0}, slants ? imitated_slant : 0);
            cluster.advance += glyph.advance;
            pen += glyph.advance;
        }
        if (const auto warnings = fonts_.warnings(); !warnings.empty()) throw Error{warnings.front()};
        return set;
    }

private:
    detail::FontSet fonts_;
    bool italic_;
};

/// The system finds fonts by weight alone, so an italic is asked for by its full name.
detail::FontFile italic_beside(const detail::FontFile& upright, int weight) {
    const detail::Font font{upright, weight};
    if (font.face()->family_name == nullptr || font.face()->style_name == nullptr) return upright;
    const std::string family = font.face()->family_name;
    const std::string style = font.face()->style_name;
    const std::string name = style == "Regular" || style == "Book" ? family : family + " " + style;
    for (const char* slant : {" Italic", " Oblique"}) {
        if (const auto file = detail::find_family(name + slant, weight)) return *file;
    }
    return upright;
}

}  // namespace

std::unique_ptr<Typesetter> Typesetter::open(const FontChoice& choice) {
    auto file = choice.data ? detail::FontFile{.data = choice.data} : detail::find_family(choice.family, choice.weight);
    if (!file) return nullptr;
    if (choice.italic && !choice.data) file = italic_beside(*file, choice.weight);
    constexpr int lightest_bold = 600;
    const int own_weight = detail::Font{*file, choice.weight}.weight();
    const bool imitates_bold = choice.weight >= lightest_bold && own_weight < lightest_bold;
    Options options{.font = file->path, .font_face = file->face, .weight = imitates_bold ? lightest_bold : own_weight};
    options.font_data = choice.data;
    return std::make_unique<FontTypesetter>(options, choice.italic);
}

std::u32string characters_of(const std::string& line) {
    std::u32string characters;
    for (const std::u32string& paragraph : detail::split_paragraphs(line)) characters += paragraph + U' ';
    characters.pop_back();
    return characters;
}

bool runs_right_to_left(const std::u32string& text) {
    return detail::direction_of(text) == detail::Direction::right_to_left;
}

}  // namespace sandglyph::app
