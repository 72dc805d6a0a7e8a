#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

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

}  // namespace sandglyph::detail
