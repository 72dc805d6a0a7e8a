#include "app/sandbox/saves.hpp"
#include "support/catch.hpp"
#include "support/memory_store.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

using namespace test;
using namespace app;

namespace {

struct DiskWithScene : MemoryDisk {
    DiskWithScene() { scenes[SceneStore::working_scene] = scene_to_json(scene_of({"s#"})); }
};

struct SavesWindow {
    explicit SavesWindow(MemoryDisk& its_store, unsigned number = 1)
        : store{its_store}, saves{model, access, [] { return std::time_t{}; }, number} {}

    void draw() {
        model.editor.act([](Scene& scene) { scene.fill({}, Material::wall); });
    }

    /// Lets the store answer, and a second pass, which is too long for a double click.
    void wait() {
        for (int turn = 0; turn < 3; ++turn) {
            store.catch_up();
            saves.update(Seconds{0.5});
            model.notices.update(Seconds{0.5});
        }
    }

    [[nodiscard]] bool says(const char* text) const { return mentions(model.notices.text(), text); }
    [[nodiscard]] Rows shown() const { return rows_of(model.editor.scene()); }
    /// The newest comes first.
    [[nodiscard]] std::vector<Rows> saved() const {
        std::vector<Rows> all;
        for (const auto& entry : saves.list()) all.push_back(store.rows(entry.name));
        return all;
    }

    MemoryDisk& store;
    MemoryStore access{store};
    SandboxModel model{true};
    Saves saves;
};

}  // namespace

TEST_CASE("The working scene is saved on a step, a pause, an action and a load, and every five seconds") {
    DiskWithScene store;
    SavesWindow window{store};
    Editor& editor = window.model.editor;
    const auto saves_after = [&](float seconds) {
        window.saves.update(Seconds{seconds});
        return store.scenes.erase(SceneStore::working_scene) > 0;
    };
    store.scenes.clear();
    CHECK_FALSE(saves_after(60));
    editor.step();
    CHECK(saves_after(0));
    editor.set_running(true);
    editor.update(Seconds{1});
    CHECK_FALSE(saves_after(4.9F));
    CHECK(saves_after(0.2F));
    editor.update(Seconds{1});
    editor.set_running(false);
    CHECK(saves_after(0));
    window.draw();
    CHECK(saves_after(0));
    editor.load(Scene{});
    CHECK(saves_after(0));
    CHECK_FALSE(saves_after(60));
}

TEST_CASE("A failed autosave is told once, and tried again") {
    DiskWithScene store;
    store.is_slow = GENERATE(false, true);
    SavesWindow window{store};
    store.full_for = "";
    window.draw();
    window.wait();
    CHECK(window.says("cannot be kept here: no space"));
    window.model.notices.inform("");
    window.draw();
    window.wait();
    CHECK(window.model.notices.text().empty());
    store.full_for.reset();
    window.saves.flush();
    window.wait();
    CHECK(window.saves.failure().empty());
    CHECK(store.rows("") == Rows{"##"});
}

TEST_CASE("A save needs a name, opens again, and is replaced or deleted only when asked twice") {
    DiskWithScene store;
    store.is_slow = GENERATE(false, true);
    SavesWindow window{store};
    Saves& saves = window.saves;
    saves.name = "  ";
    CHECK_FALSE(saves.save());
    saves.name = "Mine";
    CHECK(saves.save());
    window.wait();
    CHECK(window.says("Saved 'Mine'"));

    window.draw();
    CHECK_FALSE(saves.save());
    CHECK_FALSE(saves.save());
    window.wait();
    CHECK(window.saved() == std::vector<Rows>{Rows{"s#"}});
    CHECK(saves.save());
    window.wait();
    CHECK(saves.open_file(scene_to_json(scene_of({"w."})), "other.json"));
    CHECK(saves.name == "other");
    saves.open("Mine");
    window.wait();
    CHECK(window.shown() == Rows{"##"});

    saves.remove("Mine");
    window.wait();
    CHECK(saves.asks_to_remove("Mine"));
    CHECK(saves.list().size() == 1);
    saves.remove("Mine");
    window.wait();
    CHECK(saves.list().empty());
    saves.open("Mine");
    window.wait();
    CHECK(window.says("it has been deleted"));

    // The scene on the screen is now in no save.
    window.model.clear();
    window.wait();
    CHECK(window.saved() == std::vector<Rows>{Rows{"##"}});
}

TEST_CASE("An edit that is made while a save is on its way still counts as unsaved") {
    DiskWithScene store;
    store.is_slow = true;
    SavesWindow window{store};
    window.saves.name = "Mine";
    window.saves.save();
    window.draw();
    window.wait();
    window.model.clear();
    window.wait();
    CHECK(window.saved() == std::vector<Rows>{Rows{"##"}, Rows{"s#"}});
}

TEST_CASE("Whatever replaces a scene that the user has changed keeps it first") {
    DiskWithScene store;
    SavesWindow window{store};
    SandboxModel& model = window.model;
    model.open(scene_of({"ww"}), false);
    CHECK(window.says(window.saves.list().at(0).name.c_str()));
    model.editor.step();
    model.open(scene_of({"s."}), false);
    window.draw();
    model.clear();
    model.undo();
    model.clear();
    CHECK(window.saved() == std::vector<Rows>{Rows{"#."}, Rows{"s#"}});

    window.draw();
    store.full_for = "";
    CHECK_FALSE(model.open(scene_of({"w"}), false));
    CHECK(window.shown() == Rows{"##"});
    window.wait();
    CHECK(model.notices.asking());
    CHECK(model.open(scene_of({"w"}), false));
}

TEST_CASE("The question whether to lose a scene neither stops nor loses one that can be kept after all") {
    DiskWithScene store;
    SavesWindow window{store};
    store.full_for = "";
    window.draw();
    REQUIRE_FALSE(window.model.open(scene_of({"w"}), false));
    store.full_for.reset();
    if (GENERATE(false, true)) window.wait();
    CHECK(window.model.open(scene_of({"w"}), false));
    CHECK_FALSE(window.model.notices.asking());
    CHECK(window.saved() == std::vector<Rows>{Rows{"##"}});
}

TEST_CASE("While a copy is on its way, and after it has failed, the stored working scene is left alone") {
    DiskWithScene store;
    store.is_slow = true;
    store.full_for = "Previous";
    SavesWindow window{store};
    window.model.open(scene_of({"ww"}), false);
    window.saves.flush();
    window.wait();
    CHECK(window.says("Undo brings back"));
    CHECK(window.saves.has_unsaved_work());
    CHECK(store.rows("") == Rows{"s#"});

    store.full_for.reset();
    window.saves.update(Seconds{5});
    window.wait();
    CHECK(window.saved() == std::vector<Rows>{Rows{"s#"}});
    CHECK(store.rows("") == Rows{"ww"});
}

TEST_CASE("A scene that is given at the start takes the place of the working scene, once that is kept") {
    DiskWithScene store;
    const bool is_full = GENERATE(false, true);
    if (is_full) store.full_for = "Previous";
    SavesWindow window{store};
    window.saves.start_with(Recording{scene_of({"w#"})});
    window.wait();
    CHECK(window.shown() == Rows{"w#"});
    CHECK(store.rows("") == Rows{is_full ? "s#" : "w#"});
    CHECK(window.saved() == std::vector<Rows>(is_full ? 0 : 1, Rows{"s#"}));
}

TEST_CASE("Further windows start from the working scene, and each saves to a name of its own") {
    DiskWithScene store;
    const SavesWindow first{store};
    SavesWindow second{store, 20};
    SavesWindow third{store, 30};
    CHECK(second.shown() == Rows{"s#"});
    second.draw();
    second.wait();
    CHECK(second.says(second.saves.list().at(0).name.c_str()));
    third.model.editor.load(scene_of({"w"}));
    third.wait();
    CHECK(third.saved() == std::vector<Rows>{Rows{"w"}, Rows{"##"}});
    CHECK(store.rows("") == Rows{"s#"});
}

TEST_CASE("A damaged working scene is set aside, each time, before it is overwritten") {
    DiskWithScene store;
    store.is_slow = GENERATE(false, true);
    for (unsigned start = 1; const char* broken : {"{ first", "{ second"}) {
        store.scenes[""] = broken;
        SavesWindow window{store, start++};
        window.model.editor.load(scene_of({"w"}));
        window.wait();
        CHECK(window.says("cannot be read"));
        CHECK(store.scenes.at(window.saves.list().at(0).name) == broken);
        CHECK(store.rows("") == Rows{"w"});
    }
    CHECK(store.scenes.size() == 3);
}

TEST_CASE("A working scene that the store cannot read is never overwritten") {
    DiskWithScene store;
    store.read_failure = "no permission";
    SavesWindow window{store};
    CHECK(window.says("no permission"));
    window.model.editor.load(scene_of({"w"}));
    window.wait();
    CHECK(store.rows("") == Rows{"s#"});
    CHECK(window.saved() == std::vector<Rows>{Rows{"w"}});
}

TEST_CASE("An edit in the past, or a long way back by undo, keeps the later work, and one undo makes no copy") {
    MemoryDisk store;
    SavesWindow window{store};
    Editor& editor = window.model.editor;
    editor.load(scene_of({"...."}));
    const auto mark = [&](int x) {
        editor.step();
        editor.act([x](Scene& scene) { scene.paint({x, 0}, {x, 0}, {Material::wall}); });
    };
    for (const int x : {0, 1, 2, 3}) mark(x);
    editor.undo();
    editor.undo();
    mark(3);
    CHECK(window.saved().empty());
    if (GENERATE(false, true)) {
        editor.scrub(0);
        editor.set_seed(9);
    } else {
        for (int undone = 0; undone < 3; ++undone) editor.undo();
    }
    CHECK(window.saved() == std::vector<Rows>{Rows{"##.#"}});
    CHECK(window.says("Previous"));
}

TEST_CASE("A resized scene is copied once, and again if that copy is deleted") {
    DiskWithScene store;
    SavesWindow window{store};
    window.model.convert(scene_of({"ss##"}));
    window.model.convert(scene_of({"sss###"}));
    REQUIRE(window.saved() == std::vector<Rows>{Rows{"s#"}});
    store.scenes.erase(window.saves.list().at(0).name);
    window.model.clear();
    CHECK(window.saved() == std::vector<Rows>{Rows{"sss###"}});
}

TEST_CASE("Clear forgets how the old scene's living word moved") {
    Scene slow;
    Options options = slow.word_options();
    options.formed_hold = Seconds{5};
    slow.set_word_options(options);
    Editor editor{slow};
    editor.clear();
    CHECK(editor.scene().word_options().formed_hold == Seconds{2});
}

TEST_CASE("Of two windows that save under one new name at the same moment, the second is asked") {
    DiskWithScene store;
    store.is_slow = true;
    SavesWindow first{store, 10};
    SavesWindow second{store, 20};
    second.draw();
    for (SavesWindow* window : {&first, &second}) {
        window->saves.name = "Ours";
        CHECK(window->saves.save());
    }
    second.wait();
    CHECK(second.says("Save again to replace it"));
    CHECK(store.rows("Ours") == Rows{"s#"});
    CHECK(second.saves.save());
    second.wait();
    CHECK(store.rows("Ours") == Rows{"##"});

    // The first window's scene is in no save any more.
    first.wait();
    first.model.clear();
    CHECK(first.says("Previous"));
}
