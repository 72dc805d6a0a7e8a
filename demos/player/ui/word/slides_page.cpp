#include "ui/word/slides_page.hpp"

#include "app/base/names.hpp"
#include "app/options/settings.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {
namespace {

std::string summary_of(const Settings::Slide& slide) {
    std::string caption = slide.logo.empty() ? slide.text : std::filesystem::path{slide.logo}.filename().string();
    std::ranges::replace(caption, '\n', ' ');
    return caption;
}

}  // namespace

void SlidesPage::lay_out(WordContext& context) {
    slide_ = std::min(slide_, context.settings.slides.size() - 1);
    if (!choosing_logo_) {
        lay_out_presets(context);
        lay_out_order(context);
    }
    ImGui::PushID(static_cast<int>(slide_));
    lay_out_slide(context);
    ImGui::PopID();
}

void SlidesPage::lay_out_presets(WordContext& context) {
    Settings& settings = context.settings;
    show_heading("Preset");
    if (const auto chosen =
            context.controls.choice(app::Names<Preset>::all(), static_cast<std::size_t>(settings.preset))) {
        app::change_preset(settings, static_cast<Preset>(*chosen));
        context.apply();
    }
}

void SlidesPage::lay_out_order(WordContext& context) {
    std::vector<Settings::Slide>& slides = context.settings.slides;
    Controls& controls = context.controls;
    show_heading("Texts and logos, in turn");
    std::vector<std::string> captions;
    captions.reserve(slides.size());
    for (const Settings::Slide& slide : slides)
        captions.push_back(std::to_string(captions.size() + 1) + "   " + summary_of(slide));
    const std::size_t shown = slide_;
    if (controls.list("slides", captions, slide_, em(7.6F)) || slide_ != shown) context.preview.show_slide(slide_);

    const auto here = slides.begin() + static_cast<std::ptrdiff_t>(slide_);
    const float quarter = column_width(4);
    const auto offered = [&](const char* label, bool enabled) {
        const bool used = controls.button(label, {.width = quarter, .enabled = enabled});
        ImGui::SameLine();
        return used;
    };
    const bool add = offered("Add", true);
    const bool remove = offered("Delete", slides.size() > 1);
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
    } else {
        return;
    }
    context.apply(slide_);
}

void SlidesPage::lay_out_slide(WordContext& context) {
    Controls& controls = context.controls;
    Settings::Slide& slide = context.settings.slides[slide_];
    const Settings::Slide before = slide;
    show_heading(slide.logo.empty() ? "Text" : "Caption");
    controls.lines(slide.text, em(4), std::exchange(wants_focus_, false));

    show_heading("Logo");
    const float half = column_width(2);
    if (controls.button("Choose…", {.width = half, .selected = choosing_logo_})) {
        choosing_logo_ = !choosing_logo_;
        if (choosing_logo_) logo_.start_at(slide.logo);
    }
    ImGui::SameLine();
    if (controls.button("None", {.width = half, .enabled = !slide.logo.empty()})) slide.logo.clear();
    if (choosing_logo_) {
        const bool entered = logo_.lay_out_field(controls);
        if (logo_.lay_out_folder(controls) || entered) {
            // The default text is dropped, since it was never meant as a caption.
            if (slide == app::default_settings().slides.front()) slide.text.clear();
            slide.logo = logo_.path();
            choosing_logo_ = false;
        }
    } else if (!slide.logo.empty()) {
        show_text(slide.logo, theme::quiet);
    }
    if (slide != before) context.apply(slide_);
}

}  // namespace sandglyph::player
