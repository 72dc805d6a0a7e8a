#include "ui/word/slides_page.hpp"

#include "app/options/settings.hpp"
#include "app/word/preset_picture.hpp"
#include "base/names.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {
namespace {

std::string summary_of(const Settings::Slide& slide) {
    std::string caption = slide.logo.empty() ? slide.text : std::filesystem::path{slide.logo}.filename().string();
    std::ranges::replace(caption, '\n', ' ');
    return caption;
}

bool has_own_style(const Settings::Slide& slide) {
    return slide.colour || slide.preset || !slide.font.empty();
}

std::string unset_font(bool of_one_slide) {
    return of_one_slide ? "The film's font" : "The bundled font";
}

}  // namespace

// A slide's own style must stay in reach when it is the only slide left.
bool SlidesPage::styles_one_slide(const Settings& settings) const {
    return settings.slides.size() > 1 ? wants_one_slide_ : has_own_style(settings.slides.front());
}

std::string& SlidesPage::font_in(Settings& settings) const {
    return styles_one_slide(settings) ? settings.slides[slide(settings)].font : settings.options.font;
}

void SlidesPage::lay_out(WordContext& context) {
    Settings& settings = context.settings;
    Controls& controls = context.controls;
    slide_ = slide(settings);
    const Settings before = settings;
    if (logo_.is_open()) {
        if (logo_.lay_out_picker(controls, "Logo")) app::set_logo(settings.slides[slide_], logo_.path().string());
    } else if (font_.is_open()) {
        font_.lay_out(controls, font_in(settings), unset_font(styles_one_slide(settings)));
    } else {
        ImGui::PushID(static_cast<int>(slide_));
        lay_out_slide(controls, settings.slides[slide_]);
        ImGui::PopID();
        lay_out_order(context);
        lay_out_style(context.form, controls, settings);
    }
    if (settings.options.font != before.options.font) settings.options.font_face = 0;
    if (settings == before) return;
    // A change of preset is best seen in motion, and any other on the slide as it stands.
    context.apply(settings.preset != before.preset ? std::nullopt : std::optional{slide_});
}

void SlidesPage::lay_out_order(WordContext& context) {
    std::vector<Settings::Slide>& slides = context.settings.slides;
    Controls& controls = context.controls;
    if (slides.size() == 1) {
        if (!controls.button("Add a slide", {.width = column_width(1), .tip = "Texts and logos play in turn"})) return;
        slides.emplace_back();
        slide_ = 1;
        wants_focus_ = true;
        return;
    }
    show_heading("Slides, in turn");
    std::vector<std::string> captions;
    captions.reserve(slides.size());
    for (const Settings::Slide& slide : slides)
        captions.push_back(std::to_string(captions.size() + 1) + "   " + summary_of(slide));
    const std::size_t shown = slide_;
    if (controls.list("slides", captions, slide_, em(5.6F)) || slide_ != shown) context.preview.show_slide(slide_);

    const auto here = slides.begin() + static_cast<std::ptrdiff_t>(slide_);
    const float quarter = column_width(4);
    const auto offered = [&](const char* label, bool enabled) {
        const bool used = controls.button(label, {.width = quarter, .enabled = enabled});
        ImGui::SameLine();
        return used;
    };
    const bool add = offered("Add", true);
    const bool remove = offered("Delete", true);
    const bool up = offered("Up", slide_ > 0);
    const bool down = offered("Down", slide_ + 1 < slides.size());
    ImGui::NewLine();
    if (add) {
        slides.emplace(here + 1);
        ++slide_;
        wants_focus_ = true;
    } else if (remove) {
        slides.erase(here);
        slide_ = std::min(slide_, slides.size() - 1);
    } else if (up || down) {
        slide_ = up ? slide_ - 1 : slide_ + 1;
        std::swap(*here, slides[slide_]);
    }
}

void SlidesPage::lay_out_slide(Controls& controls, Settings::Slide& slide) {
    show_heading(slide.logo.empty() ? "Text" : "Caption");
    controls.lines("Text", slide.text, em(3), std::exchange(wants_focus_, false));
    if (slide.logo.empty()) {
        if (controls.button("Choose a logo…", {.width = column_width(1), .tip = "Or drop its file on the window"}))
            logo_.open({});
        return;
    }
    const float third = column_width(3);
    if (controls.button("Logo…", {.width = third, .tip = slide.logo.c_str()})) logo_.open(slide.logo);
    ImGui::SameLine();
    if (controls.button("Photo", {.width = third, .selected = slide.photo, .tip = "Show it large, whole and sharp"}))
        slide.photo = !slide.photo;
    ImGui::SameLine();
    if (controls.button("No logo", {.width = third})) {
        slide.logo.clear();
        slide.photo = false;
    }
}

void SlidesPage::lay_out_style(app::Form& form, Controls& controls, Settings& settings) {
    Settings::Slide& slide = settings.slides[slide_];
    const bool one_slide = styles_one_slide(settings);
    if (!one_slide) {
        show_heading("Style");
    } else if (controls.heading_button("Style", "Reset",
                                       {.enabled = has_own_style(slide), .tip = "To the film's style"})) {
        slide = {.text = slide.text, .logo = slide.logo, .photo = slide.photo};
    }
    constexpr std::array<std::string_view, 2> scopes{"the whole film", "this slide"};
    if (settings.slides.size() > 1) {
        if (const auto scope = form.choice(scopes, one_slide ? 1 : 0)) wants_one_slide_ = scope == 1;
    }

    const std::string& font = font_in(settings);
    const std::string font_label =
        (font.empty() ? unset_font(one_slide) : std::filesystem::path{font}.filename().string()) + "…###font";
    const float colour_width = em(6.4F);
    if (controls.button(font_label.c_str(),
                        {.width = column_width(1) - colour_width - ImGui::GetStyle().ItemSpacing.x}))
        font_.open();
    ImGui::SameLine();
    Options& options = settings.options;
    Colour colour = one_slide ? slide.colour.value_or(options.top_colour) : options.top_colour;
    if (controls.colour("    Colour", colour, {.width = colour_width})) {
        if (one_slide) {
            slide.colour = colour;
        } else {
            options.top_colour = options.bottom_colour = colour;
        }
    }
    lay_out_presets(controls, settings);
}

void SlidesPage::lay_out_presets(Controls& controls, Settings& settings) const {
    constexpr int columns = 3;
    const float width = column_width(columns);
    std::optional<Preset>& own = settings.slides[slide_].preset;
    const bool one_slide = styles_one_slide(settings);
    for (int index = 0; const std::string_view name : detail::names_of(Preset{})) {
        if (index % columns != 0) ImGui::SameLine();
        ImGui::PushID(index);
        const auto preset = static_cast<Preset>(index++);
        const sf::Texture* picture = controls.thumbnails().get("preset " + std::string{name}, [preset] {
            return app::shrunk(app::preset_picture(preset, {360, 240}), 180);
        });
        const bool selected = preset == (one_slide ? own.value_or(settings.preset) : settings.preset);
        const bool chosen = controls.tile(app::caption_from(name), picture, width, selected);
        if (chosen && one_slide) own = preset;
        if (chosen && !one_slide) change_preset(settings, preset);
        ImGui::PopID();
    }
}

}  // namespace sandglyph::player
