#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace sandglyph::detail {

/// A string, a comment, a sign, or a run of other characters, such as a number.
struct Token {
    std::size_t start;
    std::string_view text;

    [[nodiscard]] bool is_comment() const { return text.starts_with("//") || text.starts_with("/*"); }
    [[nodiscard]] bool opens() const { return text == "[" || text == "{"; }
    [[nodiscard]] bool closes() const { return text == "]" || text == "}"; }
};

/// Splits any text, valid JSON or not, and allocates nothing. The parser has no way to tell where things stand.
class Tokens {
public:
    explicit Tokens(std::string_view text) : text_{text} {}

    [[nodiscard]] std::optional<Token> next() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n", end_);
        if (start == std::string_view::npos) return std::nullopt;
        end_ = std::min(end_of_token(start), text_.size());
        return Token{start, text_.substr(start, end_ - start)};
    }

private:
    /// A token must end just where the parser ends it, or it could hide values from the limits.
    [[nodiscard]] std::size_t end_of_token(std::size_t start) const {
        using namespace std::string_view_literals;
        const std::string_view rest = text_.substr(start);
        if (rest.starts_with("//")) return text_.find_first_of("\n\r\0"sv, start);
        if (rest.starts_with("/*")) return std::min(text_.find("*/", start + 2), text_.size()) + 2;
        if ("[]{},:"sv.find(rest.front()) != std::string_view::npos) return start + 1;
        if (rest.front() != '"') return text_.find_first_of("[]{},:\"/ \t\r\n", start + 1);
        std::size_t end = start + 1;
        while (end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2U : 1U;
        return end + 1;
    }

    std::string_view text_;
    std::size_t end_ = 0;
};

}  // namespace sandglyph::detail
