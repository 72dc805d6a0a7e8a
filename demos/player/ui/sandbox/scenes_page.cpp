#include "ui/sandbox/scenes_page.hpp"

#include "app/image/scene_renderer.hpp"
#include "app/sandbox/examples.hpp"
#include "ui/window/theme.hpp"

#include <SFML/Graphics/Image.hpp>

#include <cstring>

namespace sandglyph::player {
namespace {

app::Image load_thumbnail(const std::filesystem::path& file) {
    sf::Image loaded;
    if (!loaded.loadFromFile(file.string())) throw Error{"no thumbnail"};
    app::Image image{{static_cast<int>(loaded.getSize().x), static_cast<int>(loaded.getSize().y)}};
    std::memcpy(&image.pixels().front().r, loaded.getPixelsPtr(), image.pixels().size_bytes());
    return image;
}

void lay_out_save(SandboxContext& context, const app::SceneStore::Entry& save, float width) {
    const sf::Texture* picture = nullptr;
    if (ImGui::IsRectVisible({width, width})) {
        picture =
            context.controls.thumbnails().get("save " + std::to_string(save.time) + " " + save.name,
                                              std::bind_front(load_thumbnail, context.store.file(save.name, ".png")));
    }
    // The name is hashed, since a ### in it would make Dear ImGui drop what comes before.
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(save.name)));
    ImGui::BeginGroup();
    if (context.controls.tile(save.name, picture, width)) context.saves.open(save.name);
    const bool asked = context.saves.asks_to_remove(save.name);
    if (context.controls.button(asked ? "Really?###delete" : "Delete###delete", {.width = width, .selected = asked}))
        context.saves.remove(save.name);
    ImGui::EndGroup();
    ImGui::PopID();
}

}  // namespace

void ScenesPage::lay_out(SandboxContext& context) {
    if (stale_) context.saves.refresh();
    stale_ = false;

    show_heading("Your scenes");
    const bool entered =
        context.controls.field("A name for this scene", context.saves.name, column_width(1) - em(4.2F), wants_focus_);
    wants_focus_ = false;
    ImGui::SameLine();
    const bool pressed = context.controls.button("Save", {.width = column_width(1), .tip = "Ctrl+S"});
    if ((pressed || entered) && context.saves.save()) context.controls.focus().move_to(Focus::grid);

    const float half = column_width(2);
    for (int index = 0; const auto& save : std::vector{context.saves.list()}) {
        if (index++ % 2 != 0) ImGui::SameLine();
        lay_out_save(context, save, half);
    }
    lay_out_examples(context);
}

void ScenesPage::lay_out_examples(SandboxContext& context) {
    show_heading("Examples");
    const float half = column_width(2);
    for (std::size_t index = 0; const app::Example& example : app::examples()) {
        if (index % 2 != 0) ImGui::SameLine();
        ImGui::PushID(example.name);
        const sf::Texture* picture = context.controls.thumbnails().get(
            std::string{"example "} + example.name, [&example] { return app::thumbnail(example.scene_in_action()); });
        if (context.controls.tile(example.name, picture, half)) context.open_example(index);
        ImGui::PopID();
        ++index;
    }
}

}  // namespace sandglyph::player
