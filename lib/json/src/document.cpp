#include "document.hpp"

#include "base/limits.hpp"
#include "base/utf16.hpp"

#include <sandglyph/error.hpp>

#include <cmath>

namespace sandglyph::detail {

using Json = nlohmann::json;

void check_document(std::string_view text) {
    check_json_size(text.size());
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
        const bool opens = byte == '[' || byte == '{';
        if (byte == ']' || byte == '}') --depth;
        if (opens && ++depth > max_json_depth)
            throw Error{"nested past the limit of " + std::to_string(max_json_depth) + " deep"};
        if ((opens || byte == ',') && ++values > max_json_values)
            throw Error{"past the limit of " + std::to_string(max_json_values) + " values"};
    }
}

Json parse_document(std::string_view text) {
    check_json_size(text.size());
    const std::optional<std::string> converted = utf8_from_marked_utf16(text);
    if (converted) text = *converted;
    if (text.empty()) throw Error{"the file is empty"};
    check_document(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The message leaves out the library's error code at its start, and the file's bytes at its end.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read")).substr(cause.find(' ') + 1, 200);
        throw Error{"not valid JSON in UTF-8: " + std::string{cause}};
    }
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!value_->is_object()) refuse_value("is not an object");
    const auto found = value_->find(key);
    return found == value_->end() || found->is_null() ? std::nullopt : std::optional{Field{*found, path_to(key)}};
}

Field Field::operator[](const std::string& key) const {
    if (auto found = find(key)) return *found;
    throw Error{path_to(key) + ": this key is missing"};
}

std::vector<Field> Field::items(std::size_t most) const {
    if (!value_->is_array()) refuse_value("is not a list");
    if (value_->size() > most)
        refuse("has " + std::to_string(value_->size()) + " entries, and may have " + std::to_string(most));
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.emplace_back(item, path_ + "[" + std::to_string(fields.size()) + "]");
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!value_->is_object()) refuse_value("is not an object");
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& [key, value] : value_->items()) {
        constexpr std::size_t longest = 60;
        if (!value.is_null()) fields.emplace_back(key, Field{value, path_to(key.substr(0, longest))});
    }
    return fields;
}

std::string Field::scalar_text() const {
    if (value_->is_structured()) refuse_value("is not a number, a string, true or false");
    if (is_text()) return text();
    const std::string written = value_->dump();
    return written.ends_with(".0") ? written.substr(0, written.size() - 2) : written;
}

const std::string& Field::text() const {
    if (!value_->is_string()) refuse_value("is not a string");
    return value_->get_ref<const std::string&>();
}

bool Field::boolean() const {
    if (!value_->is_boolean()) refuse_value("is not true or false");
    return value_->get<bool>();
}

std::uint64_t Field::whole(std::uint64_t least, std::uint64_t most) const {
    // Some programs write every number as 8.0; a double holds whole numbers exactly up to 2^53.
    const double real = value_->is_number() ? value_->get<double>() : -1;
    const bool is_whole = value_->is_number_unsigned() || (real >= 0 && real <= 0x1p53 && std::floor(real) == real);
    if (!is_whole || value_->get<std::uint64_t>() < least || value_->get<std::uint64_t>() > most) {
        refuse_value("is not a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value_->get<std::uint64_t>();
}

int Field::integer(int least, int most) const {
    const double real = value_->is_number() ? value_->get<double>() : least - 1.0;
    if (real < least || real > most || std::floor(real) != real)
        refuse_value("is not a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(real);
}

void Field::refuse(const std::string& cause) const {
    throw Error{path_.empty() ? cause : path_ + ": " + cause};
}

void Field::refuse_value(const std::string& cause) const {
    constexpr std::size_t longest = 40;
    const std::string shown =
        value_->is_structured() ? std::string{"an "} + value_->type_name() : value_->dump(-1, ' ', true);
    refuse(shown.substr(0, longest) + (shown.size() > longest ? "... " : " ") + cause);
}

void check_format(const Field& root, const std::string& name, std::uint64_t newest_version) {
    if (!root.find("format")) throw Error{R"(format: this key is missing: it should be ")" + name + '"'};
    if (root["format"].text() != name) root["format"].refuse_value("is not \"" + name + '"');
    if (root["version"].whole(1) > newest_version) {
        root["version"].refuse_value("is newer than this Sandglyph, which reads version " +
                                     std::to_string(newest_version));
    }
}

}  // namespace sandglyph::detail
