#include "document.hpp"

#include "base/limits.hpp"
#include "base/utf16.hpp"
#include "base/values.hpp"

namespace sandglyph::detail {

using Json = nlohmann::json;

namespace {

/// Returns the index of the last byte of the comment that starts at `start`, or `start` if none does. A comment must
/// end just where the parser ends it, or it could hide values from the limits.
std::size_t end_of_comment(std::string_view text, std::size_t start) {
    using namespace std::string_view_literals;
    const std::string_view opening = text.substr(start, 2);
    if (opening == "//") return std::min(text.find_first_of("\n\r\0"sv, start), text.size());
    return opening == "/*" ? std::min(text.find("*/", start + 2), text.size()) + 1 : start;
}

}  // namespace

void check_document(std::string_view text) {
    check_file_size(text.size(), max_json_mebibytes);
    std::size_t values = 0;
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        if (byte == '"') in_string = !in_string;
        if (in_string) {
            if (byte == '\\') ++i;
            continue;
        }
        if (byte == '/') i = end_of_comment(text, i);
        const bool opens = byte == '[' || byte == '{';
        if (byte == ']' || byte == '}') --depth;
        if (opens && ++depth > max_json_depth)
            throw Error{"nested past the limit of " + std::to_string(max_json_depth) + " deep"};
        if ((opens || byte == ',') && ++values > max_json_values)
            throw Error{"past the limit of " + std::to_string(max_json_values) + " values"};
    }
}

Json parse_document(std::string_view text) {
    check_file_size(text.size(), max_json_mebibytes);
    const std::optional<std::string> converted = utf8_from_marked_utf16(text);
    if (converted) text = *converted;
    if (text.empty()) throw Error{"the file is empty"};
    check_document(text);
    try {
        constexpr bool with_exceptions = true;
        constexpr bool with_comments = true;
        return Json::parse(text, nullptr, with_exceptions, with_comments);
    } catch (const Json::exception& error) {
        // The message leaves out the library's error code at its start, and the file's bytes at its end.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read")).substr(cause.find(' ') + 1, 200);
        throw Error{"not valid JSON in UTF-8: " + std::string{cause}};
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
    if (root["version"].whole(1) > newest_version) {
        root["version"].throw_invalid_value("is newer than this Sandglyph, which reads version " +
                                            std::to_string(newest_version));
    }
}

}  // namespace sandglyph::detail
