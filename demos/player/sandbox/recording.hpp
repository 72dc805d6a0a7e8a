#pragma once

#include <sandglyph/scene.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace player {

using Edit = std::function<void(sandglyph::Scene&)>;

/// A scene's start, and the edits made since, each with its step: enough to play it all again.
/// Copies are cheap, and share what they have in common.
class Recording {
public:
    explicit Recording(const sandglyph::Scene& start) : start_{std::make_shared<sandglyph::Scene>(start)} {}

    /// Applies an edit and records it. If a replay was under way, the rest of it is dropped.
    void add(sandglyph::Scene& scene, Edit edit);
    /// Applies an edit that is to hold from the start of every replay.
    void add_from_start(sandglyph::Scene& scene, const Edit& edit);

    /// Sets the scene back to its start.
    void rewind(sandglyph::Scene& scene);
    /// Applies the recorded edits that are due at the scene's step.
    void catch_up(sandglyph::Scene& scene);

    /// The scene that holds every edit: `scene`, unless a replay has yet to reach some.
    [[nodiscard]] const sandglyph::Scene& complete(const sandglyph::Scene& scene) const {
        return applied_ < recorded_ ? *before_replay_ : scene;
    }

private:
    struct Entry {
        std::uint64_t step;
        Edit edit;
    };

    std::shared_ptr<const sandglyph::Scene> start_;
    std::shared_ptr<const sandglyph::Scene> before_replay_;
    std::shared_ptr<std::vector<Entry>> entries_ = std::make_shared<std::vector<Entry>>();
    std::size_t recorded_ = 0;  ///< how many of the shared entries are this copy's
    std::size_t applied_ = 0;
};

}  // namespace player
