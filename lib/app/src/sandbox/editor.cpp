#include "app/sandbox/editor.hpp"

#include "app/sandbox/rescale.hpp"
#include "base/units.hpp"

#include <algorithm>

namespace sandglyph::app {

Editor::Editor(Scene scene) : scene_{std::move(scene)}, recording_{scene_} {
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
    past_.push_back({scene(), recording_, modified_});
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
    recording_.add(scene_, std::move(edit));
    modified_ = true;
    ++revision_;
}

void Editor::act(Edit edit) {
    begin_action();
    apply(std::move(edit));
    end_action();
}

void Editor::restart(Recording recording) {
    recording_ = std::move(recording);
    keyframes_ = Keyframes{};
    scene_ = recording_.begin();
    ++revision_;
}

void Editor::load(Recording recording) {
    begin_action();
    restart(std::move(recording));
    modified_ = false;
    follow_rules();
    end_action();
}

void Editor::clear() {
    load(blank_like(scene(), scene().size(), scene().depth()));
}

void Editor::replay() {
    begin_action();
    recording_.replay(scene_);
    end_action();
}

void Editor::set_seed(std::uint64_t seed) {
    begin_action();
    recording_.add(
        scene_, [seed](Scene& scene) { scene.set_seed(seed); }, true);
    modified_ = true;
    end_action();
}

void Editor::restore(History& from, History& to) {
    if (from.empty()) return;
    std::swap(from.back().scene, scene_);
    std::swap(from.back().recording, recording_);
    std::swap(from.back().modified, modified_);
    to.push_back(std::move(from.back()));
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
    scrubbing_to_ = std::min(step, recording_.length());
    update({});
}

void Editor::update(Seconds elapsed, const std::function<void()>& on_step) {
    if (scrubbing_to_) {
        if (keyframes_.seek(recording_, scene_, *scrubbing_to_)) scrubbing_to_.reset();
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
    recording_.step(scene_);
    keyframes_.record(recording_, scene());
    ++revision_;
}

}  // namespace sandglyph::app
