#include "document.hpp"

#include "base/limits.hpp"
#include "base/utf16.hpp"
#include "base/values.hpp"
#include "tokens.hpp"

#include <algorithm>

namespace sandglyph::detail {

using Json = nlohmann::json;

namespace {

/// Makes a space of each comma that ends a list or an object, as people leave them after an edit.
std::optional<std::string> without_trailing_commas(std::string_view text) {
    std::optional<std::string> mended;
    std::optional<std::size_t> comma;
    char last = ',';
    for (Tokens tokens{text}; const auto token = tokens.next();) {
        if (token->is_comment()) continue;
        if (comma && token->closes()) {
            if (!mended) mended = text;
            (*mended)[*comma] = ' ';
        }
        const bool follows_value = last != ',' && last != '[' && last != '{';
        last = token->text.front();
        comma = last == ',' && follows_value ? std::optional{token->start} : std::nullopt;
    }
    return mended;
}

/// Says what to do about a fault, given the parser's message and the text from the byte at which it stopped.
std::string remedy_for(std::string_view message, std::string_view rest, bool is_before_start) {
    const auto says = [&](std::string_view part) { return message.find(part) != std::string_view::npos; };
    if (is_before_start) return "it does not start with {: remove what comes before, or name a scene or settings";
    if (says("UTF-8")) return "the file is not in UTF-8: save it with that encoding";
    if (says("after backslash") || says("'\\u'")) return R"(a backslash stands alone: write \\, or / in a path)";
    if (says("control character"))
        return R"(a string goes past its line, or holds a tab: close it with ", or write \n or \t)";
    if (says("invalid comment")) return "a comment is not closed, or a / stands alone: write // or /* */";
    if (rest.empty()) return "the file ends too early: close every string, [ and {, or copy the file again";
    if (says("expected end of input")) return "more follows the last }: remove it, or the } that comes too early";
    if (rest.starts_with('\'') || rest.starts_with("\xe2\x80"))
        return R"(these quotes are not plain: put each key and text in " and ")";
    if (rest.starts_with('#'))
        return R"(a # stands outside a string: start a comment with //, and put a colour in " and ")";
    if (says("expected ':'")) return "a colon is missing after the key: add it";
    if (says("number")) return R"(a number is miswritten, or a comma is missing: write it as 0.5 or 12, or in " and ")";
    if (says("invalid literal"))
        return R"(a word stands alone: put it in " and ", with its number if it is a unit, or write true, false or null)";
    if (says("expected ']'") || says("expected '}'"))
        return R"(a comma or a closing bracket is missing: add it, or write a " within a text as \")";
    return "a key or a value is missing: add it, or remove the comma before";
}

}  // namespace

void check_document(std::string_view text) {
    check_file_size(text.size(), max_json_mebibytes);
    std::size_t values = 0;
    int depth = 0;
    for (Tokens tokens{text}; const auto token = tokens.next();) {
        if (token->closes()) --depth;
        if (token->opens() && ++depth > max_json_depth)
            throw Error{"nested past the limit of " + std::to_string(max_json_depth) + " deep"};
        if ((token->opens() || token->text == ",") && ++values > max_json_values)
            throw Error{"past the limit of " + std::to_string(max_json_values) + " values"};
    }
}

Json parse_document(std::string_view text) {
    check_file_size(text.size(), max_json_mebibytes);
    const std::optional<std::string> converted = utf8_from_marked_utf16(text);
    if (converted) text = *converted;
    if (text.empty()) throw Error{"the file is empty"};
    check_document(text);
    const std::optional<std::string> mended = without_trailing_commas(text);
    if (mended) text = *mended;
    if (text.starts_with("{\\rtf")) throw Error{"not valid JSON: this is rich text, so save it as plain text"};
    try {
        constexpr bool with_exceptions = true;
        constexpr bool with_comments = true;
        return Json::parse(text, nullptr, with_exceptions, with_comments);
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        // The rest of the message quotes the file, which must not be taken for the parser's words.
        std::string_view message = error.what();
        message = message.substr(0, message.find("; last read"));
        throw Error{
            "not valid JSON at line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
            std::to_string(column) + ": " +
            remedy_for(message, text.substr(before.size()), before.find_first_of("{[/") == std::string_view::npos)};
    } catch (const Json::out_of_range&) {
        throw Error{"not valid JSON: a number is too large"};
    }
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!value_->is_object()) throw_invalid_value("is not an object");
    if (known_ != nullptr) known_->add(path_, key);
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return Field{*found, known_, path_to(key)};
}

Field Field::operator[](const std::string& key) const {
    if (auto found = find(key)) return *found;
    throw Error{path_to(key) + ": this key is missing"};
}

std::vector<Field> Field::items(std::size_t max) const {
    if (!value_->is_array()) throw_invalid_value("is not a list");
    if (value_->size() > max)
        throw_invalid("has " + std::to_string(value_->size()) + " entries, and may have " + std::to_string(max));
    std::vector<Field> fields;
    for (const Json& item : *value_)
        fields.emplace_back(item, known_, path_ + "[" + std::to_string(fields.size()) + "]");
    return fields;
}

std::vector<Field> Field::items_in(const std::string& key, std::size_t max) const {
    const std::optional<Field> list = find(key);
    return list ? list->items(max) : std::vector<Field>{};
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!value_->is_object()) throw_invalid_value("is not an object");
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& [key, value] : value_->items()) {
        constexpr std::size_t longest = 60;
        if (!value.is_null()) fields.emplace_back(key, Field{value, known_, path_to(key.substr(0, longest))});
    }
    return fields;
}

std::string Field::scalar_text() const {
    if (value_->is_structured()) throw_invalid_value("is not a number, a string, true or false");
    if (is_text()) return text();
    if (value_->is_number_unsigned()) return std::to_string(value_->get<std::uint64_t>());
    const std::string written = value_->dump();
    return written.ends_with(".0") ? written.substr(0, written.size() - 2) : written;
}

const std::string& Field::text() const {
    if (!value_->is_string()) throw_invalid_value("is not a string");
    return value_->get_ref<const std::string&>();
}

bool Field::boolean() const {
    const auto on = value_->is_structured() ? std::nullopt : to_switch(scalar_text());
    if (!on) throw_invalid_value("is not true or false");
    return *on;
}

template <typename Number>
Number Field::whole_number(Number min, Number max, std::string_view unit) const {
    const auto number = value_->is_structured() ? std::nullopt : to_quantity<Number>(scalar_text(), unit);
    if (!number || *number < min || *number > max)
        throw_invalid_value("is not a whole number from " + std::to_string(min) + " to " + std::to_string(max));
    return *number;
}

std::uint64_t Field::whole(std::uint64_t min, std::uint64_t max) const {
    return whole_number(min, max, {});
}

int Field::integer(int min, int max, std::string_view unit) const {
    return whole_number(min, max, unit);
}

void Field::throw_invalid(const std::string& cause) const {
    throw Error{path_.empty() ? cause : path_ + ": " + cause};
}

void Field::throw_invalid_value(const std::string& cause) const {
    constexpr std::size_t longest = 40;
    const std::string shown =
        value_->is_structured() ? std::string{"an "} + value_->type_name() : value_->dump(-1, ' ', true);
    throw_invalid(shown.substr(0, longest) + (shown.size() > longest ? "... " : " ") + cause);
}

void check_format(const Field& root, const std::string& name, std::uint64_t newest_version) {
    if (!root.find("format")) throw Error{R"(format: this key is missing: it should be ")" + name + '"'};
    if (folded(root["format"].text()) != folded(name)) root["format"].throw_invalid_value("is not \"" + name + '"');
    if (!root.find("version"))
        throw Error{"version: this key is missing: it should be " + std::to_string(newest_version)};
    if (root["version"].whole(1) > newest_version) {
        root["version"].throw_invalid_value("is newer than this Sandglyph, which reads version " +
                                            std::to_string(newest_version));
    }
}

}  // namespace sandglyph::detail
