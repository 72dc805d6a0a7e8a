#include "app/image/scene_renderer.hpp"
#include "app/panels/shortcuts.hpp"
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

void lay_out_keys(PageForm& form) {
    form.heading("Keys");
    for (const app::KeyHelp help : app::sandbox_key_help()) {
        form.row({2, 3});
        form.text(help.keys, app::Form::Tone::changed);
        form.text(help.action, app::Form::Tone::plain);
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
        lay_out_keys(form);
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
    const bool entered = form.live_field("A name for this scene", save_name_);
    if (form.button({.label = "Save", .tip = "Ctrl+S"}) || entered) save_by_name();
    for (const std::string& name : emscripten::vecFromJSArray<std::string>(host_["saveNames"])) {
        form.group(name, {}, [&] {
            form.row({3, 1});
            if (form.tile({name}, {"save " + name, {}})) host_.call<void>("openSave", name);
            const std::string question = "Press again to delete '" + name + "' for good";
            if (form.button({.label = model_.notices.asking(question) ? "Really?" : "Delete", .name = "Delete"}) &&
                model_.notices.confirmed(question))
                host_.call<void>("removeSave", name);
        });
    }
}

void SandboxPage::save_by_name() {
    if (save_name_.find_first_not_of(' ') == std::string::npos) throw Error{"A save needs a name"};
    if (host_["saveNames"].call<bool>("includes", save_name_) &&
        !model_.notices.confirmed("There is a scene called '" + save_name_ + "'. Save again to replace it"))
        return;
    const Scene& scene = model_.editor.scene();
    host_.call<void>("save", save_name_, scene_to_json(scene), to_image_data(app::thumbnail(scene)));
    revision_saved_by_name_ = model_.editor.revision();
}

void SandboxPage::confirm_saved() {
    app::Editor& editor = model_.editor;
    // In a replay, what was saved lacks the edits that are still to come.
    if (editor.revision() == revision_saved_by_name_ && &editor.scene_to_keep() == &editor.scene())
        editor.set_modified(false);
}

void SandboxPage::lay_out_files(PageForm& form) {
    const Scene& scene = model_.editor.scene();
    const std::string name = save_name_.empty() ? "scene" : save_name_;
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
