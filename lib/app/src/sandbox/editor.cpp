#include "app/sandbox/editor.hpp"

#include "app/sandbox/rescale.hpp"
#include "base/units.hpp"

#include <algorithm>

namespace sandglyph::app {

Editor::Editor(Scene scene, JsonComments comments) : now_{scene, Recording{std::move(scene), std::move(comments)}} {
    follow_rules();
}

void Editor::follow_rules() {
    if (rules_of_speed_ == scene().rules()) return;
    rules_of_speed_ = scene().rules();
    speed_.frames_per_second = describe(scene().rules()).steps_per_second;
}

void Editor::begin_action() {
    constexpr std::size_t max_snapshots = 200;
    constexpr std::size_t max_bytes = std::size_t{256} << 20U;
    past_.push_back(now_);
    future_.clear();
    scrubbing_to_.reset();
    ++action_number_;
    ++revision_;

    std::size_t bytes = 0;
    std::size_t kept = 0;
    for (auto newer = past_.rbegin(); newer != past_.rend() && kept < max_snapshots; ++newer, ++kept) {
        bytes += bytes_of(newer->scene);
        if (bytes > max_bytes && kept > 0) break;
    }
    while (past_.size() > kept) past_.pop_front();
}

void Editor::apply(Edit edit) {
    record(std::move(edit), false);
}

void Editor::record(Edit edit, bool from_start) {
    if (now_.recording.has_edits_to_come()) leave(now_);
    now_.recording.add(now_.scene, std::move(edit), from_start);
    start_version();
    ++revision_;
}

void Editor::leave(const State& state) const {
    if (on_leave) on_leave(state.work());
}

void Editor::act(Edit edit) {
    begin_action();
    apply(std::move(edit));
    end_action();
}

void Editor::restart(Recording recording) {
    now_.recording = std::move(recording);
    keyframes_ = Keyframes{};
    now_.scene = now_.recording.begin();
    ++revision_;
}

void Editor::load(Recording recording, Version version) {
    begin_action();
    restart(std::move(recording));
    now_.version = version;
    now_.load_number = action_number_;
    follow_rules();
    end_action();
}

void Editor::clear() {
    Scene blank = blank_like(scene(), scene().size(), scene().depth());
    // No control shows a living word's options, so those of the old scene must not linger.
    blank.set_word_options(Scene{}.word_options());
    load(std::move(blank));
}

void Editor::replay() {
    begin_action();
    now_.recording.replay(now_.scene);
    end_action();
}

void Editor::set_seed(std::uint64_t seed) {
    begin_action();
    record([seed](Scene& scene) { scene.set_seed(seed); }, true);
    end_action();
}

void Editor::undo() {
    // To take back a stroke or two is to reject them. To go further back may be only to look.
    constexpr std::size_t max_rejected = 2;
    if (can_undo() && future_.size() == max_rejected) leave(future_.front());
    restore(past_, future_);
}

void Editor::restore(History& from, History& to) {
    if (from.empty()) return;
    if (from.back().load_number != now_.load_number) leave(now_);
    to.push_back(std::move(now_));
    now_ = std::move(from.back());
    from.pop_back();
    scrubbing_to_.reset();
    follow_rules();
    ++action_number_;
    ++revision_;
    wants_save_ = true;
}

void Editor::set_running(bool running) {
    scrubbing_to_.reset();
    if (running_ && !running) wants_save_ = true;
    running_ = running;
}

void Editor::step() {
    set_running(false);
    take_step();
    wants_save_ = true;
}

void Editor::scrub(std::uint64_t step) {
    set_running(false);
    scrubbing_to_ = std::min(step, now_.recording.length());
    update({});
}

void Editor::update(Seconds elapsed, const std::function<void()>& on_step) {
    if (scrubbing_to_) {
        if (keyframes_.seek(now_.recording, now_.scene, *scrubbing_to_)) scrubbing_to_.reset();
        ++revision_;
    }
    if (!running_) return;
    const int rate = speed_.frames_per_second * speed_.steps_per_frame;
    for (int left = detail::steps_due(elapsed, rate, steps_owed_); left > 0; --left) {
        take_step();
        if (on_step) on_step();
    }
}

void Editor::take_step() {
    now_.recording.step(now_.scene);
    keyframes_.record(now_.recording, scene());
    ++revision_;
}

}  // namespace sandglyph::app
