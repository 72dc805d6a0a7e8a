#include "app/sandbox/saves.hpp"
#include "platform/atomic_file.hpp"
#include "storage/scene_folder.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scene_files.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace test;
using namespace app;
using namespace player;

namespace {

/// The saves of a player, with no window.
struct FolderPlayer {
    explicit FolderPlayer(const Folder& folder) : store{folder / ""} {}

    void autosave(const Scene& scene) {
        model.editor.load(scene);
        saves.flush();
    }

    SceneFolder store;
    SandboxModel model{true};
    Saves saves{model, store, [] { return std::time(nullptr); }, 1};
};

[[noreturn]] void save_for_ever(const std::string& file, std::span<const Scene> scenes) {
    for (std::size_t turn = 0;; ++turn) save_scene(file, scenes[turn % scenes.size()]);
}

/// While this object lives, a write past a few bytes fails, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_{std::signal(SIGXFSZ, SIG_IGN)} {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tiny{64, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

}  // namespace

TEST_CASE("A named save has a thumbnail, and can be opened and removed") {
    const Folder folder;
    FolderPlayer player{folder};
    const std::string name = player.saves.name = "Château v1.2 %s";
    CHECK(player.saves.list().empty());
    player.model.editor.load(scene_of({640, 320}, 0, [](Point /*cell*/) { return 'w'; }));
    player.saves.save();
    CHECK(player.saves.list().at(0).name == name);
    CHECK(read_png(folder / ("saves/" + name + ".png")).bounds() == Rect{0, 0, 160, 80});
    player.model.clear();
    player.saves.open(name);
    CHECK(player.model.editor.scene().count(Material::water) == std::size_t{640} * 320);
    CHECK(player.store.remove(name)(true).failure.empty());
    CHECK(std::filesystem::is_empty(folder / "saves"));
}

TEST_CASE("A save's name cannot leave its folder") {
    const Folder folder;
    FolderPlayer player{folder};
    for (const std::string& name : Words{"../a", folder / "a", "a/b", "..", ".hidden", "a\\b", "", "  ",
                                         std::string{"a\0b", 3}, std::string(201, 'a')}) {
        player.model.notices.inform("");
        player.saves.name = name;
        player.saves.save();
        CHECK(mentions(player.model.notices.text(), "name"));
    }
    CHECK(folder.files() == Words{"working.lock"});
}

TEST_CASE("A kill at any moment of saving leaves a whole scene, and the next start clears up") {
    const Folder folder;
    Dice dice{1};
    const std::array scenes{random_scene(dice, {300, 200}), random_scene(dice, {200, 300})};
    save_scene(folder / "working.json", scenes[0]);
    for (int round = 0; round < 200; ++round) {
        const pid_t child = ::fork();
        REQUIRE(child >= 0);
        if (child == 0) save_for_ever(folder / "working.json", scenes);
        std::this_thread::sleep_for(std::chrono::microseconds{dice.between(0, 20'000)});
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        const Rows rows = rows_of(load_scene(folder / "working.json"));
        REQUIRE((rows == rows_of(scenes[0]) || rows == rows_of(scenes[1])));
    }
    const SceneFolder store{folder / ""};
    CHECK(folder.files() == Words{"working.json", "working.lock"});
}

TEST_CASE("On a full disk the old scene stays, the failure is told, and the save is tried again", "[threads]") {
    const Folder folder;
    FolderPlayer player{folder};
    player.autosave(scene_of({"s"}));
    {
        const FullDisk full;
        player.autosave(scene_of({"w"}));
    }
    CHECK(mentions(player.saves.failure(), "working.json' cannot be written"));
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"s"});
    player.saves.flush();
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"w"});
}

TEST_CASE("A second player starts from the working scene, and saves elsewhere", "[threads]") {
    const Folder folder;
    FolderPlayer first{folder};
    first.autosave(scene_of({"s"}));
    FolderPlayer second{folder};
    CHECK(rows_of(second.model.editor.scene()) == Rows{"s"});
    second.autosave(scene_of({"w"}));
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"s"});
    const auto saves = first.store.list();
    REQUIRE(saves.size() == 1);
    CHECK(rows_of(load_scene(first.store.file(saves[0].name))) == Rows{"w"});
    CHECK(first.model.notices.text().empty());
    CHECK(mentions(second.model.notices.text(), saves[0].name));
}

TEST_CASE("A working scene that cannot be kept is not replaced") {
    const Folder folder;
    save_scene(folder / "working.json", scene_of({"s#"}));
    write_file(folder / "saves", "a file in the folder's way");
    FolderPlayer player{folder};
    player.saves.start_with(Recording{Scene{}});
    player.saves.update({});
    CHECK(mentions(player.model.notices.text(), "cannot be written"));
    player.saves.flush();
    CHECK(mentions(player.saves.failure(), "cannot be written"));
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"s#"});
}

TEST_CASE("An unreadable working scene is set aside byte for byte") {
    const Folder folder;
    write_file(folder / "working.json", "{ \xff");
    FolderPlayer player{folder};
    player.autosave(Scene{});
    CHECK(read_text(player.store.file(player.saves.list().at(0).name)) == "{ \xff");
}

TEST_CASE("A scene's comments stay with it through edits, a restart, saves, copies and runs", "[threads]") {
    const Folder folder;
    for (const bool is_first_start : {true, false}) {
        SceneFolder store{folder / ""};
        SandboxModel model{true};
        Saves saves{model, store, [] { return std::time_t{}; }, 1};
        if (is_first_start) {
            saves.open_file(R"({"format": "sandglyph-scene", "version": 1, "width": 2, "height": 2, "_by": "me",
                                "rows": ["s.", // sky
                                         "##"]})",
                            "a.json");
            model.editor.set_seed(3);
            CHECK(mentions(recording_to_json(model.editor.recording().independent_copy()), "// sky"));
            saves.flush();
            continue;
        }
        model.convert(model.editor.scene());
        saves.name = "Mine";
        saves.save();
        REQUIRE(saves.list().size() == 2);
        for (const auto& entry : saves.list()) {
            const std::string saved = read_text(store.file(entry.name));
            CHECK(mentions(saved, "\"s.\", // sky\n"));
            CHECK(mentions(saved, R"("_by": "me")"));
            CHECK(scene_from_json(saved).seed() == 3);
        }
    }
}
