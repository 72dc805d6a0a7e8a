#pragma once

#include "app/sandbox/keyframes.hpp"

#include <sandglyph/scene.hpp>

#include <cstdint>
#include <deque>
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

    explicit Editor(Scene scene);

    [[nodiscard]] const Scene& scene() const { return now_.scene; }
    /// Returns the scene to save. That is `scene()`, except in a replay that has edits still to come, where it is the
    /// scene as it was before the replay.
    [[nodiscard]] const Scene& scene_to_keep() const { return now_.recording.with_all_edits(scene()); }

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
    void load(Recording recording);
    void load(Scene scene) { load(Recording{std::move(scene)}); }
    void clear();
    void replay();
    void set_seed(std::uint64_t seed);

    /// Whether the scene has edits that have not been kept under a name. A load starts with none.
    [[nodiscard]] bool modified() const { return now_.modified; }
    void set_modified(bool modified) { now_.modified = modified; }

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { restore(past_, future_); }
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
        bool modified = false;
    };
    using History = std::deque<State>;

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
    std::uint64_t revision_ = 0;
    std::uint64_t action_number_ = 0;
    bool wants_save_ = false;
};

}  // namespace sandglyph::app
