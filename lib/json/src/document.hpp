#pragma once

#include <sandglyph/error.hpp>

#include <nlohmann/json.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandglyph::detail {

inline constexpr const char* scene_format = "sandglyph-scene";

/// Throws Error if the text is past the limits of size, nesting or values. It allocates nothing.
void check_document(std::string_view text);

/// Parses a document, which may have comments and trailing commas. Throws Error if the text is not JSON, or is past the
/// limits of size, nesting or values.
[[nodiscard]] nlohmann::json parse_document(std::string_view text);

/// Whether a key is a note, such as _comment or $schema, which readers pass over.
[[nodiscard]] inline bool is_annotation(std::string_view key) {
    return key.find_first_of("_$/#") == 0;
}

/// The keys that a reader has looked for in each kind of object. Any other key in the document had no effect.
class KnownKeys {
public:
    struct Unknown {
        std::string path;
        std::string hint;  ///< such as " (did you mean KEY?)", or empty
    };

    /// `path` is the object's, such as sources[2]. All the items of a list are of one kind.
    void add(std::string_view path, const std::string& key);

    /// Finds the first few unknown keys, those with a hint first. A key such as _comment or $schema is passed over.
    [[nodiscard]] std::vector<Unknown> unknown_in(const nlohmann::json& document) const;

private:
    std::map<std::string, std::vector<std::string>> keys_;
};

/// A value in a document, with its path. An accessor for the wrong type throws Error, with the path in its message.
class Field {
public:
    /// Each key that is looked for, in this value or below it, is added to `known`, if that is not null.
    explicit Field(const nlohmann::json& value, KnownKeys* known = nullptr, std::string path = {})
        : value_{&value}, known_{known}, path_{std::move(path)} {}

    /// The member called `key`, if the object has it. A key whose value is null counts as missing.
    [[nodiscard]] std::optional<Field> find(const std::string& key) const;
    [[nodiscard]] Field operator[](const std::string& key) const;
    /// The items of a list. Throws Error if there are more than `max`.
    [[nodiscard]] std::vector<Field> items(std::size_t max) const;

    /// The items of the list called `key`, or none if the object lacks it.
    [[nodiscard]] std::vector<Field> items_in(const std::string& key, std::size_t max) const;
    /// The members of an object, without those whose value is null.
    [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool is_text() const { return value_->is_string(); }
    [[nodiscard]] bool is_number() const { return value_->is_number(); }
    [[nodiscard]] bool is_object() const { return value_->is_object(); }
    /// A string, number or boolean as the text that a flag would take.
    [[nodiscard]] std::string scalar_text() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::uint64_t whole(std::uint64_t min = 0, std::uint64_t max = UINT64_MAX) const;
    [[nodiscard]] int integer(int min, int max, std::string_view unit = {}) const;

    [[noreturn]] void throw_invalid(const std::string& cause) const;
    /// Throws Error with a message that starts with the value itself, cut short.
    [[noreturn]] void throw_invalid_value(const std::string& cause) const;

private:
    template <typename Number>
    [[nodiscard]] Number whole_number(Number min, Number max, std::string_view unit) const;
    [[nodiscard]] std::string path_to(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }

    const nlohmann::json* value_;
    KnownKeys* known_;
    std::string path_;
};

/// Is given one line about a key that had no effect.
using KeyWarning = std::function<void(const std::string&)>;

/// Parses a document, and returns what `read(root)` makes of it. `warn` may be empty. If `read` throws Error, the
/// message gains any key that looks misspelt, since that may be the cause.
template <typename Read>
auto read_document(std::string_view text, Read&& read, const KeyWarning& warn) {
    const nlohmann::json document = parse_document(text);
    KnownKeys known;
    try {
        auto result = read(Field{document, &known});
        if (!warn) return result;
        for (const auto& [path, hint] : known.unknown_in(document))
            warn(std::string{path}.append(": this key is unknown, and is ignored").append(hint));
        return result;
    } catch (const Error& error) {
        const auto unknown = known.unknown_in(document);
        if (unknown.empty() || unknown.front().hint.empty()) throw;
        throw Error{error.what() + ("; the key " + unknown.front().path + " is unknown" + unknown.front().hint)};
    }
}

/// Throws Error unless the keys "format" and "version" say that this program can read the document.
void check_format(const Field& root, const std::string& name, std::uint64_t newest_version);

}  // namespace sandglyph::detail
