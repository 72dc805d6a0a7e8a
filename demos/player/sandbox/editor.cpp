#include "sandbox/editor.hpp"

#include "base/rects.hpp"

namespace player {

using sandglyph::Scene;

Editor::Editor(Scene scene) : sandbox_{std::move(scene)}, recording_{sandbox_.scene()} {}

void Editor::begin_action() {
    constexpr std::size_t most_snapshots = 200;
    constexpr std::size_t most_cells = std::size_t{256} << 20U;  // a byte each
    past_.push_back({scene(), recording_});
    future_.clear();
    ++action_number_;
    ++revision_;

    std::size_t cells = 0;
    std::size_t kept = 0;
    for (auto newer = past_.rbegin(); newer != past_.rend() && kept < most_snapshots; ++newer, ++kept) {
        cells += sandglyph::detail::area_of(sandglyph::detail::rect_of(newer->scene.size()));
        if (cells > most_cells) break;
    }
    while (past_.size() > kept) past_.pop_front();
}

void Editor::apply(Edit edit) {
    recording_.add(sandbox_.scene(), std::move(edit));
    ++revision_;
}

void Editor::act(Edit edit) {
    begin_action();
    apply(std::move(edit));
    end_action();
}

void Editor::load(Scene scene) {
    begin_action();
    recording_ = Recording{scene};
    sandbox_.scene() = std::move(scene);
    end_action();
}

void Editor::clear() {
    Scene blank{scene().size(), scene().seed()};
    blank.set_edges(scene().edges());
    load(std::move(blank));
}

void Editor::replay() {
    begin_action();
    recording_.rewind(sandbox_.scene());
    end_action();
}

void Editor::set_seed(std::uint64_t seed) {
    begin_action();
    recording_.add_from_start(sandbox_.scene(), [seed](Scene& scene) { scene.set_seed(seed); });
    end_action();
}

void Editor::travel(History& from, History& to) {
    if (from.empty()) return;
    std::swap(from.back().scene, sandbox_.scene());
    std::swap(from.back().recording, recording_);
    to.push_back(std::move(from.back()));
    from.pop_back();
    ++action_number_;
    ++revision_;
    wants_save_ = true;
}

void Editor::set_running(bool running) {
    if (std::exchange(running_, running) && !running) wants_save_ = true;
}

void Editor::step() {
    running_ = false;
    sandbox_.scene().step();
    after_step();
    wants_save_ = true;
}

void Editor::update(sf::Time elapsed) {
    if (!running_) return;
    sandbox_.set_steps_per_second(speed_.steps_per_second * (speed_.doubled ? 2 : 1));
    sandbox_.update(elapsed, [this] { after_step(); });
}

void Editor::after_step() {
    recording_.catch_up(sandbox_.scene());
    ++revision_;
}

}  // namespace player
