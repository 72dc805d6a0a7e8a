#include "base/strings.hpp"
#include "document.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace sandglyph::detail {
namespace {

/// Returns a path without its indices.
std::string kind_of_object(std::string_view path) {
    std::string kind{path};
    std::erase_if(kind, [](char letter) { return letter == '[' || letter == ']' || (letter >= '0' && letter <= '9'); });
    return kind;
}

}  // namespace

void KnownKeys::add(std::string_view path, const std::string& key) {
    std::vector<std::string>& keys = keys_[kind_of_object(path)];
    if (std::ranges::count(keys, key) == 0) keys.push_back(key);
}

std::vector<KnownKeys::Unknown> KnownKeys::unknown_in(const nlohmann::json& document) const {
    constexpr std::size_t max_examined = 100;
    constexpr std::size_t max_named = 8;
    constexpr std::size_t longest_key = 60;
    std::vector<Unknown> unknown;
    std::set<std::string> named;
    for (std::deque<std::pair<std::string, const nlohmann::json*>> queue{{"", &document}}; !queue.empty();
         queue.pop_front()) {
        const auto& [path, value] = queue.front();
        const auto known = keys_.find(kind_of_object(path));
        if (known == keys_.end() || !value->is_structured()) continue;
        for (const auto& member : value->items()) {
            const std::string key = member.key().substr(0, longest_key);
            std::string inner = path;
            if (value->is_array()) {
                inner.append("[").append(key).append("]");
            } else {
                inner.append(path.empty() ? "" : ".").append(key);
            }
            if (value->is_array() || std::ranges::count(known->second, key) > 0) {
                queue.emplace_back(inner, &member.value());
            } else if (named.size() < max_examined && !is_annotation(key) &&
                       named.insert(known->first + "." + key).second) {
                unknown.push_back({inner, suggest_name(key, known->second)});
            }
        }
    }
    std::ranges::stable_sort(unknown, {}, [](const Unknown& key) { return key.hint.empty(); });
    unknown.resize(std::min(unknown.size(), max_named));
    return unknown;
}

}  // namespace sandglyph::detail
