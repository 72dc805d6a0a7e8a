#pragma once

#include "app/sandbox/scene_store.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

#include <deque>
#include <map>
#include <memory>
#include <utility>

namespace test {

/// What all the windows share. It answers at once, as a disk that is waited for does. With `is_slow` it answers in
/// order and later, as a browser does.
struct MemoryDisk {
    void answer_one() {
        if (queue.empty()) return;
        queue.front()();
        queue.pop_front();
    }

    void catch_up() {
        while (!queue.empty()) answer_one();
    }

    [[nodiscard]] Rows rows(const std::string& name) const { return rows_of(scene_from_json(scenes.at(name))); }

    std::map<std::string, std::string> scenes;
    std::map<std::string, int> times;
    std::map<std::string, const void*> owners;  ///< of each autosave
    std::deque<std::function<void()>> queue;
    int writes = 0;
    bool is_slow = false;
    bool has_locks = true;                ///< Without them, the newest window takes an autosave over.
    std::optional<std::string> full_for;  ///< the start of the names that cannot be written
    std::string read_failure;
};

/// One window's way to a MemoryDisk.
class MemoryStore final : public app::SceneStore {
public:
    explicit MemoryStore(MemoryDisk& disk, std::string autosave = working_scene)
        : disk_{disk}, autosave_{std::move(autosave)} {
        disk_.catch_up();
        if (!disk_.has_locks || disk_.owners[autosave_] == nullptr) disk_.owners[autosave_] = this;
    }

    ~MemoryStore() override {
        std::erase_if(disk_.owners, [&](const auto& owner) { return owner.second == this; });
    }

    [[nodiscard]] std::string autosave_name() const override { return autosave_; }
    [[nodiscard]] bool owns_autosave() const override { return disk_.owners[autosave_] == this; }

    void move_autosave(const std::string& name) override {
        autosave_ = name;
        disk_.owners[name] = this;
    }

    [[nodiscard]] std::vector<Entry> list() const override {
        std::vector<Entry> entries;
        for (const auto& [name, json] : disk_.scenes) {
            if (!name.empty()) entries.push_back({name, disk_.times.at(name)});
        }
        return entries;
    }

    Request read(const std::string& name) override {
        const bool is_first = !std::exchange(has_read_, true);
        Request request = start([&disk = disk_, name] {
            const auto found = disk.scenes.find(name);
            return Reply{.failure = disk.read_failure,
                         .json = found != disk.scenes.end() ? std::optional{found->second} : std::nullopt};
        });
        if (is_first) disk_.catch_up();
        return request;
    }

    Request write(const std::string& name, std::function<Contents()> make, IfTaken if_taken) override {
        return start([&disk = disk_, name, make, if_taken] {
            if (disk.full_for && name.starts_with(*disk.full_for))
                return Reply{.failure = "no space for '" + name + "'"};
            if (if_taken == IfTaken::fail && disk.scenes.contains(name)) return Reply{.failure = "taken"};
            disk.scenes[name] = make().json;
            disk.times[name] = ++disk.writes;
            return Reply{.time = disk.writes};
        });
    }

    Request remove(const std::string& name) override {
        return start([&disk = disk_, name] {
            disk.scenes.erase(name);
            return Reply{};
        });
    }

private:
    Request start(const std::function<Reply()>& work) {
        const auto reply = std::make_shared<Reply>(Reply{.done = false});
        disk_.queue.emplace_back([=] { *reply = work(); });
        if (!disk_.is_slow) disk_.catch_up();
        return [reply](bool /*wait*/) { return *reply; };
    }

    MemoryDisk& disk_;
    std::string autosave_;
    bool has_read_ = false;
};

}  // namespace test
