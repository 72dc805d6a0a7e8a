#pragma once

#include "playback/shape_preparer.hpp"
#include "playback/text_changer.hpp"
#include "simulation/script.hpp"

#include <array>
#include <optional>
#include <span>

namespace sandglyph::detail {

/// How many ticks each phase of a transition lasts, in their order; 0 past the last.
using Timing = std::array<Tick, Transition::max_phases>;

/// Takes an Effect's sand through the five phases, from shape to shape, a tick at a time. A copy is a snapshot.
///
/// On the film it plays one transition, all of which is planned ahead. The host's calls are events, after the first of
/// which it plans as it goes. It still follows the script, unless the host has ordered it to crumble or reform.
/// phase_machine.cpp has the phases, and phase_machine_events.cpp the events.
class PhaseMachine {
public:
    /// An order to build a shape, from the script or the host.
    struct Reform {
        std::size_t shape = 0;
        float fraction = 1;
        bool hurried = false;  ///< whether it is a loading screen's

        friend bool operator==(Reform, Reform) = default;
    };

    /// Where the machine is in the script, and what it has been ordered.
    struct Position {
        std::size_t shape = 0;  ///< the one that stands, crumbles or is being built
        std::size_t next_shape = 0;
        bool follows_script = true;
        bool must_reform = false;        ///< whether the pile is to re-form, whatever the script and the host say
        std::optional<Reform> reform{};  ///< the last, until the sand crumbles
        float crumbled_from = 1;         ///< the fraction that stood when the host last had it crumble
    };

    /// How far touched sand has got, in terms that hold on another canvas.
    struct Progress {
        Position position;
        Phase phase = Phase::formed;
        Tick ticks_in_phase = 0;
        float standing = 1;  ///< the fraction of the shape that stands
    };

    /// Starts at a transition of the film. The preparer must be that of the transition.
    PhaseMachine(const Script& script, Transition transition, ShapePreparer& preparer);
    /// Starts empty and off the film, for `change_text`. The set's one shape is a typical text.
    explicit PhaseMachine(const SharedShapes& shapes);

    /// Plays one tick.
    void step();

    // The calls from here to `timing` are for a machine that is on the film.

    /// Goes to the start of another transition, and keeps its memory. The shapes must have no styles.
    void open(Transition transition, ShapePreparer& preparer);
    /// The script must have the same transitions.
    void set_script(const Script& script) { script_ = script; }
    /// Goes back to tick 0.
    void restart();
    [[nodiscard]] Tick tick() const { return tick_; }
    /// How many phases of the transition are over.
    [[nodiscard]] int phase_index() const { return phase_index_; }
    [[nodiscard]] bool phase_is_over() const { return script_.phase_is_over(sand_); }
    [[nodiscard]] bool transition_is_over() const { return phase_index_ + 1 == transition_.phases && phase_is_over(); }
    /// Whether this tick has made the shape whole for the last hold of a reveal. The film ends a tick after the last
    /// that it plays, so this one counts as that hold's first.
    [[nodiscard]] bool starts_last_hold() const;
    /// How long a fall takes is known only by playing it, so until then there is no timing.
    [[nodiscard]] std::optional<Timing> timing() const;

    /// Must come before the first event. `pace` is how many ticks will be played in a second.
    void leave_film(double pace);
    /// Does a little of the planning for the shape that is wanted next. Off the film, it is to be called every frame.
    void plan_ahead();

    // The events. Most mean what Effect's calls of the same names do.
    void crumble();
    void reform(float fraction, bool hurried);
    /// Lays the shape in a pile at once.
    void collapse();
    void become(SharedShapes shapes);
    /// Takes as many shapes with other options. If the present one has other cells there, the sand flies into those.
    void restyle(SharedShapes shapes);
    void apply_impulse(const Impulse& impulse);
    void set_obstacles(std::span<const Rect> areas);
    /// The machine must have been made for this.
    void change_text(TextChange change, Seconds now);
    /// Plays up to another machine's progress, from the start of the hold of that machine's shape.
    void resume(const Progress& progress);

    [[nodiscard]] bool is_on_film() const { return !pace_; }
    [[nodiscard]] bool changes_text() const { return text_.has_value(); }
    [[nodiscard]] const std::optional<Stencil>& shown_text() const { return text_.value().shown(); }
    /// Whether the last order was a loading screen's progress.
    [[nodiscard]] bool is_loading() const { return at_.reform && at_.reform->hurried; }
    /// A loading screen keeps up however slowly the film plays.
    [[nodiscard]] double pace() const { return is_loading() ? ticks_per_second : pace_.value(); }
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] bool finished() const;
    /// Whether the script has come to its end.
    [[nodiscard]] bool ended() const { return ended_; }
    /// Whether the sand of one shape is flying into another.
    [[nodiscard]] bool is_arriving() const { return is_arriving_; }
    /// Whether the last tick made a loop's first shape whole again.
    [[nodiscard]] bool came_round() const { return came_round_; }
    /// About how long the script will take to end its cycle, if it is being followed and that is within `limit`.
    [[nodiscard]] std::optional<Seconds> time_left(Seconds limit) const;
    /// While this is false, a step changes nothing but the time.
    [[nodiscard]] bool moving() const { return sand_.moving() || settling_ || drains(); }
    [[nodiscard]] std::size_t shape() const { return at_.shape; }
    /// How far a moving camera should be from facing the shape, from 0 to 1.
    /// After a touch it is exactly 0 or 1, and the playhead eases the camera toward that.
    [[nodiscard]] float swing(float tick_fraction) const;
    /// Where the shape stands when it is whole.
    [[nodiscard]] Rect shape_bounds() const;
    [[nodiscard]] const SharedShapes& shapes() const { return shapes_; }
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const SandSimulation& sand() const { return sand_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }

    void mark_drawn();
    void mark_all_changed() { sand_.mark_all_changed(); }

private:
    [[nodiscard]] bool drains() const { return text_ && text_->drains() && pile_.count() > 0; }
    void end_phase();
    void end_hold();
    void leave_shape();
    void arrive_at(std::size_t shape);
    [[nodiscard]] bool has_ended() const;
    [[nodiscard]] bool morphs_next() const { return at_.next_shape != at_.shape && script_.morphs_from(at_.shape); }
    /// Whether a blow to the shape is mended. One that is about to dissolve for good is left as it is.
    [[nodiscard]] bool heals() const;

    /// Starts a reform now, or as soon as its shape is prepared.
    void order(Reform reform);
    void start_reform();
    /// Gives the simulation the flights to a shape, if they are ready or quick to plan. Returns whether it has them.
    bool take_flights(std::size_t shape, bool morphs);
    ShapePreparer& preparer_for(std::size_t shape, bool morphs);
    void restyle_if_prepared();
    [[nodiscard]] bool plans_slowly() const;

    /// Makes the sand ready for an event. Returns false if there is no shape to act on, as when a changing text is
    /// blank.
    bool touch();
    /// Does the same for an event that cuts a morph short.
    bool interrupt();
    /// Has the sand move by the options of the present shape.
    void apply_style();
    [[nodiscard]] Pile::Drop drop_into_air();

    SharedShapes shapes_;
    Script script_;
    SandSimulation sand_;
    Pile pile_;
    Position at_;
    /// The shape that the simulation has flights to. It is unset while what stands is none of `shapes_`.
    std::optional<std::size_t> prepared_shape_;
    std::size_t styled_shape_;  ///< the shape whose options the sand moves by
    bool ended_ = false;
    bool completes_cycle_ = false;  ///< whether the reform that is under way is a loop's last
    bool is_arriving_ = false;      ///< whether that reform builds another shape than the one that crumbled
    bool came_round_ = false;
    bool settling_ = true;  ///< whether the pile may still move

    // On the film.
    Transition transition_;
    SharedPlan first_plan_;
    Tick tick_ = 0;
    int phase_index_ = 0;  ///< negative while a transition that starts on a pile is making that pile
    Tick release_ticks_ = 0;
    Tick fall_ticks_ = 0;
    Tick reform_ticks_ = 0;

    // Off the film.
    std::optional<double> pace_;
    SharedShapes planned_from_;  ///< the set by whose options the shape was planned
    std::optional<ShapePreparer> preparer_;
    std::optional<Tick> reform_wait_;  ///< for how long `at_.reform` has waited, while its shape is being prepared
    std::optional<TextChanger> text_;
};

}  // namespace sandglyph::detail
