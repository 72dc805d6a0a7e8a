#pragma once

#include "app/sandbox/editor.hpp"

#include <cstdint>
#include <optional>

namespace sandglyph::app {

/// Where a front end keeps the working scene.
class SceneStore {
public:
    SceneStore() = default;
    SceneStore(const SceneStore&) = delete;
    SceneStore& operator=(const SceneStore&) = delete;
    virtual ~SceneStore() = default;

    /// Starts a save, which may go on in the background. It is never called while another save is under way.
    virtual void start_saving(Scene scene) = 0;
    [[nodiscard]] virtual bool busy() const = 0;
    /// Waits for the last save, unless that has been done already. Throws Error if the save failed.
    virtual void finish_saving() = 0;
};

/// Decides when the working scene is saved: when the editor asks, and every five seconds while it changes.
class Autosave {
public:
    Autosave(Editor& editor, SceneStore& store) : editor_{editor}, store_{store}, saved_revision_{editor.revision()} {}

    /// Starts a save if one is due. Throws Error if the last one failed; that save is tried again later.
    void update(Seconds elapsed);
    /// Saves now, and waits. Throws Error if that fails.
    void flush();

private:
    void start();
    void finish();

    Editor& editor_;
    SceneStore& store_;
    std::optional<std::uint64_t> saved_revision_;
    std::optional<std::uint64_t> revision_being_saved_;
    Seconds since_save_{};
};

}  // namespace sandglyph::app
