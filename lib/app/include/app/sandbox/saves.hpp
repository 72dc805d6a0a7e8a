#pragma once

#include "app/sandbox/sandbox_model.hpp"
#include "app/sandbox/scene_store.hpp"

#include <ctime>
#include <deque>
#include <map>

namespace sandglyph::app {

/// Keeps what the user makes in the sandbox, and tells them how that went, in the model's notices.
///
/// Nothing that the user has made is dropped without a copy, unless they agree. Three rules see to that:
/// - A scene that leaves the screen passes through `keep`, which copies it unless a save holds it at that moment.
/// - A copy waits in memory until the store has taken it. Until then the autosave, which holds the same scene, stays.
/// - A write replaces only this window's own autosave, or a save that the user has agreed to replace.
class Saves {
public:
    /// Restores the autosave into the model. The date and a number go into the names of copies. The numbers count up
    /// from `first_number`, which should be random, so that two windows never make the same name.
    Saves(SandboxModel& model, SceneStore& store, std::function<std::time_t()> now, unsigned first_number);
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    ~Saves();

    /// Starts on another scene than the restored one, and keeps that without asking.
    void start_with(Recording recording);

    /// Takes the store's replies. Writes what is not stored yet when the editor asks, and else every five seconds.
    /// Returns whether there was a reply.
    bool update(Seconds elapsed);
    /// Writes what is not stored yet, and waits where the store can.
    void flush();
    /// Why the last copy or autosave could not be written, or empty.
    [[nodiscard]] const std::string& failure() const { return failure_; }
    /// Whether to close now would lose some of the user's work, even after a `flush`.
    [[nodiscard]] bool has_unsaved_work() const;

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
    using Version = Editor::Version;
    using Work = Editor::Work;

    struct Copy {
        std::string name;
        Version version;
        std::function<SceneStore::Contents()> make;
        bool is_on_its_way = false;
    };

    void restore();
    /// Starts to copy a scene that leaves the screen, if it needs that. Returns the news for the user, or else "".
    std::string keep(const Work& work);
    [[nodiscard]] bool needs_copy(const Work& work) const;
    void forget_holder(const std::string& save_name);
    bool make_way(std::string& news);

    /// Writes the copies that wait, and then the autosave.
    void write_backlog();
    void write_copy(Copy& copy);
    void start_autosave();
    void move_autosave(const std::string& reason);
    /// Notes that the autosave may not hold the scene.
    void forget_autosave();

    [[nodiscard]] std::string new_name(const std::string& start);
    /// Calls `on_reply` now if the store can be waited for, and else in a later `update`. The list is fresh by then.
    void await(SceneStore::Request request, OnReply on_reply);
    bool take_replies(bool wait);

    SandboxModel& model_;
    SceneStore& store_;
    std::function<std::time_t()> now_;
    unsigned next_number_;
    std::vector<SceneStore::Entry> list_;
    std::vector<std::pair<SceneStore::Request, OnReply>> pending_;
    std::map<Version, SceneStore::Entry> holders_;  ///< the save that holds each version, unless that has changed since
    std::deque<Copy> copies_;                       ///< those that the store has not taken yet
    std::optional<std::uint64_t> saved_revision_;   ///< the last that was sent to the autosave
    std::optional<Version> autosaved_;              ///< what the autosave is known to hold
    Seconds since_attempt_{};
    std::string failure_;
    std::string reported_failure_;
    std::string loss_question_;  ///< the last one asked, which may quote the name of a copy
};

}  // namespace sandglyph::app
