#include "ui/sandbox/files_page.hpp"

#include "app/base/task.hpp"
#include "app/image/scene_renderer.hpp"
#include "base/limits.hpp"
#include "export/png.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "storage/scene_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {

namespace fs = std::filesystem;

void FilesPage::open(SandboxContext& context) {
    context.notices.attempt([&] {
        const fs::path file = file_.path();
        const bool opened = with_file_in_errors(file, [&] {
            return context.saves.open_file(read_file(file, detail::check_json_size), file.filename().string());
        });
        if (opened) context.controls.focus().move_to(Focus::grid);
    });
}

void FilesPage::save(SandboxContext& context, const char* extension, Write write) {
    context.notices.attempt([&] {
        const fs::path file = file_.path_to_write(extension);
        if (!may_replace(file, context.notices)) return;
        context.notices.inform("Writing '" + file.string() + "'…");
        writing_ = std::async(std::launch::async, [file, job = std::move(write)] {
            job(file);
            return fs::path{file};
        });
    });
}

bool FilesPage::update(app::Notices& notices) {
    if (!app::is_ready(writing_)) return false;
    notices.attempt([&] { notices.inform("Wrote '" + writing_.get().string() + "'"); });
    refresh();
    return true;
}

void FilesPage::lay_out(SandboxContext& context) {
    Controls& controls = context.controls;
    const Scene& scene = context.editor.scene();
    show_heading("File");
    if (file_.lay_out_field(controls)) open(context);
    const float third = column_width(3);
    if (controls.button("Open", {.width = third * 0.7F, .tip = "Enter, in the field"})) open(context);
    ImGui::SameLine();
    const float half = column_width(2);
    const bool idle = !busy();
    if (controls.button("Save JSON", {.width = half, .enabled = idle}))
        save(context, ".json", [scene](const fs::path& file) { save_scene(file, scene); });
    ImGui::SameLine();
    if (controls.button("Export PNG", {.width = half, .enabled = idle})) {
        save(context, ".png", [scene, view = context.orbit.view()](const fs::path& file) {
            write_file(file, encode_png(app::SceneRenderer{scene, {.view = view}}.render(scene)));
        });
    }
    const char* const tip = "Every step played and every edit, to open, scrub and export later";
    if (controls.button("Bake the run", {.width = column_width(1), .enabled = idle, .tip = tip})) {
        save(context, ".json", [run = context.editor.recording().independent_copy()](const fs::path& file) {
            save_recording(file, run);
        });
    }
    if (file_.lay_out_folder(controls)) open(context);
}

}  // namespace sandglyph::player
