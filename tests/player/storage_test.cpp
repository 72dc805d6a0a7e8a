#include "app/sandbox/autosave.hpp"
#include "platform/atomic_file.hpp"
#include "storage/scene_file.hpp"
#include "storage/working_scene.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scenes.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace test;
using namespace app;
using namespace player;

namespace {

void save(WorkingScene& store, const Scene& scene) {
    store.start_saving(scene);
    store.finish_saving();
}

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
    const Saves saves{folder / "saves"};
    CHECK(saves.names().empty());
    saves.save("Château v1.2 %s", scene_of({640, 320}, 0, [](Point /*cell*/) { return 'w'; }));
    CHECK(saves.names() == Words{"Château v1.2 %s"});
    CHECK(load_scene(saves.scene_file("Château v1.2 %s")).count(Material::water) == std::size_t{640} * 320);
    CHECK(read_png(saves.thumbnail_file("Château v1.2 %s")).bounds() == Rect{0, 0, 160, 80});
    saves.remove("Château v1.2 %s");
    CHECK(folder.files().empty());
}

TEST_CASE("A save's name cannot leave its folder") {
    const Folder folder;
    const Saves saves{folder / "saves"};
    for (const std::string& name : Words{"../a", folder / "a", "a/b", "..", ".hidden", "a\\b", "", "  ",
                                         std::string{"a\0b", 3}, std::string(201, 'a')}) {
        check_refused("name", [&] { saves.save(name, Scene{}); });
    }
    CHECK(folder.files().empty());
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
    const WorkingScene store{folder / ""};
    CHECK(folder.files() == Words{"working.json", "working.lock"});
}

TEST_CASE("On a full disk the old scene stays, the failure is told, and the save is tried again") {
    const Folder folder;
    WorkingScene store{folder / ""};
    Editor editor{scene_of({"s"})};
    Autosave autosave{editor, store};
    save(store, editor.scene());
    editor.load(scene_of({"w"}));
    check_refused("working.json' cannot be written", [&] {
        const FullDisk full;
        autosave.flush();
    });
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"s"});
    autosave.flush();
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"w"});
}

TEST_CASE("A second player starts from the working scene, and saves elsewhere") {
    const Folder folder;
    WorkingScene first{folder / ""};
    save(first, scene_of({"s"}));
    WorkingScene second{folder / ""};
    CHECK(rows_of(second.restore().value()) == Rows{"s"});
    save(second, scene_of({"w"}));
    CHECK(rows_of(first.restore().value()) == Rows{"s"});
    REQUIRE(first.saves().names().size() == 1);
    CHECK(rows_of(load_scene(first.saves().scene_file(first.saves().names().front()))) == Rows{"w"});
    CHECK(first.notice().empty());
    CHECK(mentions(second.notice(), first.saves().names().front()));
}

TEST_CASE("A working scene that is about to be replaced is kept as a save") {
    const Folder folder;
    WorkingScene store{folder / ""};
    CHECK_FALSE(store.keep_previous());
    save(store, scene_of({"s#"}));
    CHECK(store.keep_previous());
    save(store, scene_of({"w#"}));
    CHECK(store.keep_previous());
    std::vector<Rows> kept;
    for (const std::string& name : store.saves().names())
        kept.push_back(rows_of(load_scene(store.saves().scene_file(name))));
    CHECK(std::ranges::is_permutation(kept, std::vector{Rows{"s#"}, Rows{"w#"}}));
}

TEST_CASE("A working scene that cannot be kept is not replaced") {
    const Folder folder;
    WorkingScene store{folder / ""};
    save(store, scene_of({"s#"}));
    write_file(folder / "saves", "a file in the folder's way");
    CHECK_FALSE(store.keep_previous());
    CHECK(mentions(store.notice(), "cannot be written"));
    check_refused("cannot be written", [&] { save(store, Scene{}); });
    CHECK(rows_of(load_scene(folder / "working.json")) == Rows{"s#"});
}

TEST_CASE("An unreadable working scene is set aside, each time, and never overwritten") {
    const Folder folder;
    for (const char* broken : {"{ first", "{ second"}) {
        write_file(folder / "working.json", broken);
        WorkingScene store{folder / ""};
        CHECK_FALSE(store.restore().has_value());
        CHECK(mentions(store.notice(), "set aside"));
        save(store, Scene{});
    }
    const Words files = folder.files();
    REQUIRE(files.size() == 4);
    CHECK(std::ranges::is_permutation(Words{read_text(folder / files[0]), read_text(folder / files[1])},
                                      Words{"{ first", "{ second"}));
}

TEST_CASE("The working scene is saved on a step, a pause, an action and a load, and every five seconds") {
    const Folder folder;
    WorkingScene store{folder / ""};
    Editor editor{Scene{{4, 4}}};
    Autosave autosave{editor, store};
    const auto saves_after = [&](float seconds) {
        autosave.update(Seconds{seconds});
        store.finish_saving();
        return std::filesystem::remove(folder / "working.json");
    };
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
    editor.act([](Scene& scene) { scene.fill({}, Material::sand); });
    CHECK(saves_after(0));
    editor.load(Scene{});
    CHECK(saves_after(0));
    CHECK_FALSE(saves_after(60));
}
