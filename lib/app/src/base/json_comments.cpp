#include "app/base/json_comments.hpp"

#include "base/strings.hpp"
#include "base/utf16.hpp"
#include "document.hpp"
#include "tokens.hpp"

#include <map>
#include <utility>
#include <vector>

namespace sandglyph::app {

struct JsonComments::Comment {
    enum class Side {
        above,   ///< on a line of its own before its place
        beside,  ///< at the end of the line of its place
        inside,  ///< a member of the object at its place
    };

    std::string text;
    Side side;
    std::string place = "end";
};

namespace {

using Comment = JsonComments::Comment;
using detail::Token;
using detail::Tokens;

/// Names the places to which a comment can belong: the start of the document, of a member or of an item, and the end of
/// an object or a list. A name is a path such as /slides/0/text, and an end's is its path and the bracket.
class Places {
public:
    /// Takes the next token that is no comment, and returns the place that it starts, if any.
    std::optional<std::string> take(const Token& token) {
        const bool is_first = std::exchange(awaits_entry_, token.opens() || token.text == ",");
        if (token.text == ",") return std::nullopt;
        if (token.closes() && !open_.empty()) {
            const std::string place = open_.back().path + std::string{token.text};
            open_.pop_back();
            return place;
        }
        if (is_first && !open_.empty()) {
            Container& container = open_.back();
            path_ = container.path + "/" +
                    (container.is_list ? std::to_string(container.entries++) : detail::folded(token.text));
        }
        if (token.opens()) open_.push_back({path_, token.text == "["});
        return is_first ? std::optional{path_} : std::nullopt;
    }

    [[nodiscard]] std::size_t depth() const { return open_.size(); }
    /// The path of the innermost object or list.
    [[nodiscard]] const std::string& container() const { return open_.back().path; }

private:
    struct Container {
        std::string path;
        bool is_list = false;
        std::size_t entries = 0;
    };

    std::vector<Container> open_;
    std::string path_;
    bool awaits_entry_ = true;
};

/// Takes the colon and the value after a key, and returns where they end.
std::size_t skip_value(Tokens& tokens, std::size_t end) {
    for (int depth = 0; const auto token = tokens.next();) {
        end = token->start + token->text.size();
        depth += (token->opens() ? 1 : 0) - (token->closes() ? 1 : 0);
        if (depth <= 0 && token->text != ":" && !token->is_comment()) break;
    }
    return end;
}

bool starts_annotation(const Token& token, Tokens following) {
    if (!token.text.starts_with('"') || !detail::is_annotation(token.text.substr(1))) return false;
    const auto next = following.next();
    return next && next->text == ":";
}

std::vector<Comment> comments_in(std::string_view text) {
    std::vector<Comment> comments;
    std::vector<Comment> above;  // They wait for the next place.
    Places places;
    std::string last_place;
    std::size_t last_end = 0;
    for (Tokens tokens{text}; const auto token = tokens.next();) {
        if (token->is_comment()) {
            const bool shares_line =
                last_end > 0 && text.substr(last_end, token->start - last_end).find('\n') == std::string_view::npos;
            if (shares_line) comments.push_back({std::string{token->text}, Comment::Side::beside, last_place});
            if (!shares_line) above.push_back({std::string{token->text}, Comment::Side::above});
            continue;
        }
        last_end = token->start + token->text.size();
        if (places.depth() > 0 && starts_annotation(*token, tokens)) {
            last_end = skip_value(tokens, last_end);
            comments.push_back({std::string{text.substr(token->start, last_end - token->start)}, Comment::Side::inside,
                                places.container()});
        } else if (const auto place = places.take(*token)) {
            last_place = *place;
            for (const Comment& comment : above) comments.push_back({comment.text, comment.side, last_place});
            above.clear();
        }
    }
    comments.insert(comments.end(), above.begin(), above.end());
    return comments;
}

/// Finds each place, and each object's opening brace under the object's path and a brace.
std::map<std::string, std::size_t> offsets_of_places(std::string_view text) {
    std::map<std::string, std::size_t> offsets;
    Places places;
    for (Tokens tokens{text}; const auto token = tokens.next();) {
        if (const auto place = places.take(*token)) offsets.emplace(*place, token->start);
        if (token->text == "{") offsets.emplace(places.container() + "{", token->start);
    }
    return offsets;
}

std::string_view indent_at(std::string_view text, std::size_t offset) {
    const std::string_view line = text.substr(text.rfind('\n', offset) + 1);
    return line.substr(0, line.find_first_not_of(' '));
}

}  // namespace

JsonComments::JsonComments(std::string_view json) {
    const std::optional<std::string> converted = detail::utf8_from_marked_utf16(json);
    if (converted) json = *converted;
    if (json.starts_with("\xef\xbb\xbf")) json.remove_prefix(3);
    std::vector<Comment> comments = comments_in(json);
    if (!comments.empty()) comments_ = std::make_shared<std::vector<Comment>>(std::move(comments));
}

std::string JsonComments::added_to(std::string json) const {
    if (!comments_) return json;
    const std::string_view fresh = json;
    const std::map<std::string, std::size_t> offsets = offsets_of_places(fresh);
    std::map<std::size_t, std::string> insertions;
    std::string at_end;
    for (const auto& [text, side, place] : *comments_) {
        const auto found = offsets.find(side == Comment::Side::inside ? place + "{" : place);
        if (side == Comment::Side::inside) {
            const std::size_t brace = found != offsets.end() ? found->second : fresh.find('{');
            insertions[brace + 1].append("\n  ").append(indent_at(fresh, brace)).append(text).append(",");
        } else if (found == offsets.end()) {
            at_end.append(text).append("\n");
        } else if (side == Comment::Side::above) {
            insertions[found->second].append(text).append("\n").append(indent_at(fresh, found->second));
        } else {
            std::string& beside = insertions[std::min(fresh.find('\n', found->second), fresh.size())];
            // A comment may end its line, so a second one starts another.
            beside.append(beside.empty() ? " " : "\n").append(text);
        }
    }
    std::string result;
    std::size_t copied = 0;
    for (const auto& [offset, insertion] : insertions) {
        result.append(fresh.substr(copied, offset - copied)).append(insertion);
        copied = offset;
    }
    return result.append(fresh.substr(copied)).append(at_end);
}

}  // namespace sandglyph::app
