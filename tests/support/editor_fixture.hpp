#pragma once

#include "app/sandbox/toolbox.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

namespace test {

/// The sandbox's editing, with no window.
struct EditorFixture {
    explicit EditorFixture(Rules rules = Rules::classic) : editor{Scene{{60, 40}, 5, rules}} {}

    app::Editor editor;
    app::Toolbox tools{editor};

    void draw(app::Tool tool, Material material, const std::vector<Voxel>& path) {
        tools.choice().tool = tool;
        tools.choice().brush = {.material = material};
        tools.press(path.front(), false, 0);
        for (const Voxel cell : path) tools.drag(cell);
        tools.release();
    }

    void step(int steps) {
        for (int i = 0; i < steps; ++i) editor.step();
    }

    [[nodiscard]] std::string state() const { return scene_to_json(editor.scene()); }
};

}  // namespace test
