#pragma once

#include "app/sandbox/editor.hpp"
#include "storage/working_scene.hpp"

namespace sandglyph::player {

/// Decides when the working scene is saved: when the editor asks, and every five seconds while it changes.
class Autosave {
public:
    Autosave(Editor& editor, WorkingScene& store)
        : editor_{editor}, store_{store}, saved_revision_{editor.revision()} {}

    /// Throws Error if a save has failed; it is tried again later.
    void update(sf::Time elapsed);
    /// Saves now, and waits. Throws Error if that fails.
    void flush();

private:
    void start();
    void finish();

    Editor& editor_;
    WorkingScene& store_;
    std::optional<std::uint64_t> saved_revision_;
    std::optional<std::uint64_t> revision_being_saved_;
    sf::Time since_save_;
};

}  // namespace sandglyph::player
