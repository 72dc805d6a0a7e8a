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

/// Throws Error if the text is not JSON, or is past those limits.
[[nodiscard]] nlohmann::json parse_document(std::string_view text);

/// A value in a document, which knows its own path. Asked for what it is not, it throws Error with that path.
class Field {
public:
    explicit Field(const nlohmann::json& value, std::string path = {}) : value_{&value}, path_{std::move(path)} {}

    /// A key whose value is null counts as missing.
    [[nodiscard]] std::optional<Field> find(const std::string& key) const;
    [[nodiscard]] Field operator[](const std::string& key) const;
    /// Refuses a list of more than `most`.
    [[nodiscard]] std::vector<Field> items(std::size_t most) const;

    /// Those whose value is not null.
    [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;

    [[nodiscard]] bool is_text() const { return value_->is_string(); }
    /// A string, number or boolean as a flag would take it.
    [[nodiscard]] std::string scalar_text() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::uint64_t whole(std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) const;
    [[nodiscard]] int integer(int least, int most) const;

    [[noreturn]] void refuse(const std::string& cause) const;
    /// Starts the message with the value itself, cut short.
    [[noreturn]] void refuse_value(const std::string& cause) const;

private:
    [[nodiscard]] std::string path_to(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }

    const nlohmann::json* value_;
    std::string path_;
};

/// Throws Error unless the keys "format" and "version" say that this program can read the document.
void check_format(const Field& root, const std::string& name, std::uint64_t newest_version);

}  // namespace sandglyph::detail
