#include "app/sandbox/saves.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

#include <map>

using namespace test;
using namespace app;

namespace {

/// Answers at once, as a disk that is waited for does. With `is_slow` it answers in `catch_up`, as a browser does.
struct MemoryStore final : SceneStore {
    [[nodiscard]] bool owns_working_scene() const override { return is_owner; }

    [[nodiscard]] std::vector<Entry> list() const override {
        std::vector<Entry> entries;
        for (const auto& [name, json] : scenes) {
            if (!name.empty()) entries.push_back({name, times.at(name)});
        }
        return entries;
    }

    Request read(const std::string& name) override {
        const Reply reply{.failure = read_failure,
                          .json = scenes.contains(name) ? std::optional{scenes.at(name)} : std::nullopt};
        return [reply](bool /*wait*/) { return Reply{reply}; };
    }

    Request write(const std::string& name, std::function<Contents()> make) override {
        return start([this, name, make] {
            if (full_for && name.starts_with(*full_for)) return Reply{.failure = "no space for '" + name + "'"};
            scenes[name] = make().json;
            times[name] = ++writes;
            return Reply{};
        });
    }

    Request remove(const std::string& name) override {
        return start([this, name] {
            scenes.erase(name);
            return Reply{};
        });
    }

    Request start(const std::function<Reply()>& work) {
        const auto reply = std::make_shared<Reply>(Reply{.done = false});
        queue.emplace_back([=] { *reply = work(); });
        if (!is_slow) catch_up();
        return [reply](bool /*wait*/) { return *reply; };
    }

    void catch_up() {
        for (const auto& work : queue) work();
        queue.clear();
    }

    [[nodiscard]] Rows rows(const std::string& name) const { return rows_of(scene_from_json(scenes.at(name))); }

    std::map<std::string, std::string> scenes{{working_scene, scene_to_json(scene_of({"s#"}))}};
    std::map<std::string, int> times;
    std::vector<std::function<void()>> queue;
    int writes = 0;
    bool is_owner = true;
    bool is_slow = false;
    std::optional<std::string> full_for;  ///< the start of the names that cannot be written
    std::string read_failure;
};

struct SavesWindow {
    explicit SavesWindow(MemoryStore& its_store, unsigned number = 1)
        : store{its_store}, saves{model, store, [] { return std::time_t{}; }, number} {}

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

    MemoryStore& store;
    SandboxModel model{true};
    Saves saves;
};

}  // namespace

TEST_CASE("The working scene is saved on a step, a pause, an action and a load, and every five seconds") {
    MemoryStore store;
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
    MemoryStore store;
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
    MemoryStore store;
    store.is_slow = GENERATE(false, true);
    SavesWindow window{store};
    Saves& saves = window.saves;
    saves.name = "  ";
    CHECK_FALSE(saves.save());
    saves.name = "Mine";
    CHECK(saves.save());
    window.wait();
    CHECK(window.says("Saved 'Mine'"));
    CHECK_FALSE(window.model.editor.modified());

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
    CHECK(window.shown() == Rows{"##"});

    saves.remove("Mine");
    window.wait();
    CHECK(saves.asks_to_remove("Mine"));
    CHECK(saves.list().size() == 1);
    saves.remove("Mine");
    window.wait();
    CHECK(saves.list().empty());
    saves.open("Mine");
    CHECK(window.says("it has been deleted"));

    // The scene on the screen is now in no save.
    window.model.clear();
    window.wait();
    CHECK(window.saved() == std::vector<Rows>{Rows{"##"}});
}

TEST_CASE("An edit that is made while a save is on its way still counts as unsaved") {
    MemoryStore store;
    store.is_slow = true;
    SavesWindow window{store};
    window.saves.name = "Mine";
    window.saves.save();
    window.draw();
    window.wait();
    CHECK(window.model.editor.modified());
}

TEST_CASE("Whatever replaces a scene that the user has changed keeps it first") {
    MemoryStore store;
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

TEST_CASE("While a copy is on its way, and after it has failed, the stored working scene is left alone") {
    MemoryStore store;
    store.is_slow = true;
    store.full_for = "Previous";
    SavesWindow window{store};
    window.model.open(scene_of({"ww"}), false);
    window.saves.flush();
    window.wait();
    CHECK(window.says("cannot be copied"));
    CHECK(store.rows("") == Rows{"s#"});
    CHECK(window.saved() == std::vector<Rows>{Rows{"ww"}});

    store.full_for.reset();
    window.model.undo();
    window.model.clear();
    window.wait();
    CHECK(std::ranges::count(window.saved(), Rows{"s#"}) == 1);
}

TEST_CASE("A scene that is given at the start takes the place of the working scene, once that is kept") {
    MemoryStore store;
    const bool is_full = GENERATE(false, true);
    if (is_full) store.full_for = "Previous";
    SavesWindow window{store};
    window.saves.start_with(Recording{scene_of({"w#"})});
    window.wait();
    CHECK(window.shown() == Rows{"w#"});
    CHECK(store.rows("") == Rows{is_full ? "s#" : "w#"});
    CHECK(window.saved() == std::vector<Rows>{Rows{is_full ? "w#" : "s#"}});
}

TEST_CASE("Further windows start from the working scene, and each saves to a name of its own") {
    MemoryStore store;
    store.is_owner = false;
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
    MemoryStore store;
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
    CHECK(store.list().size() == 2);
}

TEST_CASE("A working scene that the store cannot read is never overwritten") {
    MemoryStore store;
    store.read_failure = "no permission";
    SavesWindow window{store};
    CHECK(window.says("no permission"));
    window.model.editor.load(scene_of({"w"}));
    window.wait();
    CHECK(store.rows("") == Rows{"s#"});
    CHECK(window.saved() == std::vector<Rows>{Rows{"w"}});
}
