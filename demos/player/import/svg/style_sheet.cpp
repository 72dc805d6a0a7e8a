#include "import/svg/style_sheet.hpp"

#include "base/strings.hpp"
#include "import/svg/properties.hpp"
#include "import/svg/values.hpp"

#include <algorithm>

namespace sandglyph::player::svg {
namespace {

constexpr const char* css_remedy = "export it with presentation attributes";

struct Rule {
    Strings selector;  ///< simple selectors and combinators, from right to left
    int specificity = 0;
    std::string body;
};

Rule parse_rule(std::string_view selector, std::string_view body) {
    static const std::map<char, int> weights{{'#', 10'000}, {'.', 100}, {':', 100}, {'*', 0}};
    Rule rule{.selector = {}, .body = std::string{body}};
    while (!selector.empty()) {
        std::size_t end = std::min(selector.find_first_not_of(" \t\r\n>"), selector.size());
        if (end > 0) {
            rule.selector.emplace_back(selector.find('>') < end ? ">" : " ");
        } else {
            end = 1 + find_outside_brackets(selector.substr(1), selector[0] == '[' ? "]" : " \t\r\n>+~.#:[");
            if (selector[0] == '+' || selector[0] == '~') end = 1;
            rule.selector.emplace_back(selector.substr(0, end));
            rule.specificity += weights.contains(selector[0]) ? weights.at(selector[0]) : 1;
            if (selector[0] == '[') ++end;
        }
        selector.remove_prefix(std::min(end, selector.size()));
    }
    std::ranges::reverse(rule.selector);
    return rule;
}

bool is_known_part(const std::string& part) {
    const bool is_numbered =
        part.starts_with(":nth-child(") && part.find_first_not_of("0123456789", part.find('(') + 1) == part.size() - 1;
    return is_numbered || part == ":root" || part.find_first_of(":[+~\\") == std::string::npos;
}

/// A part that is not known may match.
bool may_match(const Element& element, const std::string& part) {
    if (is_one_of(part, ": :before :after :hover :focus :active :visited :target :host")) return false;
    if (part[0] == '[') return element.attributes.contains(part.substr(1, part.find_first_of("=]~|^$*") - 1));
    if (!is_known_part(part)) return true;
    if (part[0] == '.') return std::ranges::count(split(element.attribute("class")), part.substr(1)) > 0;
    if (part[0] != ':') return part == "*" || part == element.name || part == "#" + element.attribute("id");
    if (element.parent == nullptr) return part == ":root";
    const std::vector<Element*>& siblings = element.parent->children;
    const auto is_element = [](const Element* other) { return !other->name.empty(); };
    const auto before = std::count_if(siblings.begin(), std::ranges::find(siblings, &element), is_element);
    return part == ":nth-child(" + std::to_string(before + 1) + ")";
}

/// Throws Error if the answer depends on a part that is not known.
bool matches(const Element& element, const Strings& selector) {
    std::set<const Element*> candidates{&element};
    for (const std::string& part : selector) {
        if (part.find_first_of("+~") == 0) break;
        std::set<const Element*> next;
        for (const Element* candidate : candidates) {
            if (part != " " && part != ">" && may_match(*candidate, part)) next.insert(candidate);
            if (part == ">" && candidate->parent != nullptr) next.insert(candidate->parent);
            for (const Element* above = candidate->parent; part == " " && above != nullptr; above = above->parent)
                next.insert(above);
        }
        candidates = next;
    }
    const auto unknown = std::ranges::find_if_not(selector, is_known_part);
    if (!candidates.empty() && unknown != selector.end()) throw_unsupported("a selector with " + *unknown, css_remedy);
    return !candidates.empty();
}

std::string without_comments(std::string_view css) {
    std::string kept;
    for (std::size_t start = 0; (start = css.find("/*")) != std::string_view::npos;) {
        kept += css.substr(0, start);
        css.remove_prefix(std::min(css.find("*/", start + 2), css.size() - 2) + 2);
    }
    return kept.append(css);
}

/// Applies those of a block's declarations that are important, or those that are not.
void declare_block(Values& style, std::string_view block, bool important) {
    for (const std::string& declaration : split(without_comments(block), ";")) {
        const std::size_t colon = declaration.find(':');
        if (colon == std::string::npos) continue;
        std::string_view value = detail::trimmed(std::string_view{declaration}.substr(colon + 1));
        const bool is_important = detail::take_suffix(value, "important") && detail::take_suffix(value, "!");
        if (is_important == important) declare(style, unquoted(declaration.substr(0, colon)), std::string{value});
    }
}

Values parse_style(std::string_view block) {
    Values style;
    declare_block(style, block, false);
    return style;
}

struct Block {
    std::string prelude;
    std::string_view body;
};

/// Takes a rule off the front of some CSS.
Block take_block(std::string_view& css) {
    const std::size_t open = find_outside_brackets(css, "{;");
    Block block{std::string{detail::trimmed(css.substr(0, open))}, {}};
    const bool has_body = css.substr(open).starts_with('{');
    css.remove_prefix(std::min(open + 1, css.size()));
    if (!has_body) return block;
    block.body = css.substr(0, find_outside_brackets(css, "}"));
    css.remove_prefix(std::min(block.body.size() + 1, css.size()));
    return block;
}

/// The logo is on a large screen, with a light page and with motion.
bool is_condition_true(const std::string& condition) {
    const std::string name = detail::plain_name(condition);
    if (is_one_of(name, "and only all screen (preferscolorscheme:light) (prefersreducedmotion:nopreference)"))
        return true;
    if (name.starts_with("(minwidth") || name.starts_with("(minheight")) return true;
    for (const char* start : {"print", "(prefers", "(max", "(forcedcolors", "(mshighcontrast"}) {
        if (name.starts_with(start)) return false;
    }
    throw_unsupported("the media query " + condition, css_remedy);
}

bool is_media_true(std::string_view queries) {
    return queries.empty() || std::ranges::any_of(split(queries, ","), [](const std::string& query) {
               return std::ranges::all_of(split(query, spaces), is_condition_true);
           });
}

Keyframes parse_keyframes(std::string_view css) {
    Keyframes keyframes;
    while (!css.empty()) {
        const Block block = take_block(css);
        for (const std::string& place : split(block.prelude)) {
            for (const auto& [name, value] : parse_style(block.body))
                keyframes[name][place == "to" ? 1 : to_quantity(place).value_or(0)] = value;
        }
    }
    return keyframes;
}

/// Returns the rules inside an at-rule, if they apply.
std::string_view read_at_rule(const Block& block, StyleSheet& sheet) {
    const std::string name = detail::lower_case(block.prelude.substr(0, block.prelude.find_first_of(" \t\r\n(\"'")));
    const std::string rest = unquoted(block.prelude.substr(name.size()));
    if (name == "@media") return is_media_true(rest) ? block.body : "";
    if (name.ends_with("keyframes")) {
        sheet.animations[rest] = parse_keyframes(block.body);
    } else if (name == "@font-face") {
        sheet.web_fonts.insert(unquoted(value_of(parse_style(block.body), "font-family")));
    } else if (name == "@import") {
        if (rest.find("font") == std::string::npos) throw_unsupported("an @import of another file", "embed its rules");
        sheet.imports_fonts = true;
    } else if (!is_one_of(name, "@charset @namespace @page")) {
        throw_unsupported("the rule " + name, css_remedy);
    }
    return {};
}

void read_rules(const Element& style, StyleSheet& sheet, std::vector<Rule>& rules) {
    if (!is_one_of(style.attribute("type"), " text/css") || !is_media_true(style.attribute("media"))) return;
    const std::string css = without_comments(style.text());
    for (std::vector<std::string_view> pending{css}; !pending.empty();) {
        const Block block = take_block(pending.back());
        if (pending.back().empty()) pending.pop_back();
        if (block.prelude.starts_with('@')) {
            pending.push_back(read_at_rule(block, sheet));
            continue;
        }
        if (find_outside_brackets(block.body, "{") < block.body.size()) throw_unsupported("nested rules", css_remedy);
        for (const std::string& selector : split(block.prelude, ",")) rules.push_back(parse_rule(selector, block.body));
    }
}

/// Rules by the class or the id that they end in, or else under "". It saves trying each rule on each element.
using RulesByKey = std::map<std::string, std::vector<const Rule*>>;

void cascade(Element& element, RulesByKey& rules) {
    Strings keys{"", "#" + element.attribute("id")};
    for (const std::string& name : split(element.attribute("class"))) keys.push_back("." + name);
    std::vector<const Rule*> matching;
    for (const std::string& key : keys) {
        for (const Rule* rule : rules[key]) {
            if (matches(element, rule->selector)) matching.push_back(rule);
        }
    }
    std::ranges::sort(matching, {}, [](const Rule* rule) { return std::pair{rule->specificity, rule}; });
    for (const auto& [name, value] : element.attributes) {
        if (is_presentation_attribute(name)) declare(element.declared, name, value);
        if (name == "xml:space") declare(element.declared, "white-space", value == "preserve" ? "pre" : "normal");
    }
    for (const bool important : {false, true}) {
        for (const Rule* rule : matching) declare_block(element.declared, rule->body, important);
        declare_block(element.declared, element.attribute("style"), important);
    }
}

}  // namespace

StyleSheet apply_cascade(Document& document) {
    StyleSheet sheet;
    std::vector<Rule> rules;
    for (const Element& element : document.elements()) {
        if (element.name == "style") with_element_in_errors(element, [&] { read_rules(element, sheet, rules); });
    }
    RulesByKey by_key;
    for (const Rule& rule : rules) {
        const std::string& last = rule.selector.front();
        by_key[last.find_first_of(".#") == 0 && is_known_part(last) ? last : ""].push_back(&rule);
    }
    for (Element& element : document.elements()) {
        if (!element.name.empty()) with_element_in_errors(element, [&] { cascade(element, by_key); });
    }
    return sheet;
}

}  // namespace sandglyph::player::svg
