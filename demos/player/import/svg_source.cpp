#include "import/svg_file.hpp"

#include "app/word/plain_text.hpp"
#include "base/strings.hpp"

#include <sandglyph/error.hpp>

#include <zlib.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <memory>
#include <set>

namespace sandglyph::player {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t max_svg_bytes = std::size_t{1} << 30U;
/// No CSS value or name is looked for further away than this, so that a strange file takes no long search.
constexpr std::size_t max_css_length = 512;
constexpr std::string_view gzip_signature = "\x1f\x8b";

std::string unpacked(std::string bytes) {
    constexpr int gzip_format = 16;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + gzip_format) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> started{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string text;
    std::vector<char> block(std::size_t{1} << 16U);
    for (int result = Z_OK; result != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        result = inflate(&stream, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END) throw_svg_error({}, "it cannot be unpacked");
        if (stream.total_out > max_svg_bytes) throw Error{"it unpacks to past the limit of 1 GiB"};
        text.append(block.data(), block.size() - stream.avail_out);
    }
    return text;
}

/// Converts a file with the byte-order mark of UTF-16 to UTF-8, and drops the declaration that names its encoding.
std::string from_marked_utf16(const std::string& bytes) {
    const std::string text = app::utf8_of(bytes);
    return text.starts_with("<?xml ") ? text.substr(text.find('>') + 1) : text;
}

bool is_css_name_character(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '-' || character == '_';
}

using CssVariables = std::map<std::string_view, std::set<std::string_view>>;

CssVariables variables_in(std::string_view svg) {
    CssVariables variables;
    for (std::size_t at = 0; (at = svg.find("--", at)) != nowhere; at += 2) {
        const std::string_view rest = svg.substr(at, max_css_length);
        const std::string_view name{rest.begin(), std::ranges::find_if_not(rest, is_css_name_character)};
        const std::string_view after = detail::trimmed(rest.substr(name.size()));
        if (!after.starts_with(':') || (at > 0 && is_css_name_character(svg[at - 1]))) continue;
        variables[name].insert(detail::trimmed(after.substr(1, after.find_first_of(";}\"'<!") - 1)));
    }
    return variables;
}

/// The position of the bracket that closes the first one in a text.
std::size_t closing_bracket(std::string_view text) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '(') ++depth;
        if (text[i] == ')' && --depth == 0) return i;
    }
    return nowhere;
}

/// Replaces each `var()` once. What it puts in may hold more of them.
std::string with_variables_replaced(std::string_view svg) {
    const CssVariables variables = variables_in(svg);
    std::string result;
    for (std::size_t at = 0; (at = svg.find("var(")) != nowhere;) {
        const std::size_t end = closing_bracket(svg.substr(at, max_css_length));
        std::string_view value = svg.substr(at, end == nowhere ? 4 : end + 1);
        const std::size_t length = value.size();
        if (end != nowhere) {
            const std::string_view inside = value.substr(4, end - 4);
            const std::size_t comma = inside.find(',');
            const auto defined = variables.find(detail::trimmed(inside.substr(0, comma)));
            if (defined == variables.end() && comma != nowhere) value = detail::trimmed(inside.substr(comma + 1));
            if (defined != variables.end() && defined->second.size() == 1) value = *defined->second.begin();
        }
        result.append(svg.substr(0, at)).append(value);
        if (result.size() > max_svg_bytes) throw Error{"its CSS variables expand to past the limit of 1 GiB"};
        svg.remove_prefix(at + length);
    }
    return result.append(svg);
}

/// Whether the CSS declaration that reaches `at` follows one of the same property, as in "fill:red;fill:color(...)".
bool has_css_fallback(std::string_view svg, std::size_t at) {
    std::string_view before = svg.substr(at - std::min(at, max_css_length), std::min(at, max_css_length));
    before.remove_prefix(before.find_last_of("{\"'") + 1);
    const std::size_t last = before.rfind(';');
    return last != nowhere && before.substr(0, last).find(detail::trimmed(before.substr(last + 1))) != nowhere;
}

bool needs_css_function(std::string_view svg, const std::string& name) {
    for (std::size_t at = 1; (at = svg.find(name + "(", at)) != nowhere; ++at) {
        if (!is_css_name_character(svg[at - 1]) && !has_css_fallback(svg, at)) return true;
    }
    return false;
}

bool links_to_pictures(std::string_view svg) {
    for (std::size_t at = 0; (at = svg.find("<image", at)) != nowhere; ++at) {
        const std::size_t end = svg.find('>', at);
        if (svg.substr(at, end - at).find("data:") == nowhere) return true;
        at = std::min(end, svg.size());
    }
    return false;
}

}  // namespace

bool looks_like_svg(std::string_view bytes) {
    constexpr std::string_view marks_and_spaces{"\xef\xbb\xbf\xff\xfe\0 \t\r\n", 10};
    const std::size_t first = bytes.find_first_not_of(marks_and_spaces);
    // An AVIF or a HEIC starts with a length, which can be the code of "<".
    if (bytes.size() >= 8 && bytes.substr(4, 4) == "ftyp") return false;
    return bytes.starts_with(gzip_signature) || (first != nowhere && bytes[first] == '<');
}

std::string plain_svg(std::string_view bytes) {
    constexpr int deepest_variable = 3;
    std::string svg = bytes.starts_with(gzip_signature) ? unpacked(std::string{bytes}) : std::string{bytes};
    if (svg.starts_with("\xff\xfe") || svg.starts_with("\xfe\xff")) svg = from_marked_utf16(svg);
    for (int depth = 0; depth < deepest_variable && svg.find("var(") != nowhere; ++depth)
        svg = with_variables_replaced(svg);
    return svg;
}

void throw_svg_error(std::string_view svg, const std::string& cause) {
    if (constexpr std::size_t longest_attribute = 10'000'000; svg.size() > longest_attribute)
        throw Error{"the SVG is damaged, or embeds a picture past the limit of 7 MB: give that picture itself"};
    throw Error{"not an SVG, or damaged or cut off: " + cause};
}

std::vector<std::string> svg_warnings(std::string_view svg) {
    std::vector<std::string> warnings;
    if (links_to_pictures(svg)) warnings.emplace_back("links to a picture, which is left out: embed it");
    const std::string lowered = detail::lower_case(svg);  // CSS takes a function's name in any letter case.
    for (const std::string name : {"var", "oklch", "oklab", "lch", "lab", "hwb", "color", "color-mix", "light-dark"}) {
        if (!needs_css_function(lowered, name)) continue;
        warnings.push_back("uses CSS's " + name + "()" + (name == "var" ? " with no one value" : "") +
                           ", so a colour may be wrong or a part missing: write it as #rrggbb");
    }
    return warnings;
}

}  // namespace sandglyph::player
