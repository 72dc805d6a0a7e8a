#pragma once

#include "app/sandbox/autosave.hpp"
#include "platform/file_lock.hpp"
#include "storage/saves.hpp"

#include <filesystem>
#include <future>
#include <optional>
#include <string>

namespace sandglyph::player {

/// Keeps the working scene on disk, as working.json in the data folder.
///
/// Only the player that holds the lock writes that file. Any other keeps its scene as a named save of its own.
class WorkingScene final : public app::SceneStore {
public:
    explicit WorkingScene(const std::filesystem::path& data_folder);

    [[nodiscard]] const Saves& saves() const { return saves_; }

    /// Returns the scene from last time, if there is one. A file that cannot be read is set aside under another name.
    [[nodiscard]] std::optional<Scene> restore();
    /// Keeps a scene as a save with a new name, which it returns. Throws Error if it cannot.
    [[nodiscard]] std::string keep(const Scene& scene) const;
    /// Keeps the scene from last time as a named save, since another is about to replace it. Returns whether
    /// there was one. If that fails, working.json is left alone from then on.
    bool keep_previous();
    /// Returns what the user should know about where the scene is kept, or nothing if all is as usual.
    [[nodiscard]] const std::string& notice() const { return notice_; }

    /// Starts writing on a thread, so that a slow disk does not stall the window.
    void start_saving(Scene scene) override;
    [[nodiscard]] bool busy() const override;
    void finish_saving() override;

private:
    void use_own_save(const std::string& reason);

    std::filesystem::path file_;
    Saves saves_;
    FileLock lock_;
    std::string own_save_;  ///< empty while this player writes working.json
    std::string notice_;
    std::future<void> writing_;
};

}  // namespace sandglyph::player
