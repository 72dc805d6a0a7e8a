#pragma once

#include "app/sandbox/keyframes.hpp"

#include <sandglyph/scene.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <utility>

namespace sandglyph::app {

/// The working scene, with its clock and its history. It knows nothing of windows or files.
class Editor {
public:
    struct Speed {
        static constexpr int fastest = 120;
        static constexpr int max_steps = 8;
        int frames_per_second = 60;  ///< goes back to the rules' own rate whenever the rules change
        int steps_per_frame = 1;
    };

    /// Stands for what the user has made of a scene. Each edit makes a new version, and playing makes none.
    using Version = std::uint64_t;
    /// The version of a scene that holds nothing of the user's, such as an example.
    static constexpr Version untouched = 0;

    /// What a save is to hold. It is valid until the editor changes.
    struct Work {
        const Scene& scene;
        const JsonComments& comments;
        Version version;
    };

    explicit Editor(Scene scene, JsonComments comments = {});

    [[nodiscard]] const Scene& scene() const { return now_.scene; }
    /// Returns the scene to save. That is `scene()`, except in a replay that has edits still to come, where it is the
    /// scene as it was before the replay.
    [[nodiscard]] const Scene& scene_to_keep() const { return work().scene; }
    [[nodiscard]] Work work() const { return now_.work(); }

    /// Starts one step of undo, which lasts until the next call.
    void begin_action();
    /// Makes an edit as part of the current action.
    void apply(Edit edit);
    void end_action() { wants_save_ = true; }
    /// This number changes with each `begin_action`, undo and redo.
    [[nodiscard]] std::uint64_t action_number() const { return action_number_; }
    /// Makes an edit that is a step of undo by itself.
    void act(Edit edit);

    /// Starts again on another recording, which is no step of undo.
    void restart(Recording recording);
    // Loading, clearing, replaying and setting the seed can each be undone.
    void load(Recording recording, Version version = untouched);
    void load(Scene scene) { load(Recording{std::move(scene)}); }
    void clear();
    void replay();
    void set_seed(std::uint64_t seed);

    [[nodiscard]] Version version() const { return now_.version; }
    /// Counts the scene as the user's own work, as an edit does.
    void start_version() { now_.version = ++last_version_; }
    /// Is given a scene that the editor leaves behind: the end of a timeline that an edit cuts short, the last of many
    /// edits that are undone, or a scene that an undo or a redo replaces with another. A load does not call it.
    std::function<void(const Work&)> on_leave;

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo() { restore(future_, past_); }

    [[nodiscard]] bool running() const { return running_; }
    void set_running(bool running);
    /// Pauses, and takes one step.
    void step();
    /// Pauses, and goes to a step that has been played, which may take several updates. An edit that is made there
    /// drops the later steps.
    void scrub(std::uint64_t step);
    [[nodiscard]] const Recording& recording() const { return now_.recording; }
    /// Takes the steps that are due, and calls `on_step` after each, or goes on with a scrub.
    void update(Seconds elapsed, const std::function<void()>& on_step = {});
    [[nodiscard]] Speed& speed() { return speed_; }

    /// This number changes whenever the scene may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Returns whether there has been a pause, a step, a load or the end of an action since the last call.
    [[nodiscard]] bool take_save_request() { return std::exchange(wants_save_, false); }

private:
    /// What an undo brings back.
    struct State {
        Scene scene;
        Recording recording;
        Version version = untouched;
        std::uint64_t load_number = 0;  ///< is the same for all states that come from one load

        [[nodiscard]] Work work() const { return {recording.with_all_edits(scene), recording.comments, version}; }
    };
    using History = std::deque<State>;

    void record(Edit edit, bool from_start);
    void leave(const State& state) const;
    void restore(History& from, History& to);
    void take_step();
    void follow_rules();

    State now_;
    Keyframes keyframes_;
    History past_;
    History future_;
    Speed speed_;
    std::optional<Rules> rules_of_speed_;
    std::optional<std::uint64_t> scrubbing_to_;
    double steps_owed_ = 0;
    bool running_ = false;
    Version last_version_ = untouched;
    std::uint64_t revision_ = 0;
    std::uint64_t action_number_ = 0;
    bool wants_save_ = false;
};

}  // namespace sandglyph::app
