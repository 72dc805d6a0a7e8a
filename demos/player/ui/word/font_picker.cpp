#include "ui/word/font_picker.hpp"

#include "app/word/thumbnails.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>

namespace sandglyph::player {

void FontPicker::open() {
    is_open_ = wants_focus_ = true;
    families_ = app::font_families();
    search_.clear();
}

void FontPicker::lay_out(PanelForm& form, std::string& font, const std::string& unset) {
    if (file_.is_open()) {
        if (!file_.lay_out_picker(form, "A font's file")) return;
        font = file_.path().string();
        is_open_ = false;
        return;
    }
    if (form.heading_button("Font", {.label = "Done", .stands_out = true})) is_open_ = false;
    form.row({3, 1});
    form.focus_next_field_if(wants_focus_);
    const bool entered = form.line("Search", search_);
    if (form.button({"File…"})) file_.open({});

    std::vector<std::string> fonts = app::names_matching(families_, search_);
    if (search_.empty()) fonts.insert(fonts.begin(), "");
    if (fonts.empty()) return show_text("No installed font has that in its name", theme::quiet);
    std::vector<std::string> names = fonts;
    if (search_.empty()) names.front() = unset;
    const auto sample_of = [&](std::size_t index) {
        return form.thumbnails().get("font " + fonts[index], [family = fonts[index]] {
            return app::font_sample(family, {108, 72});
        });
    };
    auto selected = static_cast<std::size_t>(std::ranges::find(fonts, font) - fonts.begin());
    form.tall_list("fonts", names, selected, std::max(em(6), ImGui::GetContentRegionAvail().y - em(0.2F)), sample_of);
    if (entered && selected == fonts.size()) selected = 0;
    if (selected < fonts.size()) font = fonts[selected];
    if (entered) is_open_ = false;
}

}  // namespace sandglyph::player
