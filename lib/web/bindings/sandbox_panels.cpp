#include "app/panels/sandbox_bars.hpp"
#include "base/strings.hpp"
#include "sandbox_page.hpp"

#include <algorithm>

// What the page adds to the sandbox's panels.
namespace sandglyph::web {

void SandboxPage::lay_out(PageForm& form, const std::string& panel) {
    using Page = app::SandboxPanel::Page;
    if (panel == "bar") {
        app::lay_out_transport(form, model_);
        app::lay_out_history(form, model_);
        app::lay_out_timeline(form, model_);
        return;
    }
    const auto& tabs = app::SandboxPanel::tabs;
    const auto page = static_cast<Page>(std::ranges::find(tabs, panel, detail::lower_case) - tabs.begin());
    if (page == Page::scenes) saves_.refresh();
    // A phone's bar has no space for the speed.
    if (page == Page::world) {
        form.heading("Speed");
        form.row({1, 1});
        app::lay_out_speed(form, model_.editor.speed());
    }
    const auto lay_out_shape_file = [&](app::ShapeKind kind) {
        const bool is_image = kind == app::ShapeKind::image;
        if (form.button({is_image ? "Choose an image" : "Choose an OBJ mesh"}))
            choose_file(is_image ? "image/*" : ".obj");
    };
    pages_.lay_out(form, model_, saves_, page,
                   {.saves_heading = "Your scenes, in this browser",
                    .lay_out_shape_file = lay_out_shape_file,
                    .lay_out_files = [&] { lay_out_files(form); }});
}

void SandboxPage::lay_out_files(PageForm& form) {
    const std::string name = saves_.name.empty() ? "scene" : saves_.name;
    const auto write_json = [&](const auto& make, bool is_run) {
        host_.call<void>("downloadJson", name + (is_run ? " run.json" : ".json"), make());
    };
    const auto write_png = [&](const auto& make) {
        host_.call<void>("downloadPng", name + ".png", to_image_data(make()));
    };
    form.heading("Files, which the desktop player opens too");
    app::lay_out_file_buttons(
        form, model_,
        {.verb = "Download", .open = [&] { choose_file(".json"); }, .write_json = write_json, .write_png = write_png});
    form.heading("Keys");
    for (const app::KeyRow& row : keys()) {
        form.row({2, 3});
        form.text(row.label, app::Form::Tone::changed);
        form.text(row.help, app::Form::Tone::plain);
    }
}

}  // namespace sandglyph::web
