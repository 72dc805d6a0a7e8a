#pragma once

#include "app/sandbox/sandbox_model.hpp"
#include "app/sandbox/scene_store.hpp"

#include <ctime>

namespace sandglyph::app {

/// Keeps what the user makes in the sandbox: the working scene, the named saves, and a copy of each changed scene that
/// is replaced. It tells the user how each went, in the model's notices.
///
/// The stored working scene is overwritten only when it is this window's, has been read, and no copy is still on its
/// way to the store. If one of these cannot be had, the window saves to a name of its own from then on.
class Saves {
public:
    /// Restores the working scene into the model. The date and a number go into the names of copies. The numbers count
    /// up from `first_number`, which should be random, so that two windows never make the same name.
    Saves(SandboxModel& model, SceneStore& store, std::function<std::time_t()> now, unsigned first_number);
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    ~Saves() { model_.make_way = {}; }

    /// Starts on another scene than the restored one, and keeps that without asking.
    void start_with(Recording recording);

    /// Takes the store's replies. Saves the working scene when the editor asks, and every five seconds while it
    /// changes. Returns whether there was a reply.
    bool update(Seconds elapsed);
    /// Saves the working scene now, and waits where the store can.
    void flush();
    /// Why the working scene could not be saved the last time, or empty.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// The named saves, the newest first.
    [[nodiscard]] const std::vector<SceneStore::Entry>& list() const { return list_; }
    /// Lists the store again, since another window may have changed it.
    void refresh();

    /// Saves the scene as `name`. Returns false if there is no name, or the user must first agree to replace a save.
    bool save();
    void open(const std::string& save_name);
    /// Opens a scene or a baked run. Returns false if the user must first agree. Throws Error if it cannot be read.
    bool open_file(std::string_view json, const std::string& file_name);
    /// Deletes a save when it is asked a second time.
    void remove(const std::string& save_name);
    [[nodiscard]] bool asks_to_remove(const std::string& save_name) const;

    std::string name;  ///< under which `save` saves: what the user has typed, or last opened

private:
    using Reply = SceneStore::Reply;
    using OnReply = std::function<void(const Reply&)>;

    void restore();
    bool make_way(std::string& news);
    /// Follows the writing of a copy. If that fails, the stored working scene may be the only one left.
    void await_copy(SceneStore::Request request);
    void use_own_save(const std::string& reason);
    void start_autosave();

    [[nodiscard]] std::string new_name(const std::string& start);
    [[nodiscard]] SceneStore::Request write(const std::string& save_name, const Scene& scene);
    /// Calls `on_reply` now if the store can be waited for, and else in a later `update`.
    void await(SceneStore::Request request, OnReply on_reply);
    bool take_replies(bool wait);

    SandboxModel& model_;
    SceneStore& store_;
    std::function<std::time_t()> now_;
    unsigned next_number_;
    std::vector<SceneStore::Entry> list_;
    std::vector<std::pair<SceneStore::Request, OnReply>> pending_;
    int pending_copies_ = 0;
    std::string copy_name_;  ///< kept until a copy is written, so that a question that quotes it can be asked again
    std::string autosave_name_ = SceneStore::working_scene;
    std::optional<std::uint64_t> saved_revision_;
    Seconds since_autosave_{};
    std::string failure_;
    std::string reported_failure_;
};

}  // namespace sandglyph::app
