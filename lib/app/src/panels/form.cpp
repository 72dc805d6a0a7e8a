#include "app/panels/form.hpp"

#include <algorithm>
#include <locale>

namespace sandglyph::app {

bool Form::heading_button(const std::string& title, const Button& button) {
    row({3, 1});
    heading(title);
    return this->button(button);
}

std::optional<std::size_t> Form::buttons(const std::vector<Button>& buttons, std::size_t columns) {
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        if (i % columns == 0) row(std::vector<float>(columns, 1));
        if (button(buttons[i])) pressed = i;
    }
    row({});
    return pressed;
}

std::optional<std::size_t> Form::choice(std::span<const std::string_view> names, std::size_t selected) {
    std::size_t longest = 0;
    std::vector<Button> choices;
    choices.reserve(names.size());
    for (const std::string_view name : names) {
        longest = std::max(longest, name.size());
        choices.push_back({caption_from(name), choices.size() == selected});
    }
    if (names.size() <= 4 || (names.size() == 5 && longest <= 5)) return buttons(choices, names.size());
    return buttons(choices, names.size() > 6 && longest <= 8 ? 4 : 3);
}

std::string caption_from(std::string_view name) {
    std::string caption{name == "fps" ? "FPS" : (name == "tnt" ? "TNT" : name)};
    std::ranges::replace(caption, '_', ' ');
    caption.front() = std::toupper(caption.front(), std::locale::classic());
    return caption;
}

std::string file_caption(const std::string& path) {
    return path.starts_with("data:") ? "The link's own file" : path.substr(path.find_last_of("/\\") + 1);
}

std::string caption_of(Size size, int depth) {
    return std::to_string(size.width) + " × " + std::to_string(size.height) +
           (depth > 0 ? " × " + std::to_string(depth) : "");
}

}  // namespace sandglyph::app
