#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/sand_label.hpp>
#include "label_text.hpp"
#include "tiled_texture.hpp"

#include <functional>
#include <memory>

namespace sandglyph {

/// Makes a label's text, and makes it again for another size or other options.
struct detail::LabelKind {
    std::function<std::unique_ptr<LabelText>(Size, const Options&)> make;
    /// Where the canvas starts, in the label's own coordinates.
    std::function<sf::Vector2f(Size)> corner = [](Size /*canvas*/) { return sf::Vector2f{}; };
    bool is_own_text = false;
};

struct SandLabel::State {
    State(detail::LabelKind label_kind, sf::Vector2u label_size, Options label_options);

    void set_text(const std::string& next, bool at_once);

    detail::LabelKind kind;
    sf::Vector2u size;
    Options options;
    sf::Vector2f corner;
    std::unique_ptr<detail::LabelText> lettering;
    Effect effect;
    std::string text;
    std::vector<std::string> unused;  ///< the warnings of options that it has no use for
    std::vector<std::string> warnings;
    float letters_per_second = 30;
    detail::TiledTexture texture;
};

}  // namespace sandglyph
