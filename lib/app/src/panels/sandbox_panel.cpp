#include "app/image/scene_renderer.hpp"
#include "app/panels/sandbox_panels.hpp"
#include "app/sandbox/examples.hpp"
#include "palette.hpp"

#include <sandglyph/scene_json.hpp>

namespace sandglyph::app {
namespace {

void lay_out_saves(Form& form, Saves& saves, const SandboxPanel::Host& host) {
    // This is a copy, since opening or deleting a save changes the list.
    const std::vector<SceneStore::Entry> entries = saves.list();
    for (std::size_t first = 0; first < entries.size(); first += 2) {
        const auto pair = std::span{entries}.subspan(first, std::min<std::size_t>(2, entries.size() - first));
        form.row({1, 1});
        for (const auto& [name, time] : pair) {
            const Form::Thumbnail picture{"save " + std::to_string(time) + " " + name,
                                          std::bind_front(host.read_thumbnail, name)};
            if (form.tile({.label = name, .name = "Scene " + name}, picture)) saves.open(name);
        }
        form.row({1, 1});
        for (const auto& [name, time] : pair) {
            const bool asked = saves.asks_to_remove(name);
            if (form.button({.label = asked ? "Really?" : "Delete", .name = name + ": Delete", .stands_out = asked}))
                saves.remove(name);
        }
    }
    form.row({});
}

void lay_out_examples(Form& form, SandboxModel& model) {
    form.heading("Examples");
    for (std::size_t index = 0; const Example& example : examples()) {
        if (index % 2 == 0) form.row({1, 1});
        const auto draw = [&example] { return thumbnail(example.scene_in_action()); };
        if (form.tile({example.name}, {"example " + std::to_string(index), draw})) model.open_example(index);
        ++index;
    }
    form.row({});
}

}  // namespace

void SandboxPanel::lay_out(Form& form, SandboxModel& model, Saves& saves, Page page, const Host& host) {
    switch (page) {
        case Page::paint: lay_out_paint_page(form, model, slider_undo_, material_editor_); break;
        case Page::shapes: lay_out_shapes_page(form, model, slider_undo_, host); break;
        case Page::world:
            lay_out_world_page(form, model, host);
            lay_out_checks(form, model.editor, host);
            break;
        case Page::scenes:
            form.heading(host.saves_heading);
            lay_out_name(form, saves);
            lay_out_saves(form, saves, host);
            lay_out_examples(form, model);
            break;
        case Page::files: host.lay_out_files(); break;
        case Page::film: host.lay_out_export(); break;
    }
}

void SandboxPanel::lay_out_name(Form& form, Saves& saves) {
    form.row({3, 1});
    form.focus_next_field_if(wants_focus_);
    const bool entered = form.live_field("A name for this scene", saves.name);
    if (!form.button({.label = "Save", .tip = "Ctrl+S"}) && !entered) return;
    const bool started = saves.save();
    // A second Enter answers the question whether to replace a save.
    wants_focus_ = entered && !started;
}

void lay_out_file_buttons(Form& form, SandboxModel& model, const FileActions& files) {
    const Scene& scene = model.editor.scene();
    const auto offer = [&](const char* what, const char* tip) {
        return form.button({.label = files.verb + what, .enabled = files.can_write, .tip = tip});
    };
    form.row({1, 1});
    if (form.button({.label = "Open a file", .tip = "Ctrl+O, or drop one on the window"})) files.open();
    if (offer(" the scene", "As JSON")) {
        const JsonComments& comments = model.editor.recording().comments;
        files.write_json([scene, comments] { return comments.added_to(scene_to_json(scene)); }, false);
    }
    form.row({1, 1});
    if (offer(" a PNG", "With square cells")) {
        files.write_png([scene, view = model.orbit.view()] {
            return SceneRenderer{scene, {.view = view}}.render(scene);
        });
    }
    if (offer(" the run", "Every step played and every edit, to open, scrub and export later"))
        files.write_json([run = model.editor.recording().independent_copy()] { return recording_to_json(run); }, true);
}

}  // namespace sandglyph::app
