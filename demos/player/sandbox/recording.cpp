#include "sandbox/recording.hpp"

namespace player {

using sandglyph::Scene;

void Recording::add(Scene& scene, Edit edit) {
    edit(scene);
    if (applied_ != entries_->size()) {
        entries_ = std::make_shared<std::vector<Entry>>(entries_->begin(),
                                                        entries_->begin() + static_cast<std::ptrdiff_t>(applied_));
    }
    entries_->push_back({scene.step_number(), std::move(edit)});
    recorded_ = ++applied_;
}

void Recording::add_from_start(Scene& scene, const Edit& edit) {
    auto start = std::make_shared<Scene>(*start_);
    edit(*start);
    edit(scene);
    start_ = std::move(start);
}

void Recording::rewind(Scene& scene) {
    before_replay_ = std::make_shared<Scene>(complete(scene));
    scene = *start_;
    applied_ = 0;
    catch_up(scene);
}

void Recording::catch_up(Scene& scene) {
    while (applied_ < recorded_ && (*entries_)[applied_].step == scene.step_number())
        (*entries_)[applied_++].edit(scene);
}

}  // namespace player
