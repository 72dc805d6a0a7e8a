#include "import/svg/plain_svg.hpp"

#include "import/svg/geometry.hpp"
#include "import/svg/properties.hpp"
#include "import/svg/text.hpp"
#include "import/svg/values.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace sandglyph::player::svg {
namespace {

/// The others depend on the size of a pixel, or librsvg lacks them or places them wrongly.
constexpr std::string_view known_filter_steps =
    "feBlend feColorMatrix feComponentTransfer feFuncR feFuncG feFuncB feFuncA feComposite feDisplacementMap "
    "feFlood feGaussianBlur feMerge feMergeNode feMorphology feOffset feTurbulence";

/// What an element gets from those round it.
struct Context {
    Values style{};
    Vec2 viewport{};
    float scale = 1;  ///< the page's pixels in one of its units
    int depth = 0;
    bool clips = false;  ///< whether it is in a clip that is written as a mask
    bool is_turned = false;
    Values size{};  ///< the width and height that a <use> gives it
};

/// An element that is still to be written, or with none a closing tag.
struct Task {
    const Element* element = nullptr;
    Context context{};
    std::string text{};  ///< a definition's id, or the closing tag
};

/// librsvg joins the shapes of a clip into one path, and ignores their own clips. That is right for one shape alone.
bool is_simple_clip(const Element& clip, const Document& document) {
    std::vector<const Element*> parts = clip.subtree();
    std::erase_if(parts, [](const Element* part) { return part->name.empty(); });
    if (parts.size() != 2 || clip.declared.contains("transform")) return false;
    if (parts.back()->name == "use") parts.push_back(document.find(parts.back()->attribute("href")));
    return parts.back() != nullptr && is_shape(parts.back()->name) &&
           std::ranges::none_of(parts, [](const Element* part) { return part->declared.contains("clip-path"); });
}

/// Whether an element is filled with a gradient that is spread over its box.
bool has_box_gradient(const Values& style, const Document& document) {
    const Call link = find_call(value_of(style, "fill")).value_or(Call{});
    const Element* const paint = link.name == "url" ? document.find(unquoted(link.arguments)) : nullptr;
    return paint != nullptr && paint->name.ends_with("Gradient") &&
           paint->attribute("gradientUnits") != "userSpaceOnUse";
}

/// Whether a clip or a mask is sized by a box. librsvg measures that wrongly on an element that is turned.
bool is_sized_by_box(const Element& cover, const Document& document) {
    const auto has_gradient = [&](const Element* part) { return has_box_gradient(part->declared, document); };
    return cover.attribute("clipPathUnits", cover.attribute("maskContentUnits")) == "objectBoundingBox" ||
           (cover.name == "mask" && std::ranges::any_of(cover.subtree(), has_gradient));
}

/// librsvg does not centre a pattern's content in a tile of other proportions.
bool fills_its_tile(const Values& pattern) {
    const auto view = view_size(pattern);
    if (!view || value_of(pattern, "patternUnits") != "userSpaceOnUse" ||
        value_of(pattern, "preserveAspectRatio") == "none")
        return true;
    const float across = to_quantity(value_of(pattern, "width")).value_or(0) * view->y;
    return std::abs(across - to_quantity(value_of(pattern, "height")).value_or(0) * view->x) <= 0.02F * across;
}

bool is_in_marker(const Element& element) {
    const Element* above = element.parent;
    while (above != nullptr && above->name != "marker") above = above->parent;
    return above != nullptr;
}

/// Whether an element is drawn as a part of its parent.
bool is_part_of(const Element& parent, const std::string& name) {
    if (parent.name.ends_with("Gradient")) return name == "stop";
    if (parent.name == "filter" || parent.name.starts_with("fe")) return name.starts_with("fe");
    return parent.name == "clipPath" ? is_shape(name) || is_one_of(name, "text use") : is_drawn_in_place(name);
}

/// Returns the child that a <switch> shows, or null. draw.io follows its HTML with a stand-in, which is taken if it is
/// a picture of the HTML, or has the same words and they have no markup.
const Element* chosen_child(const Element& element) {
    std::vector<const Element*> choices{element.children.begin(), element.children.end()};
    std::erase_if(choices,
                  [](const Element* child) { return !is_drawn_in_place(child->name) || !is_shown(*child, {}); });
    if (choices.size() < 2 || choices[0]->name != "foreignObject") return choices.empty() ? nullptr : choices[0];
    const auto is_plain = [](const Element* node) { return is_one_of(node->name, " foreignObject foreign:div div"); };
    const bool has_same_words =
        split(choices[0]->text()) == split(choices[1]->text()) && std::ranges::all_of(choices[0]->subtree(), is_plain);
    return choices[1]->name == "image" || (choices[1]->name == "text" && has_same_words) ? choices[1] : choices[0];
}

/// Throws Error if an element has HTML or flowed text. One with neither, or with Illustrator's own data, shows nothing.
void check_shows_nothing(const Element& element) {
    if (!split(element.text()).empty())
        throw_unsupported(element.name == "flowRoot" ? "flowed text" : "text in HTML", text_remedy);
    const auto is_html = [&](const Element* node) {
        return node != &element && !node->name.empty() && !node->name.starts_with("i:");
    };
    if (element.name == "foreignObject" && std::ranges::any_of(element.subtree(), is_html))
        throw_unsupported("HTML, such as Figma's angular gradient or background blur");
}

class PlainWriter {
public:
    PlainWriter(const Document& document, const StyleSheet& sheet, const PictureReader& read_picture)
        : document_{document}, sheet_{sheet}, read_picture_{read_picture} {}

    PlainSvg write() {
        with_element_in_errors(document_.root(), [&] { write_page(document_.root()); });
        write_pending();
        svg_.content += "<defs>";
        for (; !definitions_.empty(); definitions_.pop_front()) {
            pending_.push_back(definitions_.front());
            write_pending();
        }
        svg_.content += "</defs>";
        return svg_;
    }

private:
    void write_page(const Element& root) {
        const Vec2 stated{to_quantity(root.attribute("width"), 0).value_or(0),
                          to_quantity(root.attribute("height"), 0).value_or(0)};
        const auto view = view_size(root.attributes);
        svg_.has_page = view || std::min(stated.x, stated.y) > 0;
        svg_.page = std::min(stated.x, stated.y) > 0 ? stated : view.value_or(Vec2{300, 150});
        if (!(std::min(svg_.page.x, svg_.page.y) > 0)) throw Error{"is blank: its page is empty"};
        const Values style = computed_style(root, {});
        const std::string background = value_of(style, "background", "none");
        if (background.starts_with("url") || split(background).size() > 1 || style.contains("border-radius"))
            throw_unsupported("a background that is more than a colour");
        const Values size{{"width", to_text(svg_.page.x)}, {"height", to_text(svg_.page.y)}};
        svg_.content = tag("g", {{"style", "fill:none;" + style_attribute({{"fill", background}})}}) +
                       tag("rect", size) + "</rect></g>";
        pending_.push_back({&root, {.viewport = svg_.page, .size = size}});
    }

    void write_pending() {
        while (!pending_.empty()) {
            const Task task = std::move(pending_.back());
            pending_.pop_back();
            if (task.element == nullptr) svg_.content += task.text;
            if (task.element != nullptr)
                with_element_in_errors(*task.element, [&] { write_element(*task.element, task.context, task.text); });
            if (svg_.content.size() > max_bytes || (task.element != nullptr && ++count_ > 500'000))
                throw Error{"it draws past the limit of 500,000 elements or 1 GiB: export it as a PNG"};
        }
    }

    /// Writes an opening tag. It is closed after whatever is queued next.
    void open(const std::string& name, const Values& attributes) {
        svg_.content += tag(name, attributes);
        pending_.push_back({.text = "</" + name + ">"});
    }

    void queue_children(const Element& element, Context context) {
        context.size.clear();
        const Element* const only = element.name == "switch" ? chosen_child(element) : nullptr;
        for (auto child = element.children.rbegin(); child != element.children.rend(); ++child) {
            if (element.name == "switch" ? *child == only : is_part_of(element, (*child)->name))
                pending_.push_back({*child, context});
        }
    }

    void write_element(const Element& element, Context context, const std::string& id) {
        if (++context.depth > max_depth) throw Error{"is nested too deeply, or refers to itself: export it as a PNG"};
        context.style = computed_style(element, context.style);
        Values attributes = plain_attributes(element, context.style);
        if (!is_drawn_in_place(element.name) && element.name != "symbol")
            return write_definition(element, context, attributes, id);
        if (!is_shown(element, context.style)) return;
        if (is_one_of(element.name, "foreignObject flowRoot")) return check_shows_nothing(element);
        const Transform transform = plain_transform(context.style, context.viewport);
        if (transform.scale == 0) return;
        context.scale *= transform.scale;
        context.is_turned |= transform.turns;
        Values group{{"id", id}, {"transform", transform.list}, {"style", style_of(element, context)}};
        if (is_shape(element.name)) {
            attributes.merge(group);
            return open(attributes.contains("d") ? "path" : element.name, attributes);
        }
        if (element.name == "use") return write_use(element, context, attributes, group);
        open("g", group);
        if (element.name == "text") return write_text(element, context);
        if (element.name == "image") return write_image(element.attribute("href"), attributes);
        if (element.name == "svg" || element.name == "symbol") open_viewport(context, attributes);
        queue_children(element, context);
    }

    void open_viewport(Context& context, Values attributes) {
        const auto side = [&](const char* name, float whole) {
            attributes[name] = value_of(context.size, name, value_of(attributes, name, "100%"));
            return to_quantity(attributes[name], whole).value_or(0);
        };
        const Vec2 size{side("width", context.viewport.x), side("height", context.viewport.y)};
        context.viewport = view_size(attributes).value_or(size);
        context.scale *= std::min(size.x / context.viewport.x, size.y / context.viewport.y);
        // The page's own edges are applied when it is drawn.
        const bool is_page = context.depth == 1;
        if (is_page) attributes["x"] = attributes["y"] = "0";
        attributes["overflow"] = is_page ? "visible" : value_of(context.style, "overflow", "hidden");
        open("svg", attributes);
    }

    /// Each use gets a copy, in which variables and fonts are those that it inherits there.
    void write_use(const Element& use, Context context, Values attributes, Values group) {
        const Element* const target = document_.find(use.attribute("href"));
        if (target == nullptr || !(is_drawn_in_place(target->name) || target->name == "symbol")) return;
        context.size = attributes;
        attributes.merge(group);
        attributes["href"] = "#" + define_anew(*target, context);
        open("use", attributes);
    }

    void write_text(const Element& text, Context context) {
        const std::vector<Span> spans = spans_of(text, context.style, context.viewport, sheet_, svg_.warnings);
        // librsvg would spread the gradient over each span by itself.
        if (spans.size() > 1 && has_box_gradient(context.style, document_))
            throw_unsupported("one gradient across several spans", text_remedy);
        open("text", {{"xml:space", "preserve"}});
        for (Span span : spans) {
            context.style = computed_style({}, span.style);
            // librsvg fails on a font whose size, times the square of the scale, is much larger than this allows.
            const float size = std::max(0.01F, to_quantity(value_of(span.style, "font-size")).value_or(16));
            svg_.max_scale = std::min(svg_.max_scale, std::sqrt(30'000 / size) / context.scale);
            span.place["style"] = style_of(text, context);
            svg_.content += tag("tspan", span.place) + escaped(span.characters) + "</tspan>";
        }
    }

    void write_image(const std::string& link, Values attributes) {
        if (link.empty()) return;
        const auto [png, size] = read_picture_(link);
        const float height = to_quantity(value_of(attributes, "height")).value_or(size.y);
        const float width = to_quantity(value_of(attributes, "width")).value_or(height * size.x / size.y);
        attributes.insert({{"width", to_text(width)}, {"height", to_text(width * size.y / size.x)}, {"href", png}});
        open("image", attributes);
    }

    void write_definition(const Element& element, Context context, Values attributes, const std::string& id) {
        attributes["id"] = id;
        const bool reads_behind = std::ranges::any_of(attributes, [](const auto& entry) {
            return is_one_of(entry.second, "BackgroundImage BackgroundAlpha FillPaint StrokePaint");
        });
        if (element.name.starts_with("fe") && (reads_behind || !is_one_of(element.name, known_filter_steps)))
            throw_unsupported("an effect", "flatten it, or export the logo as a PNG");
        if (element.name == "mask" && value_of(context.style, "mask", "none") != "none")
            throw_unsupported("a mask of its own");
        if (element.name == "pattern" && !fills_its_tile(attributes)) throw_unsupported("a viewBox of another shape");
        context.clips = element.name == "clipPath" && !is_simple_clip(element, document_);
        const bool is_turned_box =
            context.style.contains("transform") && element.attribute("clipPathUnits") == "objectBoundingBox";
        if (is_turned_box || (!context.clips && context.style.contains("transform-origin")))
            throw_unsupported("a transform of its own");
        attributes["style"] = style_of(element, context);
        // A gradient, a pattern or a filter may take its content from another.
        const Element* const model = document_.find(element.attribute("href"));
        if (model != nullptr && model != &element && (model->name == element.name || model->name.ends_with("Gradient")))
            attributes["href"] = "#" + define(*model, context);
        if (context.clips) {
            open("mask", {{"id", id},
                          {"maskContentUnits", element.attribute("clipPathUnits", "userSpaceOnUse")},
                          {"x", "-2"},
                          {"y", "-2"},
                          {"width", "5"},
                          {"height", "5"}});
            open("g", {{"transform", plain_transform(context.style, context.viewport).list},
                       {"style", attributes["style"]}});
        } else {
            open(element.name, attributes);
        }
        queue_children(element, context);
    }

    /// Queues a definition, and returns its id.
    std::string define_anew(const Element& element, const Context& context) {
        definitions_.push_back({&element, context, "d" + std::to_string(count_++)});
        return definitions_.back().text;
    }

    /// A definition that is not shown by a <use> inherits from its own place in the file, so one copy serves.
    std::string define(const Element& element, const Context& user) {
        if (!ids_.contains(&element))
            ids_[&element] =
                define_anew(element, {style_in_place(*element.parent), user.viewport, user.scale, user.depth});
        return ids_.at(&element);
    }

    /// Gives a property the ids of the definitions that it names. Returns the last of those, or null.
    const Element* follow_links(const std::string& name, std::string& value, const Context& context) {
        const std::string kinds = name == "clip-path"              ? "clipPath"
                                  : is_one_of(name, "fill stroke") ? "linearGradient radialGradient pattern"
                                                                   : name.substr(0, name.find('-'));
        const Element* target = nullptr;
        Strings parts = split(value, spaces);
        value.clear();
        for (const std::string& part : parts) {
            const Call call = find_call(part).value_or(Call{});
            if (call.name != "url") value += part + " ";
            const Element* const named = call.name == "url" ? document_.find(unquoted(call.arguments)) : nullptr;
            if (named == nullptr) continue;
            // A browser ignores a link to the wrong kind of element. A paint that is not known is a mesh or the like.
            if (is_one_of(named->name, kinds)) {
                target = named;
                value += "url(#" + define(*target, context) + ") ";
            } else if (is_one_of(name, "fill stroke")) {
                throw_unsupported("a <" + named->name + "> as its " + name);
            }
        }
        if (target != nullptr && context.is_turned && is_sized_by_box(*target, document_))
            throw_unsupported("a " + name + " that is turned with it");
        if (value.empty()) value = "none";
        return target;
    }

    /// Returns the `style` attribute.
    std::string style_of(const Element& element, const Context& context) {
        Values style = context.style;
        if (context.clips) {
            std::erase_if(style, [](const auto& entry) {
                return !is_one_of(entry.first, "clip-rule clip-path visibility") && !entry.first.starts_with("font") &&
                       entry.first != "text-anchor";
            });
            style.insert({{"fill", "#fff"}, {"fill-rule", value_of(style, "clip-rule", "nonzero")}});
        }
        const bool paints = is_shape(element.name) || element.name == "text";
        if (paints) make_stroke_plain(style, element, context.scale);
        const Element* clip = nullptr;
        for (auto& [name, value] : style) {
            // A paint that no shape takes does no harm.
            const bool is_paint = is_one_of(name, "fill stroke marker-start marker-mid marker-end");
            if (is_paint && !paints) value = "none";
            if (value.starts_with("context-") && !is_in_marker(element))
                throw_unsupported("the paint " + value, "give it a colour");
            if (is_paint || name == "mask" || name == "filter") follow_links(name, value, context);
            if (name == "clip-path") clip = follow_links(name, value, context);
        }
        if (clip != nullptr && !is_simple_clip(*clip, document_)) {
            // A mask's size goes by the shape's box, which a straight line lacks.
            const bool may_be_line = is_shape(element.name) && value_of(style, "fill").starts_with("none");
            if (may_be_line || value_of(style, "mask").starts_with("url"))
                throw_unsupported("a clip of several shapes", "apply the clip, or export the logo as a PNG");
            style["mask"] = style.extract("clip-path").mapped();
        }
        svg_.has_filters |= value_of(style, "filter").find('(') != std::string::npos;
        return style_attribute(style);
    }

    const Document& document_;
    const StyleSheet& sheet_;
    const PictureReader& read_picture_;
    PlainSvg svg_;
    std::vector<Task> pending_;  ///< the next is last
    std::deque<Task> definitions_;
    std::map<const Element*, std::string> ids_;
    std::size_t count_ = 0;
};

}  // namespace

PlainSvg make_plain(const Document& document, const StyleSheet& sheet, const PictureReader& read_picture) {
    return PlainWriter{document, sheet, read_picture}.write();
}

}  // namespace sandglyph::player::svg
