#include "import/svg/document.hpp"

#include "base/strings.hpp"
#include "base/utf16.hpp"
#include "import/svg/values.hpp"

#include <sandglyph/error.hpp>

#include <expat.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace sandglyph::player::svg {
namespace {

/// Characters that cannot be decoded become these, which no font has. So they fail only in a text that is drawn.
constexpr char32_t first_undecoded = 0xf600;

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
        if (result != Z_OK && result != Z_STREAM_END)
            throw Error{"not an SVG, or damaged or cut off: it cannot be unpacked"};
        if (stream.total_out > max_bytes) throw Error{"it unpacks to past the limit of 1 GiB"};
        text.append(block.data(), block.size() - stream.avail_out);
    }
    return text;
}

int XMLCALL describe_encoding(void* /*data*/, const char* name, XML_Encoding* encoding) {
    const bool is_western = std::string_view{name}.ends_with("1252");
    for (int byte = 0; byte < 256; ++byte) {
        const bool as_unicode = byte < 0x80 || (is_western && byte >= 0xa0);
        encoding->map[byte] = as_unicode ? byte : static_cast<int>(first_undecoded) + byte;
    }
    return XML_STATUS_OK;
}

Document& document_of(void* parser) {
    return *static_cast<Document*>(XML_GetUserData(static_cast<XML_Parser>(parser)));
}

}  // namespace

std::string value_of(const Values& values, std::string_view name, std::string_view fallback) {
    const auto found = values.find(name);
    return found == values.end() ? std::string{fallback} : found->second;
}

std::vector<const Element*> Element::subtree() const {
    std::vector<const Element*> all;
    for (std::vector<const Element*> pending{this}; !pending.empty();) {
        all.push_back(pending.back());
        pending.pop_back();
        pending.insert(pending.end(), all.back()->children.rbegin(), all.back()->children.rend());
    }
    return all;
}

std::string Element::text() const {
    std::string text;
    for (const Element* part : subtree()) text += part->characters;
    return text;
}

bool is_shape(std::string_view name) {
    return is_one_of(name, "path rect circle ellipse line polyline polygon");
}

bool is_drawn_in_place(std::string_view name) {
    return is_shape(name) || is_one_of(name, "svg g a switch use text image foreignObject flowRoot");
}

bool is_shown(const Element& element, const Values& style) {
    const auto is_english = [](const std::string& language) { return language.starts_with("en"); };
    return value_of(style, "display") != "none" &&
           element.attribute("requiredExtensions", "xhtml").ends_with("xhtml") &&
           std::ranges::any_of(split(element.attribute("systemLanguage", "en")), is_english);
}

Document::Document(std::string_view bytes) {
    const std::string file = bytes.starts_with("\x1f\x8b") ? unpacked(std::string{bytes}) : std::string{bytes};
    parse(detail::trimmed(detail::utf8_from_marked_utf16(file).value_or(file)));
    if (root().name != "svg") throw Error{"not an SVG: it starts with <" + root().name + ">"};
    for (const Element& element : elements_) {
        if (element.depth > max_depth) throw Error{"its elements are nested past the limit of 256: export it as a PNG"};
        if (element.name == "script" && (!split(element.text()).empty() || element.attributes.contains("href")))
            with_element_in_errors(element, [] {
                throw Error{"may change the drawing, and is not run: delete it, or export the logo as a PNG"};
            });
    }
}

void Document::parse(std::string_view xml) {
    // Editors save a file as UTF-8 and leave its claim to be UTF-16.
    const bool is_utf8 = detail::lower_case(xml.substr(0, xml.find('>'))).find("utf-16") != std::string::npos;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser{
        XML_ParserCreate(is_utf8 ? "UTF-8" : nullptr), XML_ParserFree};
    XML_SetUserData(parser.get(), this);
    XML_UseParserAsHandlerArg(parser.get());
    XML_SetUnknownEncodingHandler(parser.get(), describe_encoding, nullptr);
    XML_SetStartElementHandler(parser.get(), [](void* from, const char* name, const char** attributes) {
        document_of(from).open(name, attributes, XML_GetCurrentLineNumber(static_cast<XML_Parser>(from)));
    });
    XML_SetEndElementHandler(parser.get(), [](void* from, const char* /*name*/) {
        document_of(from).open_ = document_of(from).open_->parent;
    });
    XML_SetCharacterDataHandler(parser.get(), [](void* from, const char* characters, int length) {
        document_of(from).add_characters({characters, static_cast<std::size_t>(length)});
    });
    // What has no handler comes here, and an entity from outside the file is among it.
    XML_SetDefaultHandlerExpand(parser.get(), [](void* from, const char* markup, int /*length*/) {
        if (*markup == '&') document_of(from).add_characters(detail::to_utf8(first_undecoded));
    });
    if (XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE) != XML_STATUS_OK) {
        throw Error{
            "not an SVG, or damaged or cut off: " + std::string{XML_ErrorString(XML_GetErrorCode(parser.get()))} +
            " on line " + std::to_string(XML_GetCurrentLineNumber(parser.get()))};
    }
    if (xml.substr(0, xml.find("<svg")).find("<?xml-stylesheet") != std::string_view::npos)
        throw Error{"<?xml-stylesheet?> links to another file, which is not read: embed it in a <style>"};
}

Element& Document::add_child() {
    Element& child = elements_.emplace_back(Element{.parent = open_, .depth = open_ != nullptr ? open_->depth + 1 : 0});
    if (open_ != nullptr) open_->children.push_back(&child);
    return child;
}

void Document::open(std::string name, const char** attributes, unsigned long line) {
    if (elements_.empty()) prefix_ = name.substr(0, name.find(':') + 1);
    if (name.starts_with(prefix_)) name.erase(0, prefix_.size());
    open_ = &add_child();
    for (; *attributes != nullptr; attributes += 2) {
        const std::string_view key = attributes[0];
        if (key.ends_with(":href")) {
            open_->attributes.try_emplace("href", attributes[1]);
        } else {
            open_->attributes[std::string{key}] = attributes[1];
        }
    }
    const bool is_foreign = open_->parent != nullptr && !open_->attribute("xmlns", "svg").ends_with("svg") &&
                            !open_->attribute("xmlns").empty();
    open_->name = is_foreign ? "foreign:" + name : name;
    open_->line = line;
    by_id_.try_emplace(open_->attribute("id"), open_);
}

void Document::add_characters(std::string_view characters) {
    if (open_ == nullptr) return;
    const bool continues = !open_->children.empty() && open_->children.back()->name.empty();
    (continues ? *open_->children.back() : add_child()).characters += characters;
}

Element* Document::find(std::string_view link) const {
    link = detail::trimmed(link);
    if (link.find('#') == std::string_view::npos || link == "#") return nullptr;
    if (!link.starts_with('#')) throw_unsupported("a link to another file", "embed what it links to");
    const auto found = by_id_.find(percent_decoded(link.substr(1)));
    return found == by_id_.end() ? nullptr : found->second;
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char character : text) {
        if (character == '"' || character == '<' || character == '>' || character == '&') {
            safe += "&#" + std::to_string(character) + ";";
        } else {
            safe += character;
        }
    }
    return safe;
}

std::string tag(std::string_view name, const Values& attributes) {
    std::string text = "<" + std::string{name};
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) text += " " + key + "=\"" + escaped(value) + '"';
    }
    return text + ">";
}

}  // namespace sandglyph::player::svg
