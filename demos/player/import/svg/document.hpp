#pragma once

#include <sandglyph/error.hpp>

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::player::svg {

/// Attributes, or CSS properties, by name.
using Values = std::map<std::string, std::string, std::less<>>;

[[nodiscard]] std::string value_of(const Values& values, std::string_view name, std::string_view fallback = "");

/// An element, or with no name a run of characters. The name of one from another namespace has a colon in it.
struct Element {
    std::string name{};
    Values attributes{};
    Values declared{};  ///< the properties that the cascade gives it, without those that it inherits
    std::string characters{};
    Element* parent = nullptr;
    std::vector<Element*> children{};
    unsigned long line = 0;
    int depth = 0;

    [[nodiscard]] std::string attribute(std::string_view key, std::string_view fallback = "") const {
        return value_of(attributes, key, fallback);
    }
    /// The element and all that is inside it, in the file's order.
    [[nodiscard]] std::vector<const Element*> subtree() const;
    /// All the characters inside it.
    [[nodiscard]] std::string text() const;
};

/// Returns what `action` does. Any Error that it throws gets the element's name and line in front.
template <typename Action>
auto with_element_in_errors(const Element& element, Action&& action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error{"<" + element.name + "> on line " + std::to_string(element.line) + " " + error.what()};
    }
}

[[nodiscard]] bool is_shape(std::string_view name);
/// Whether elements of a name are drawn where they stand, and not just where something refers to them.
[[nodiscard]] bool is_drawn_in_place(std::string_view name);
/// Whether an element is displayed, in a browser whose language is English.
[[nodiscard]] bool is_shown(const Element& element, const Values& style);

/// How deeply elements may be nested, counting those that they refer to.
inline constexpr int max_depth = 256;

/// An SVG file as a tree. No entity is read from outside the file.
class Document {
public:
    /// Takes the bytes of an SVG or an SVGZ. Throws Error if they are not one, or are damaged.
    explicit Document(std::string_view bytes);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    [[nodiscard]] const Element& root() const { return elements_.front(); }
    /// In the file's order.
    [[nodiscard]] std::deque<Element>& elements() { return elements_; }
    /// The element that a link such as "#mark" names, or null. Throws Error if the link is to another file.
    [[nodiscard]] Element* find(std::string_view link) const;

private:
    void parse(std::string_view xml);
    Element& add_child();
    void open(std::string name, const char** attributes, unsigned long line);
    void add_characters(std::string_view characters);

    std::deque<Element> elements_;
    std::map<std::string, Element*, std::less<>> by_id_;
    Element* open_ = nullptr;
    std::string prefix_;  ///< that of SVG's own elements, which is seldom any
};

[[nodiscard]] std::string escaped(std::string_view text);
/// Writes an opening tag, without the attributes that are empty.
[[nodiscard]] std::string tag(std::string_view name, const Values& attributes);

}  // namespace sandglyph::player::svg
