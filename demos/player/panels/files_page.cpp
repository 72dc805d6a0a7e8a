#include "panels/files_page.hpp"

#include "output/scene_image.hpp"
#include "platform/draft.hpp"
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

template <typename Write>
void FilesPage::save(Workbench& bench, const char* extension, Write&& write) {
    bench.notices.attempt([&] {
        const fs::path file = file_.path_to_write(extension);
        if (!may_replace(file, bench.notices)) return;
        write(file);
        bench.notices.inform("Wrote '" + file.string() + "'");
        refresh();
    });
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
    if (controls.button("Save JSON", {.width = half}))
        save(bench, ".json", [&](const fs::path& file) { save_scene(file, scene); });
    ImGui::SameLine();
    if (controls.button("Export PNG", {.width = half})) {
        save(bench, ".png", [&](const fs::path& file) {
            write_file(file, encode_png(SceneCamera{scene, {.view = bench.orbit.view()}}.shoot(scene)));
        });
    }
    const ButtonLook bake{.width = column_width(1),
                          .tip = "Every step played and every edit, to open, scrub and export later"};
    if (controls.button("Bake the run", bake))
        save(bench, ".json", [&](const fs::path& file) { save_run(file, bench.editor.recording().baked()); });
    if (file_.lay_out_folder(controls)) open(bench);
}

}  // namespace player
