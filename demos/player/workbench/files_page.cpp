#include "workbench/files_page.hpp"

#include "output/scene_image.hpp"
#include "platform/draft.hpp"
#include "platform/futures.hpp"
#include "storage/scene_file.hpp"
#include "window/theme.hpp"

namespace player {

namespace fs = std::filesystem;

void FilesPage::open(Workbench& bench) {
    bench.notices.attempt([&] {
        bench.open(load_run(file_.path()), false);
        bench.notices.inform("Opened '" + file_.path().string() + "'");
        bench.controls.focus().move_to(Focus::grid);
    });
}

void FilesPage::save(Workbench& bench, const char* extension, Write write) {
    bench.notices.attempt([&] {
        const fs::path file = file_.path_to_write(extension);
        if (!may_replace(file, bench.notices)) return;
        bench.notices.inform("Writing '" + file.string() + "'…");
        writing_ = std::async(std::launch::async, [file, job = std::move(write)] {
            job(file);
            return fs::path{file};
        });
    });
}

bool FilesPage::update(Notices& notices) {
    if (!is_ready(writing_)) return false;
    notices.attempt([&] { notices.inform("Wrote '" + writing_.get().string() + "'"); });
    refresh();
    return true;
}

void FilesPage::lay_out(Workbench& bench) {
    Controls& controls = bench.controls;
    const sandglyph::Scene& scene = bench.editor.scene();
    show_heading("File");
    if (file_.lay_out_field(controls)) open(bench);
    const float third = column_width(3);
    if (controls.button("Open", {.width = third * 0.7F, .tip = "Enter, in the field"})) open(bench);
    ImGui::SameLine();
    const float half = column_width(2);
    const bool idle = !busy();
    if (controls.button("Save JSON", {.width = half, .enabled = idle}))
        save(bench, ".json", [scene](const fs::path& file) { save_scene(file, scene); });
    ImGui::SameLine();
    if (controls.button("Export PNG", {.width = half, .enabled = idle})) {
        save(bench, ".png", [scene, view = bench.orbit.view()](const fs::path& file) {
            write_file(file, encode_png(SceneCamera{scene, {.view = view}}.shoot(scene)));
        });
    }
    const char* const tip = "Every step played and every edit, to open, scrub and export later";
    if (controls.button("Bake the run", {.width = column_width(1), .enabled = idle, .tip = tip})) {
        save(bench, ".json",
             [run = bench.editor.recording().whole()](const fs::path& file) { save_run(file, run.baked()); });
    }
    if (file_.lay_out_folder(controls)) open(bench);
}

}  // namespace player
