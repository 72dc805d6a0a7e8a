#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandglyph::detail {

/// Throws Error if the text is past the limits of size, nesting or values. It allocates nothing.
void check_document(std::string_view text);

/// Parses a document. Throws Error if the text is not JSON, or is past the limits of size, nesting or values.
[[nodiscard]] nlohmann::json parse_document(std::string_view text);

/// A value in a document, with its path. An accessor for the wrong type throws Error, with the path in its message.
class Field {
public:
    explicit Field(const nlohmann::json& value, std::string path = {}) : value_{&value}, path_{std::move(path)} {}

    /// The member called `key`, if the object has it. A key whose value is null counts as missing.
    [[nodiscard]] std::optional<Field> find(const std::string& key) const;
    [[nodiscard]] Field operator[](const std::string& key) const;
    /// The items of a list. Throws Error if there are more than `most`.
    [[nodiscard]] std::vector<Field> items(std::size_t most) const;

    /// The members of an object, without those whose value is null.
    [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;

    [[nodiscard]] bool is_text() const { return value_->is_string(); }
    /// A string, number or boolean as the text that a flag would take.
    [[nodiscard]] std::string scalar_text() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::uint64_t whole(std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) const;
    [[nodiscard]] int integer(int least, int most) const;

    [[noreturn]] void refuse(const std::string& cause) const;
    /// Throws Error with a message that starts with the value itself, cut short.
    [[noreturn]] void refuse_value(const std::string& cause) const;

private:
    [[nodiscard]] std::string path_to(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }

    const nlohmann::json* value_;
    std::string path_;
};

/// Throws Error unless the keys "format" and "version" say that this program can read the document.
void check_format(const Field& root, const std::string& name, std::uint64_t newest_version);

}  // namespace sandglyph::detail
