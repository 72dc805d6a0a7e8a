#pragma once

#include "scene/run.hpp"

#include <sandglyph/scene.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace sandglyph::player {

using Edit = std::function<void(Scene&)>;

/// A scene's start, and the edits made since, each with its step: enough to play it all again. Steps are counted from
/// the start. Copies are cheap, and share what they have in common, so they are for one thread.
class Recording {
public:
    /// Tells how far the edits had got, and which they were.
    struct Bookmark {
        std::uint64_t step = 0;
        std::size_t applied = 0;
        std::weak_ptr<const void> start;
        std::weak_ptr<const void> last_edit;
    };

    explicit Recording(Scene start) : start_{std::make_shared<Scene>(std::move(start))} {}
    explicit Recording(detail::Run run);

    [[nodiscard]] std::uint64_t step_of(const Scene& scene) const {
        return scene.step_number() - start_->step_number();
    }
    /// The furthest step that has been played.
    [[nodiscard]] std::uint64_t length() const { return length_; }

    /// Applies an edit and records it. Whatever had been played after this step is dropped.
    /// One that is `from_start` holds from the start, after the next `replay`.
    void add(Scene& scene, Edit edit, bool from_start = false);
    /// Takes a step, and applies the recorded edits that are then due.
    void step(Scene& scene);
    /// The second half of that.
    void catch_up(Scene& scene);

    /// The scene at step 0, from which this recording then goes on.
    [[nodiscard]] Scene begin();
    /// Before going back from a scene.
    void remember_latest(const Scene& scene);
    /// Both, and makes the lasting edits part of the start.
    void replay(Scene& scene);

    [[nodiscard]] Bookmark bookmark(const Scene& scene) const;
    /// Whether playing this recording passes through that moment.
    [[nodiscard]] bool passes_through(const Bookmark& bookmark) const;
    /// Goes on from the scene as it was at a bookmark that it passes.
    void resume(const Bookmark& bookmark, Scene& scene);

    /// The scene that holds every edit: `scene`, unless it has gone back before some.
    [[nodiscard]] const Scene& with_all_edits(const Scene& scene) const {
        return applied_ < recorded_ && latest_ ? *latest_ : scene;
    }
    /// What is still to come after `scene`, as a recording that another thread may have.
    [[nodiscard]] Recording remainder_after(const Scene& scene) const;
    /// The same from the start.
    [[nodiscard]] Recording independent_copy() const;
    /// Plays it up to its last edit, to see what each did.
    [[nodiscard]] detail::Run baked() const;

private:
    struct Entry {
        std::uint64_t step;
        Edit edit;
        bool from_start = false;
    };
    using Entries = std::vector<std::shared_ptr<const Entry>>;

    void append(Entry entry);
    [[nodiscard]] std::span<const std::shared_ptr<const Entry>> entries() const {
        return {entries_->data(), recorded_};
    }

    std::shared_ptr<const Scene> start_;
    std::shared_ptr<const Scene> latest_;
    std::shared_ptr<Entries> entries_ = std::make_shared<Entries>();
    std::size_t recorded_ = 0;  ///< how many of the shared entries are this copy's
    std::size_t applied_ = 0;
    std::uint64_t length_ = 0;
};

}  // namespace sandglyph::player
