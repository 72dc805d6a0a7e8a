#include "app/panels/material_editor.hpp"
#include "app/sandbox/examples.hpp"
#include "app/sandbox/rescale.hpp"
#include "support/catch.hpp"
#include "support/nature_scenes.hpp"
#include "support/scripted_form.hpp"

#include <sandglyph/scene_json.hpp>

using namespace test;

namespace {

struct NatureSandbox {
    NatureSandbox() { model.open(nature({60, 40}, {{"metal", {0, 30, 60, 40}}}), false); }

    /// Works a control of the editor of materials.
    void use(const std::string& control, const std::string& typed = {}) {
        form.control = control;
        form.typed = typed;
        form.offered.clear();
        if (!editor.lay_out(form, model)) editor.lay_out_buttons(form, model);
        REQUIRE(form.offered.contains(control));
    }

    void click(Voxel cell, bool right_button = false) {
        model.toolbox.press(cell, right_button, 1);
        model.toolbox.release();
    }

    SandboxModel model{true};
    MaterialEditor editor;
    ScriptedForm form;
    const Scene& scene = model.editor.scene();
};

}  // namespace

TEST_CASE_METHOD(NatureSandbox, "The editor makes a material from the chosen one, and each change can be undone") {
    model.toolbox.choice().choose(Material::water);
    use("Make your own material");
    click({20, 10});
    const std::size_t painted = amount(scene, {"mine"});
    REQUIRE(painted > 0);
    use("Colour: Colour");
    use("Name: Name", "slime");
    CHECK(amount(scene, {"slime"}) == painted);
    CHECK(scene.definitions() ==
          std::vector<MaterialDefinition>{{.name = "slime", .like = "water", .colour = Colour{255, 0, 0}}});
    model.undo();
    model.undo();
    CHECK_FALSE(scene.definitions().at(0).colour);
    model.redo();
    model.redo();

    use("Done");
    use("Edit it");
    use("Heat");
    use("Hot becomes: None", "stem");
    CHECK_FALSE(scene.definitions().at(0).hot_becomes);
    use("Hot becomes: None", "smoke");
    CHECK(form.texts.contains("material 'slime': hot_becomes: 'stem' is no material (did you mean steam?)"));
    CHECK(scene.definitions().at(0).hot_becomes == "smoke");

    // A baked run has every one of those edits.
    Recording baked = recording_from_json(recording_to_json(model.editor.recording()));
    CHECK((scene_to_json(baked.begin()) == scene_to_json(scene)));
    use("Remove");
    CHECK(scene.definitions().empty());
    CHECK(scene.count(Material::empty) == std::size_t{60} * 30);
}

TEST_CASE_METHOD(NatureSandbox,
                 "The tools heat and cool, and undo, the timeline, a bake and a new size hold the heat") {
    model.toolbox.choice().tool = Tool::heat;
    click({10, 35});
    click({50, 35}, true);
    CHECK(scene.temperature({10, 35}) == 45);
    CHECK(scene.temperature({50, 35}) == -5);
    CHECK(rescaled(scene, {120, 80}).temperature({20, 70}) == 45);
    model.undo();
    CHECK(scene.temperature({50, 35}) == 20);
    for (int step = 0; step < 10; ++step) model.editor.step();
    const std::string later = scene_to_json(scene);
    Recording baked = recording_from_json(recording_to_json(model.editor.recording()));
    CHECK((scene_to_json(after(baked.begin(), 10)) == later));
    model.scrub(0);
    CHECK(scene.temperature({10, 35}) == 45);
}

TEST_CASE("Nature's examples are still busy after a minute", "[replay]") {
    const auto [name, sign] = GENERATE(table<std::string, const char*>(
        {{"Weather", "cloud"}, {"Volcanic island", "lava"}, {"Foundry", "molten_metal"}, {"Pond", "fish"}}));
    CAPTURE(name);
    const auto example = std::ranges::find(examples(), name, [](const Example& one) { return std::string{one.name}; });
    const Scene scene = after(example->scene(), 3600);
    CHECK(amount(scene, {sign}) > 10);
    CHECK_FALSE(in_flight(scene).empty());
}
