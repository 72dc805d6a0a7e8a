#include "app/sandbox/saves.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/memory_store.hpp"

#include <array>
#include <set>

// Two users act at random in two tabs over one store. Each stroke is a wall in a cell of its own, so a drawing is known
// by its marks, and a scene holds every drawing whose marks it has. The test knows nothing of how Saves keeps them.

using namespace test;
using namespace app;

namespace {

constexpr int actions_in_a_visit = 70;
using Marks = std::set<int>;

Marks marks_of(const Scene& scene) {
    Marks marks;
    if (scene.size().height != 1) return marks;
    for (int x = 0; x < scene.size().width; ++x) {
        if (scene.at({x, 0}) == Material::wall) marks.insert(x);
    }
    return marks;
}

Scene example_strip() {
    Scene scene{{actions_in_a_visit + 1, 1}};
    scene.paint({actions_in_a_visit, 0}, {actions_in_a_visit, 0}, {Material::sand});
    return scene;
}

struct BrowserTab {
    BrowserTab(MemoryDisk& disk, const std::string& autosave, unsigned number)
        : store{disk, autosave}, saves{model, store, [] { return std::time_t{}; }, number} {}

    [[nodiscard]] Marks marks() const { return marks_of(model.editor.scene_to_keep()); }

    MemoryStore store;
    SandboxModel model{true};
    Saves saves;
    std::vector<Marks> undone;
};

/// Stands for a fault that a test puts in, to show that the checks would find it.
enum class Sabotage { none, no_copy_on_leaving, no_copy_on_opening, names_collide };

class TwoTabs {
public:
    TwoTabs(int seed, Sabotage sabotage) : dice_{seed}, sabotage_{sabotage} {
        disk_.is_slow = seed % 3 > 0;
        disk_.has_locks = seed % 3 < 2;
        disk_.scenes[SceneStore::working_scene] = scene_to_json(example_strip());
        for (auto& tab : tabs_) start(tab, SceneStore::working_scene);
    }

    /// Returns what went wrong and the actions that led there, or "".
    std::string play() {
        for (int turn = 0; turn < actions_in_a_visit && fault_.empty(); ++turn) {
            const auto index = static_cast<std::size_t>(dice_.between(0, 1));
            story_ += "\ntab " + std::to_string(index) + ": ";
            act(tabs_.at(index), turn);
            // The store may be behind, as a browser's is.
            for (int left = dice_.between(0, 3); left > 0; --left) disk_.answer_one();
            if (dice_.chance(70)) update(*tabs_.at(index), Seconds{0.1});
        }
        for (Slot& tab : tabs_) close(*tab);
        disk_.catch_up();
        for (const Marks& drawing : drawings_) {
            if (!is_stored(drawing))
                fault_ += " The drawing that ends in " + std::to_string(*drawing.rbegin()) + " is lost.";
        }
        return fault_.empty() ? "" : fault_ + story_;
    }

private:
    using Slot = std::optional<BrowserTab>;

    void act(Slot& slot, int turn) {
        BrowserTab& tab = *slot;
        switch (dice_.between(0, 17)) {
            case 0: return go_back(tab);
            case 1: return undo(tab);
            case 2: return redo(tab);
            case 3: return replace_scene(tab, "clear", [&] { tab.model.clear(); });
            case 4: return replace_scene(tab, "example", [&] { tab.model.open(example_strip(), false); });
            case 5: return open(tab, any_save(tab));
            case 6: return save(tab, dice_.chance(50) ? "A" : "B");
            case 7: return save(tab, dice_.chance(50) ? any_save(tab) : tab.saves.name);
            case 8: return remove(tab, any_save(tab));
            case 9: return rename(tab, turn);
            case 10: return fill_or_free_store();
            case 11: return hide(slot);
            case 12: return reload(slot);
            case 13: return reopen(slot);
            default: return draw(tab, turn);
        }
    }

    void start(Slot& slot, const std::string& autosave) {
        first_number_ += sabotage_ == Sabotage::names_collide ? 0 : 1000;
        slot.emplace(disk_, autosave, first_number_);
        if (sabotage_ == Sabotage::no_copy_on_leaving) slot->model.editor.on_leave = {};
        if (sabotage_ == Sabotage::no_copy_on_opening) slot->model.make_way = {};
        if (slot->model.editor.scene().size().height != 1) slot->model.editor.restart(Recording{example_strip()});
    }

    static void update(BrowserTab& tab, Seconds elapsed) {
        tab.saves.update(elapsed);
        tab.model.notices.update(elapsed);
    }

    /// Lets the store answer, and takes long enough for a question to be read.
    void settle(BrowserTab& tab) {
        for (int round = 0; round < 3; ++round) {
            disk_.catch_up();
            update(tab, Seconds{0.3});
        }
    }

    void draw(BrowserTab& tab, int mark) {
        story_ += "draw " + std::to_string(mark);
        tab.model.editor.step();
        tab.model.editor.act([mark](Scene& scene) { scene.paint({mark, 0}, {mark, 0}, {Material::wall}); });
        drawings_.insert(tab.marks());
    }

    void go_back(BrowserTab& tab) {
        story_ += "scrub";
        tab.model.scrub(
            static_cast<std::uint64_t>(dice_.between(0, static_cast<int>(tab.model.editor.recording().length()))));
    }

    /// One or two undos reject their strokes, as the eraser would. More may be only a look back.
    void undo(BrowserTab& tab) {
        story_ += "undo";
        if (!tab.model.editor.can_redo()) tab.undone.clear();
        for (int left = dice_.between(1, 3); left > 0 && tab.model.editor.can_undo(); --left) {
            tab.undone.push_back(tab.marks());
            drawings_.erase(tab.marks());
            tab.model.undo();
            if (tab.undone.size() == 3) drawings_.insert(tab.undone.front());
            drawings_.insert(tab.marks());
        }
    }

    void redo(BrowserTab& tab) {
        story_ += "redo";
        if (!tab.model.editor.can_redo()) return;
        tab.undone.pop_back();
        tab.model.redo();
        drawings_.insert(tab.marks());
    }

    /// The user agrees to lose a scene, and with it every earlier state of its drawing.
    void give_up(const Marks& marks) {
        std::erase_if(drawings_, [&](const Marks& drawing) { return std::ranges::includes(marks, drawing); });
    }

    /// The user agrees to lose a save, which is no consent to lose what is on a screen.
    void give_up_save(const Marks& marks) {
        give_up(marks);
        for (const Slot& tab : tabs_) drawings_.insert(tab->marks());
    }

    [[nodiscard]] Marks marks_in(const std::string& name) const {
        return disk_.scenes.contains(name) ? marks_of(scene_from_json(disk_.scenes.at(name))) : Marks{};
    }

    [[nodiscard]] bool is_stored(const Marks& drawing) const {
        return drawing.empty() || std::ranges::any_of(disk_.scenes, [&](const auto& entry) {
                   return std::ranges::includes(marks_in(entry.first), drawing);
               });
    }

    std::string any_save(const BrowserTab& tab) {
        const auto list = tab.store.list();
        const int last = static_cast<int>(list.size()) - 1;
        return list.empty() ? "A" : list.at(static_cast<std::size_t>(dice_.between(0, last))).name;
    }

    void replace_scene(BrowserTab& tab, const std::string& what, const std::function<void()>& replace) {
        const auto asks = [&] { return mentions(tab.model.notices.text(), "go on anyway"); };
        story_ += what;
        if (!asks()) replace();
        if (!asks() || dice_.chance(50)) return;
        settle(tab);
        story_ += ", whatever is lost";
        if (asks()) give_up(tab.marks());
        replace();
        settle(tab);
    }

    void open(BrowserTab& tab, const std::string& name) {
        replace_scene(tab, "open " + name, [&] { tab.saves.open(name); });
    }

    void save(BrowserTab& tab, const std::string& name) {
        story_ += " save " + name;
        tab.model.notices.inform("");
        tab.saves.name = name;
        if (tab.saves.save() || dice_.chance(30)) return;
        settle(tab);
        story_ += " over the old one";
        const Marks old = marks_in(name);
        tab.saves.name = name;
        if (!tab.saves.save()) return;
        give_up_save(old);
        settle(tab);
    }

    void remove(BrowserTab& tab, const std::string& name) {
        story_ += " delete " + name;
        tab.model.notices.inform("");
        tab.saves.remove(name);
        settle(tab);
        if (!tab.saves.asks_to_remove(name)) return;
        give_up_save(marks_in(name));
        tab.saves.remove(name);
        // Only the tab that deletes can know of it before the store has done it.
        if (tabs_[0]->marks().empty() == tabs_[1]->marks().empty() || tab.marks().empty()) disk_.catch_up();
    }

    void rename(BrowserTab& tab, int turn) {
        const std::string old_name = any_save(tab);
        open(tab, old_name);
        settle(tab);
        save(tab, "Renamed " + std::to_string(turn));
        remove(tab, old_name);
    }

    void fill_or_free_store() {
        // A store may have space to replace the working scene, and none for another.
        const std::string start = dice_.chance(50) ? "" : "Previous";
        disk_.full_for = disk_.full_for ? std::nullopt : std::optional{start};
        story_ += disk_.full_for ? "full for '" + start + "'" : "freed";
    }

    /// A hidden tab draws no frames, and only a timer runs. A phone may then end it with no warning.
    void hide(Slot& slot) {
        story_ += "hide";
        slot->saves.flush();
        if (dice_.chance(50)) return;
        story_ += " until it is discarded";
        store_by_timer(*slot);
        reload(slot);
    }

    void store_by_timer(BrowserTab& tab) {
        disk_.catch_up();
        disk_.full_for.reset();
        for (int tick = 0; tick < actions_in_a_visit; ++tick) {
            tab.saves.flush();
            if (disk_.queue.empty() && !tab.saves.has_unsaved_work()) return;
            disk_.catch_up();
        }
        fault_ += " The work is never stored.";
    }

    /// If the tab warns, the user stays and makes space. Otherwise it closes with its requests unanswered.
    void close(BrowserTab& tab) {
        tab.saves.flush();
        if (tab.saves.has_unsaved_work()) store_by_timer(tab);
    }

    void reload(Slot& slot) {
        story_ += " reload";
        close(*slot);
        const Marks before = slot->marks();
        const bool may_differ = !slot->saves.failure().empty() || disk_.full_for;
        const std::string autosave = slot->store.autosave_name();
        slot.reset();
        start(slot, autosave);
        if (!may_differ && slot->marks() != before) fault_ += " A reloaded tab shows another drawing.";
    }

    void reopen(Slot& slot) {
        story_ += "quit and start again";
        close(*slot);
        slot.reset();
        start(slot, SceneStore::working_scene);
    }

    Dice dice_;
    Sabotage sabotage_;
    MemoryDisk disk_;
    std::array<Slot, 2> tabs_;
    unsigned first_number_ = 0;
    std::set<Marks> drawings_;  ///< all that the users have made, and have not agreed to lose
    std::string story_;
    std::string fault_;
};

}  // namespace

TEST_CASE("Whatever two tabs do, no drawing is lost unless the user agreed to that", "[replay]") {
    for (int seed = 0; seed < 90; ++seed) {
        const std::string fault = TwoTabs{seed, Sabotage::none}.play();
        CAPTURE(seed, fault);
        REQUIRE(fault.empty());
    }
}

TEST_CASE("The two tabs lose a drawing if any part of the rule is taken away") {
    using enum Sabotage;
    const Sabotage sabotage = GENERATE(no_copy_on_leaving, no_copy_on_opening, names_collide);
    int seed = 0;
    while (seed < 30 && !mentions(TwoTabs{seed, sabotage}.play(), "is lost")) ++seed;
    CHECK(seed < 30);
}
