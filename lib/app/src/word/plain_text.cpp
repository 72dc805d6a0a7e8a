#include "app/word/plain_text.hpp"

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/utf16.hpp"
#include "paragraphs.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace sandglyph::app {
namespace {

/// How the files of word processors start. Some are ASCII throughout, and their markup would be spelt out in sand.
constexpr auto document_formats = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"{\\rtf", "rich text (RTF)"},
    {"%PDF-", "a PDF"},
    {"%!PS", "PostScript"},
    {"PK\3\4", "a document such as Word's, Pages' or LibreOffice's, or another zip"},
    {"\xd0\xcf\x11\xe0", "a document of Word or Excel"},
    {"<!doctype html", "a web page"},
    {"<html", "a web page"},
    {"<?xml", "an XML document"},
    {"<svg", "an SVG"},
});

/// Returns a text file as UTF-8. Throws Error if it is a document with formatting.
std::string plain_text_of(const std::string& file) {
    std::string text = detail::utf8_from_marked_utf16(file).value_or(file);
    const std::string start = detail::lower_case(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0, 16));
    for (const auto& [signature, name] : document_formats) {
        if (start.starts_with(detail::lower_case(signature)))
            throw Error{"it is " + std::string{name} +
                        ", not plain text: save its words as plain text (.txt) in UTF-8"};
    }
    // UTF-16 with no mark has zero bytes, and may otherwise pass for UTF-8.
    if (text.find('\0') != std::string::npos)
        throw Error{"not text in UTF-8, or in UTF-16 with a byte-order mark: save it in one of those"};
    return text;
}

}  // namespace

std::string decode_text(const std::string& file) {
    const std::string text = plain_text_of(file);
    return detail::is_blank(text) ? "" : text;
}

std::vector<std::string> decode_lines(const std::string& file) {
    const std::string bytes = plain_text_of(file);
    std::vector<std::string> lines;
    for (std::size_t start = 0, number = 1; start < bytes.size(); ++number) {
        const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
        std::string line = bytes.substr(start, end - start);
        start = end + (bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1);
        try {
            if (!detail::is_blank(line)) lines.push_back(std::move(line));
        } catch (const Error& error) {
            throw Error{"line " + std::to_string(number) + ": " + error.what()};
        }
        detail::check_sequence_length(lines.size());
    }
    if (lines.empty()) throw Error{"the file has no text"};
    return lines;
}

}  // namespace sandglyph::app
