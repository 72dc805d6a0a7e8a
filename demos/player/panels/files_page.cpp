#include "panels/files_page.hpp"

#include "cli/values.hpp"
#include "output/scene_image.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"
#include "storage/scene_file.hpp"
#include "window/theme.hpp"

#include <algorithm>

namespace player {
namespace {

namespace fs = std::filesystem;

/// The way up, the folders, each with a slash at its end, and the JSON files.
std::vector<std::string> entries_of(const fs::path& folder) {
    std::vector<std::string> entries;
    std::error_code ignored;  // A folder that is half typed has nothing in it.
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        const std::string name = entry.path().filename();
        if (name.starts_with('.')) continue;
        if (entry.is_directory(ignored)) {
            entries.push_back(name + "/");
        } else if (lower_case(name).ends_with(".json")) {
            entries.push_back(name);
        }
    }
    std::ranges::sort(entries, {}, [](const std::string& name) {
        return std::pair{!name.ends_with('/'), lower_case(name)};
    });
    entries.insert(entries.begin(), "../");
    return entries;
}

}  // namespace

FilesPage::FilesPage() {
    std::error_code ignored;
    typed_ = fs::current_path(ignored) / "scene.json";
}

fs::path FilesPage::path() const {
    return typed_.starts_with("~/") ? home_folder() / typed_.substr(2) : fs::path{typed_};
}

void FilesPage::open(Workbench& bench) {
    bench.notices.attempt([&] {
        if (is_directory(path())) {
            typed_ = path() / "";
            bench.controls.focus().move_to(Focus::grid);
            return;
        }
        bench.open(load_scene(path()), false);
        bench.notices.inform("Opened '" + path().string() + "'");
        bench.controls.focus().move_to(Focus::grid);
    });
}

template <typename Write>
void FilesPage::save(Workbench& bench, const char* extension, Write&& write) {
    bench.notices.attempt([&] {
        fs::path file = path();
        if (!file.has_filename()) throw sandglyph::Error{"Type a name for the file"};
        const std::string typed_extension = lower_case(file.extension().string());
        if (typed_extension != extension) {
            if (typed_extension == ".json" || typed_extension == ".png") file.replace_extension();
            file += extension;
        }
        if (exists(file) && !bench.notices.confirmed("'" + file.string() + "' exists. Press again to replace it"))
            return;
        write(file);
        bench.notices.inform("Wrote '" + file.string() + "'");
        refresh();
    });
}

void FilesPage::lay_out(Workbench& bench) {
    Controls& controls = bench.controls;
    const sandglyph::Scene& scene = bench.editor.scene();
    show_heading("File");
    if (controls.field("The path of a file", typed_, column_width(1), std::exchange(wants_focus_, false))) open(bench);
    const float third = column_width(3);
    if (controls.button("Open", {.width = third * 0.7F, .tip = "Enter, in the field"})) open(bench);
    ImGui::SameLine();
    const float half = column_width(2);
    if (controls.button("Save JSON", {.width = half}))
        save(bench, ".json", [&](const fs::path& file) { save_scene(file, scene); });
    ImGui::SameLine();
    if (controls.button("Export PNG", {.width = half})) {
        save(bench, ".png",
             [&](const fs::path& file) { write_file(file, encode_png(SceneCamera{scene.size()}.shoot(scene))); });
    }
    lay_out_folder(bench);
}

void FilesPage::lay_out_folder(Workbench& bench) {
    fs::path folder;
    bench.notices.attempt([&] { folder = fs::absolute(path().has_parent_path() ? path().parent_path() : "."); });
    if (std::exchange(listed_, folder) != folder) {
        entries_ = entries_of(folder);
        selected_ = 0;
    }
    show_heading("In " + folder.lexically_normal().string());
    const auto chosen = bench.controls.list("folder", entries_, selected_);
    if (!chosen) return;
    const std::string& entry = entries_[*chosen];
    const bool is_folder = entry.ends_with('/');
    typed_ = (is_folder ? folder / entry / fs::path{typed_}.filename() : folder / entry).lexically_normal();
    if (!is_folder) open(bench);
}

}  // namespace player
