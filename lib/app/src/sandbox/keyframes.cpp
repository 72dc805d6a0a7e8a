#include "app/sandbox/keyframes.hpp"

#include "scene/internals.hpp"

#include <algorithm>
#include <iterator>

namespace sandglyph::app {

std::size_t bytes_of(const Scene& scene) {
    const detail::World& world = detail::SceneInternals::world(scene);
    const std::size_t cells = world.cells().values().size();
    // A cell takes a byte, and its activity an eighth. The lab adds ages, nature adds materials and heat, a picture
    // adds colours, and a living word adds its wind too.
    const std::size_t eighths = 9 + (scene.rules() == Rules::lab ? 8U : 0U) + (world.pack().is_wide() ? 24U : 0U) +
                                (world.carries_colours() ? 32U : 0U) + (scene.word_phase() ? 128U : 0U);
    return cells / 8 * eighths + detail::SceneInternals::physics(scene).projectiles.all().size_bytes() + 4096;
}

void Keyframes::record(const Recording& recording, const Scene& scene) {
    const std::uint64_t step = recording.step_of(scene);
    if (step % spacing_ != 0) return;
    if (const auto old = kept_.find(step); old != kept_.end()) {
        if (recording.passes_through(old->second.bookmark)) return;
        bytes_ -= bytes_of(old->second.scene);
        kept_.erase(old);
    }
    for (; bytes_ + bytes_of(scene) > budget_; spacing_ *= 2) {
        if (kept_.empty()) return;
        std::erase_if(kept_, [&](const auto& entry) {
            const bool goes = entry.first % (2 * spacing_) != 0;
            bytes_ -= goes ? bytes_of(entry.second.scene) : 0;
            return goes;
        });
    }
    if (step % spacing_ != 0) return;
    kept_.emplace(step, Keyframe{scene, recording.bookmark(scene)});
    bytes_ += bytes_of(scene);
}

bool Keyframes::seek(Recording& recording, Scene& scene, std::uint64_t step) {
    const auto nearest =
        std::find_if(std::make_reverse_iterator(kept_.upper_bound(step)), kept_.rend(),
                     [&](const auto& entry) { return recording.passes_through(entry.second.bookmark); });
    const bool back = step < recording.step_of(scene);
    if (back) recording.remember_latest(scene);
    if (nearest != kept_.rend() && (back || nearest->first > recording.step_of(scene))) {
        scene = nearest->second.scene;
        recording.resume(nearest->second.bookmark, scene);
    } else if (back) {
        scene = recording.begin();
    }
    constexpr std::size_t max_bytes_stepped = std::size_t{32} << 20U;
    for (std::size_t bytes = 0; recording.step_of(scene) < step; bytes += bytes_of(scene)) {
        if (bytes > max_bytes_stepped) return false;
        recording.step(scene);
        record(recording, scene);
    }
    return true;
}

}  // namespace sandglyph::app
