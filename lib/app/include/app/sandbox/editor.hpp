#pragma once

#include "app/sandbox/keyframes.hpp"

#include <sandglyph/sandbox.hpp>

#include <cstdint>
#include <deque>
#include <utility>

namespace sandglyph::player {

/// The working scene, with its clock and its history. It knows nothing of windows or files.
class Editor {
public:
    struct Speed {
        static constexpr int fastest = 120;
        static constexpr int most_steps = 8;
        int frames_per_second = 60;  ///< It goes back to the rules' own whenever they change.
        int steps_per_frame = 1;
    };

    explicit Editor(Scene scene);

    [[nodiscard]] const Scene& scene() const { return sandbox_.scene(); }
    /// What to save: the same, but in a replay that has edits still to come, the scene from before it.
    [[nodiscard]] const Scene& scene_to_keep() const { return recording_.with_all_edits(scene()); }
    /// For placing and drawing. Edits go through this class.
    [[nodiscard]] Sandbox& drawable() { return sandbox_; }

    /// Starts one step of undo, which lasts until the next.
    void begin_action();
    /// Edits as part of the current action.
    void apply(Edit edit);
    void end_action() { wants_save_ = true; }
    /// Differs after each `begin_action`, undo and redo.
    [[nodiscard]] std::uint64_t action_number() const { return action_number_; }
    /// One whole action.
    void act(Edit edit);

    /// Each of these can be undone.
    void load(Recording recording);
    void load(Scene scene) { load(Recording{std::move(scene)}); }
    void clear();
    void replay();
    void set_seed(std::uint64_t seed);

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { restore(past_, future_); }
    void redo() { restore(future_, past_); }

    [[nodiscard]] bool running() const { return running_; }
    void set_running(bool running);
    /// Pauses, and takes one step.
    void step();
    /// Pauses, and goes to a step that has been played, which may take some updates. An edit there drops those after
    /// it.
    void scrub(std::uint64_t step);
    [[nodiscard]] const Recording& recording() const { return recording_; }
    void update(sf::Time elapsed);
    [[nodiscard]] Speed& speed() { return speed_; }

    /// Differs whenever the scene may.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Whether there has been a pause, a step, a load or the end of an action since the last call.
    [[nodiscard]] bool take_save_request() { return std::exchange(wants_save_, false); }

private:
    struct Snapshot {
        Scene scene;
        Recording recording;
    };
    using History = std::deque<Snapshot>;

    void restore(History& from, History& to);
    void after_step();
    void follow_rules();

    Sandbox sandbox_;
    Recording recording_;
    Keyframes keyframes_;
    History past_;
    History future_;
    Speed speed_;
    std::optional<Rules> rules_of_speed_;
    std::optional<std::uint64_t> scrubbing_to_;
    bool running_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t action_number_ = 0;
    bool wants_save_ = false;
};

}  // namespace sandglyph::player
