#pragma once

#include "app/base/json_comments.hpp"

#include <sandglyph/scene.hpp>
#include <sandglyph/text.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {
struct Run;
}

namespace sandglyph::app {

using Edit = std::function<void(Scene&)>;

/// A scene's start, and the edits made since, each with its step: enough to play it all again. Steps are counted from
/// the start. Copies are cheap, and share what they have in common, so they are for one thread.
class Recording {
public:
    /// Marks a moment of a recording: its step, and which edits had been applied by then.
    struct Bookmark {
        std::uint64_t step = 0;
        std::size_t applied = 0;
        std::weak_ptr<const void> start;
        std::weak_ptr<const void> last_edit;
    };

    explicit Recording(Scene start, JsonComments notes = {})
        : comments{std::move(notes)}, start_{std::make_shared<Scene>(std::move(start))} {}
    explicit Recording(detail::Run run);

    /// Returns the scene at step 0, before any edit.
    [[nodiscard]] const Scene& start() const { return *start_; }
    [[nodiscard]] std::uint64_t step_of(const Scene& scene) const {
        return scene.step_number() - start_->step_number();
    }
    /// Returns the furthest step that has been played.
    [[nodiscard]] std::uint64_t length() const { return length_; }

    /// Applies an edit and records it. Whatever had been played after this step is dropped.
    /// With `from_start`, the next `replay` makes the edit a part of the starting scene.
    void add(Scene& scene, Edit edit, bool from_start = false);
    /// Takes a step, and applies the recorded edits that are then due.
    void step(Scene& scene);

    /// Rewinds the recording, and returns the scene at step 0 with the edits of that step.
    [[nodiscard]] Scene begin();
    /// Keeps a copy of the scene for `with_all_edits`. It is to be called before going back in time.
    void remember_latest(const Scene& scene);
    /// Takes the scene back to step 0. Edits that were added `from_start` become a part of the starting scene.
    void replay(Scene& scene);

    [[nodiscard]] Bookmark bookmark(const Scene& scene) const;
    /// Whether playing this recording passes through that moment.
    [[nodiscard]] bool passes_through(const Bookmark& bookmark) const;
    /// Goes on from the scene as it was at a bookmark that it passes.
    void resume(const Bookmark& bookmark, Scene& scene);

    /// Whether it has gone back to before some of its edits.
    [[nodiscard]] bool has_edits_to_come() const { return applied_ < recorded_; }
    /// Returns the scene that holds every edit: `scene` itself, unless it has gone back to before some of them.
    [[nodiscard]] const Scene& with_all_edits(const Scene& scene) const {
        return has_edits_to_come() && latest_ ? *latest_ : scene;
    }
    /// Returns what is still to come after `scene`, as a recording that shares nothing and so may go to another thread.
    [[nodiscard]] Recording remainder_after(const Scene& scene) const;
    /// Returns the whole recording as a copy that shares nothing, and so may go to another thread.
    [[nodiscard]] Recording independent_copy() const;
    /// Plays the recording up to its last edit, and returns what each edit did as data.
    [[nodiscard]] detail::Run baked() const;

    JsonComments comments;  ///< those of the file that it was read from

private:
    struct Entry {
        std::uint64_t step;
        Edit edit;
        bool from_start = false;
    };
    using Entries = std::vector<std::shared_ptr<const Entry>>;

    void append(Entry entry);
    void catch_up(Scene& scene);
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

/// Reads a baked run, or a plain scene as a recording of no steps. If a seed is given, it replaces every seed in the
/// run. Throws Error, naming the key or row at fault. `warn` is told of unknown keys.
[[nodiscard]] Recording recording_from_json(std::string_view json, std::optional<std::uint64_t> seed = {},
                                            const Warn& warn = {});
/// Writes a scene that was played from `recording_from_json(json, seed)`, with the part of the run that is still to
/// come.
[[nodiscard]] std::string rest_of_run_to_json(const Scene& scene, std::string_view json,
                                              std::optional<std::uint64_t> seed);
/// Bakes a recording, which plays it up to its last edit. Throws Error if the result could not be read again.
[[nodiscard]] std::string recording_to_json(const Recording& recording);

}  // namespace sandglyph::app
