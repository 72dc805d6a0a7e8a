#include "workbench/scenes_page.hpp"

#include "output/scene_image.hpp"
#include "sandbox/examples.hpp"
#include "storage/scene_file.hpp"
#include "window/theme.hpp"

namespace player {

void ScenesPage::lay_out(Workbench& bench) {
    // Not at the moment of the change: that frame still draws the old textures.
    if (std::exchange(stale_, false)) {
        saved_.clear();
        for (std::string& name : saves_.names()) saved_.push_back({std::move(name)});
    }

    show_heading("Your scenes");
    const bool entered = bench.controls.field("A name for this scene", name_, column_width(1) - em(4.2F),
                                              std::exchange(wants_focus_, false));
    ImGui::SameLine();
    if (bench.controls.button("Save", {.width = column_width(1), .tip = "Ctrl+S"}) || entered)
        bench.notices.attempt([&] { save(bench); });

    const float half = column_width(2);
    for (int place = 0; Tile & tile : saved_) {
        if (place++ % 2 != 0) ImGui::SameLine();
        lay_out_save(bench, tile, half);
    }
    lay_out_examples(bench);
}

void ScenesPage::save(Workbench& bench) {
    if (exists(saves_.scene_file(name_)) &&
        !bench.notices.confirmed("There is a scene called '" + name_ + "'. Save again to replace it"))
        return;
    refresh();
    saves_.save(name_, bench.editor.scene());
    bench.notices.inform("Saved '" + name_ + "'");
    bench.controls.focus().move_to(Focus::grid);
}

void ScenesPage::lay_out_save(Workbench& bench, Tile& tile, float width) {
    if (!tile.loaded && ImGui::IsRectVisible({width, width})) {
        tile.loaded = true;
        if (tile.picture.emplace().loadFromFile(saves_.thumbnail_file(tile.name).string())) {
            tile.picture->setSmooth(true);
        } else {
            tile.picture.reset();
        }
    }
    // With no ### in it, which would make Dear ImGui drop what comes before.
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(tile.name)));
    ImGui::BeginGroup();
    if (bench.controls.tile(tile.name, tile.picture ? &*tile.picture : nullptr, width)) {
        if (bench.notices.attempt([&] { bench.open(load_scene(saves_.scene_file(tile.name)), false); }))
            name_ = tile.name;
    }
    const std::string question = "Press again to delete '" + tile.name + "' for good";
    const bool asked = bench.notices.asking(question);
    if (bench.controls.button(asked ? "Really?###delete" : "Delete###delete", {.width = width, .selected = asked}) &&
        bench.notices.confirmed(question)) {
        bench.notices.attempt([&] { saves_.remove(tile.name); });
        refresh();
    }
    ImGui::EndGroup();
    ImGui::PopID();
}

void ScenesPage::lay_out_examples(Workbench& bench) {
    show_heading("Examples");
    const float half = column_width(2);
    for (std::size_t place = 0; const Example& example : examples()) {
        if (place == example_pictures_.size()) {
            const std::string png = encode_png(thumbnail(example.scene()));
            sf::Texture& picture = example_pictures_.emplace_back();
            picture.setSmooth(picture.loadFromMemory(png.data(), png.size()));
        }
        if (place % 2 != 0) ImGui::SameLine();
        ImGui::PushID(example.name);
        if (bench.controls.tile(example.name, &example_pictures_[place++], half)) bench.open(example.run(), true);
        ImGui::PopID();
    }
}

}  // namespace player
