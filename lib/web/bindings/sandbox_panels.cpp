#include "app/image/scene_renderer.hpp"
#include "app/sandbox/examples.hpp"
#include "sandbox_page.hpp"

#include <sandglyph/scene_json.hpp>

#include <algorithm>
#include <limits>

// The sandbox's panels that only the page has.
namespace sandglyph::web {
namespace {

void lay_out_examples(PageForm& form, app::SandboxModel& model) {
    form.heading("Examples");
    for (std::size_t index = 0; const app::Example& example : app::examples()) {
        if (index % 2 == 0) form.row({1, 1});
        if (form.tile({example.name}, {"example " + std::to_string(index), {}})) model.open_example(index);
        ++index;
    }
    form.row({});
}

void lay_out_keys(PageForm& form, const app::KeyTable& keys) {
    form.heading("Keys");
    for (const app::KeyRow& row : keys) {
        form.row({2, 3});
        form.text(row.label, app::Form::Tone::changed);
        form.text(row.help, app::Form::Tone::plain);
    }
}

}  // namespace

void SandboxPage::lay_out(PageForm& form, const std::string& panel) {
    if (panel == "bar") {
        lay_out_bar(form);
    } else if (panel == "paint") {
        paint_.lay_out(form, model_);
    } else if (panel == "shapes") {
        shapes_.lay_out(form, model_, [&](app::ShapeKind kind) {
            const bool is_image = kind == app::ShapeKind::image;
            if (form.button({is_image ? "Choose an image" : "Choose an OBJ mesh"}))
                host_.call<void>("chooseFile", val{is_image ? "image/*" : ".obj"});
        });
    } else if (panel == "world") {
        lay_out_speed(form);
        world_.lay_out(form, model_);
    } else if (panel == "scenes") {
        lay_out_saves(form);
        lay_out_examples(form, model_);
    } else {
        lay_out_files(form);
        lay_out_keys(form, keys());
    }
}

void SandboxPage::lay_out_bar(PageForm& form) {
    app::Editor& editor = model_.editor;
    if (form.button({.label = editor.running() ? "Pause" : "Run", .tip = "Key P", .name = "Run or pause"}))
        editor.set_running(!editor.running());
    if (form.button({.label = "Step", .tip = "One step (N)"})) editor.step();
    if (form.button({.label = "Replay", .tip = "From the start, with your edits (R)"})) model_.replay();
    if (form.button({.label = "Undo", .enabled = editor.can_undo(), .tip = "Ctrl+Z"})) model_.undo();
    if (form.button({.label = "Redo", .enabled = editor.can_redo(), .tip = "Ctrl+Y"})) model_.redo();
    if (form.button({.label = "Clear", .tip = "Empty the scene (Delete)"})) model_.clear();

    const auto as_int = [](std::uint64_t step) {
        return static_cast<int>(std::min<std::uint64_t>(step, std::numeric_limits<int>::max()));
    };
    const int length = as_int(editor.recording().length());
    if (int step = as_int(editor.recording().step_of(editor.scene()));
        form.slider({"Timeline", 0, length, " of " + std::to_string(length)}, step))
        model_.scrub(static_cast<std::uint64_t>(step));
}

void SandboxPage::lay_out_speed(PageForm& form) {
    app::Editor::Speed& speed = model_.editor.speed();
    form.heading("Speed");
    form.row({1, 1});
    form.slider({"Frames", 1, app::Editor::Speed::fastest, " a second"}, speed.frames_per_second);
    form.slider({"Steps", 1, app::Editor::Speed::max_steps, " a frame"}, speed.steps_per_frame);
}

void SandboxPage::lay_out_saves(PageForm& form) {
    form.heading("Your scenes, in this browser");
    form.row({3, 1});
    const bool entered = form.live_field("A name for this scene", saves_.name);
    if (form.button({.label = "Save", .tip = "Ctrl+S"}) || entered) saves_.save();
    saves_.refresh();
    for (const auto& save : std::vector{saves_.list()}) {
        form.group(save.name, {}, [&] {
            form.row({3, 1});
            if (form.tile({save.name}, {"save " + std::to_string(save.time) + " " + save.name, {}}))
                saves_.open(save.name);
            if (form.button({.label = saves_.asks_to_remove(save.name) ? "Really?" : "Delete", .name = "Delete"}))
                saves_.remove(save.name);
        });
    }
}

void SandboxPage::lay_out_files(PageForm& form) {
    const Scene& scene = model_.editor.scene();
    const std::string name = saves_.name.empty() ? "scene" : saves_.name;
    form.heading("Files, which the desktop player opens too");
    if (form.button({.label = "Open a file", .tip = "Ctrl+O, or drop it on the page"}))
        host_.call<void>("chooseFile", val{".json"});
    form.row({1, 1});
    if (form.button({"Download the scene"})) host_.call<void>("downloadJson", name + ".json", scene_to_json(scene));
    if (form.button(
            {.label = "Download the run", .tip = "Every step played and every edit, to scrub and export later"}))
        host_.call<void>("downloadJson", name + " run.json", app::recording_to_json(model_.editor.recording()));
    if (form.button({"Download a PNG"})) {
        host_.call<void>("downloadPng", name + ".png",
                         to_image_data(app::SceneRenderer{scene, {.view = model_.orbit.view()}}.render(scene)));
    }
}

}  // namespace sandglyph::web
