#include "import/svg/text.hpp"

#include "app/word/thumbnails.hpp"
#include "base/strings.hpp"
#include "import/svg/properties.hpp"
#include "import/svg/values.hpp"

#include <algorithm>

namespace sandglyph::player::svg {
namespace {

app::InstalledFont choose_font(const Span& span, const StyleSheet& sheet, std::set<std::string>& warnings) {
    const Strings families = split(value_of(span.style, "font-family", "serif"), ",");
    const std::string wanted = families.empty() ? "" : unquoted(families.front());
    const std::string second_choice =
        "asks for the font '" + wanted + "', which is not installed: using its next choice, ";
    for (const std::string& quoted : families) {
        const std::string family = unquoted(quoted);
        // These are what browsers take for the two commonest kinds, on every system that has them.
        auto font = app::find_font(family == "serif"        ? "Times New Roman"
                                   : family == "sans-serif" ? "Arial"
                                                            : family,
                                   span.characters);
        if (!font) font = app::find_font(family, span.characters);
        // Illustrator names one font twice, as in "Arial-BoldMT, Arial".
        const bool is_first_choice = detail::plain_name(wanted).starts_with(detail::plain_name(family));
        if (font && !is_first_choice) warnings.insert(second_choice + family);
        if (font) return *font;
        // A browser would load the font, and so would never show the next choice.
        if (sheet.web_fonts.contains(family))
            throw_unsupported("the web font '" + family + "'", std::string{"install it, or "} + text_remedy);
        if (sheet.imports_fonts) break;
    }
    throw Error{"needs the font '" + wanted + "', which is not installed: install it, or " + text_remedy};
}

/// How far above the point that a style aligns by the letters' baseline is, in ems.
float baseline_height(const Values& style, const app::InstalledFont& font) {
    std::string name = value_of(style, "alignment-baseline", "auto");
    if (is_one_of(name, "auto baseline")) name = value_of(style, "dominant-baseline");
    if (name == "middle") return -font.x_height / 2;
    if (name == "central") return (font.descent - font.ascent) / 2;
    if (name == "hanging") return -0.8F * font.ascent;
    if (name == "mathematical") return -font.ascent / 2;
    if (name.ends_with("before-edge")) return -font.ascent;
    return name.ends_with("after-edge") || name == "ideographic" ? font.descent : 0;
}

void set_font(Span& span, const app::InstalledFont& font) {
    const float em = font_size_of(span.style);
    const std::string shift = value_of(span.style, "baseline-shift");
    const float lift = to_quantity(shift, em, em)
                           .value_or(shift == "super" ? 0.6F * em
                                     : shift == "sub" ? -0.6F * em
                                                      : 0);
    span.place["baseline-shift"] = to_text(lift + baseline_height(span.style, font) * em);
    span.place["letter-spacing"] = to_text(to_quantity(value_of(span.style, "letter-spacing"), em, em).value_or(0));
    span.place["font-family"] = "'" + font.family + "'";
    if (font.weight > 0) span.style["font-weight"] = std::to_string(font.weight);
}

/// Whether a byte of UTF-8 starts an accent, or a letter of a script such as Arabic or Devanagari, whose shape or place
/// depends on the letter before it.
bool starts_joined_letter(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code == 0xcc || (code >= 0xd7 && code <= 0xe0);
}

/// A browser puts a letter's spacing after it, and librsvg leaves that out at the end of a span.
void add_trailing_spacing(std::vector<Span>& spans) {
    const auto add = [](Span& span, const char* name, float more) {
        span.place[name] = to_text(to_quantity(span.place[name]).value_or(0) + more);
    };
    float trailing = 0;
    for (Span& span : spans) {
        const float spacing = to_quantity(span.place["letter-spacing"]).value_or(0);
        const std::string anchor = value_of(span.style, "text-anchor");
        if (span.place.contains("x"))
            add(span, "x", anchor == "middle" ? -spacing / 2 : anchor == "end" ? -spacing : 0);
        if (!span.place.contains("x")) add(span, "dx", trailing);
        trailing = spacing;
    }
}

/// Splits a text's characters into spans, in the file's order.
class SpanMaker {
public:
    explicit SpanMaker(Vec2 viewport) : viewport_{viewport} {}

    /// Takes a <text> or a <tspan>, whose lists of places go to the characters that follow inside it.
    void open(const Element& element, const Values& style) {
        const Strings angles = split(element.attribute("rotate"));
        if (std::ranges::any_of(angles, [](const std::string& angle) { return to_quantity(angle) != 0.0F; }))
            throw_unsupported("letters that are turned one by one", text_remedy);
        if (element.attributes.contains("textLength")) throw_unsupported("a textLength", text_remedy);
        opened_[&element] = {style, count_, {}};
        for (const char* name : {"x", "y", "dx", "dy"}) opened_[&element].places[name] = split(element.attribute(name));
    }

    [[nodiscard]] const Values* style_of(const Element* element) const {
        return opened_.contains(element) ? &opened_.at(element).style : nullptr;
    }

    void add(const Element& run) {
        const Values& style = *style_of(run.parent);
        const bool keeps_spaces = is_one_of(value_of(style, "white-space"), "pre pre-wrap break-spaces");
        bool is_new = true;
        for (const char byte : run.characters) {
            const bool is_space = spaces.find(byte) != std::string_view::npos;
            if (is_space && !keeps_spaces && (spans_.empty() || spans_.back().characters.ends_with(' '))) continue;
            const bool starts_character = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
            const Values place = starts_character ? take_place(*run.parent) : Values{};
            if (!spans_.empty() && (is_new || !place.empty()) && !place.contains("y") && starts_joined_letter(byte))
                throw_unsupported("a word in several spans", text_remedy);
            if (is_new || !place.empty()) spans_.push_back({style, place, ""});
            spans_.back().characters += is_space ? ' ' : byte;
            ends_in_spare_space_ = is_space && !keeps_spaces;
            is_new = false;
        }
    }

    [[nodiscard]] std::vector<Span> finish() {
        if (ends_in_spare_space_) spans_.back().characters.pop_back();
        return spans_;
    }

private:
    struct Opened {
        Values style;
        std::size_t first = 0;  ///< how many characters came before it
        std::map<std::string, Strings> places;
    };

    /// The innermost list that reaches the next character counts.
    Values take_place(const Element& parent) {
        Values place;
        for (const Element* owner = &parent; opened_.contains(owner); owner = owner->parent) {
            const auto& [style, first, places] = opened_.at(owner);
            for (const auto& [name, list] : places) {
                if (count_ - first >= list.size()) continue;
                const float whole = name.ends_with('x') ? viewport_.x : viewport_.y;
                place.try_emplace(name,
                                  to_text(to_quantity(list[count_ - first], whole, font_size_of(style)).value_or(0)));
            }
        }
        if (++count_ > 10'000) throw_unsupported("more than 10,000 characters", text_remedy);
        return place;
    }

    Vec2 viewport_;
    std::map<const Element*, Opened> opened_;
    std::vector<Span> spans_;
    std::size_t count_ = 0;
    bool ends_in_spare_space_ = false;
};

}  // namespace

std::vector<Span> spans_of(const Element& text, const Values& style, Vec2 viewport, const StyleSheet& sheet,
                           std::set<std::string>& warnings) {
    SpanMaker maker{viewport};
    maker.open(text, style);
    for (const Element* node : text.subtree()) {
        const Values* const outer = maker.style_of(node->parent);
        if (outer == nullptr) continue;
        if (node->name.empty()) maker.add(*node);
        if (!is_one_of(node->name, "tspan a textPath tref altGlyph")) continue;
        Values inner = computed_style(*node, *outer);
        inner.try_emplace("baseline-shift", value_of(*outer, "baseline-shift"));
        if (!is_shown(*node, inner)) continue;
        if (!is_one_of(node->name, "tspan a")) throw_unsupported("a <" + node->name + ">", text_remedy);
        for (const std::string name : {"opacity", "clip-path", "mask", "filter"}) {
            if (!is_one_of(value_of(inner, name), " 1 none"))
                throw_unsupported("a <tspan> with its own " + name, text_remedy);
        }
        maker.open(*node, inner);
    }
    std::vector<Span> spans = maker.finish();
    if (split(text.text(), spaces).empty()) return {};
    for (Span& span : spans) {
        check_text_style(span.style);
        const app::InstalledFont font = choose_font(span, sheet, warnings);
        if (font.needs_colour) throw_unsupported("an emoji");
        if (font.lacks_characters) throw_unsupported("a character that no installed font has", text_remedy);
        set_font(span, font);
    }
    add_trailing_spacing(spans);
    return spans;
}

}  // namespace sandglyph::player::svg
