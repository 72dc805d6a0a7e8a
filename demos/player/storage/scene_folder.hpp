#pragma once

#include "app/sandbox/scene_store.hpp"
#include "platform/files.hpp"

#include <filesystem>

namespace sandglyph::player {

/// Keeps scenes in the data folder: working.json, and saves/NAME.json with a thumbnail NAME.png beside it.
/// Each request has a thread of its own, and fails if the name is not a plain file name.
class SceneFolder final : public app::SceneStore {
public:
    explicit SceneFolder(std::filesystem::path data_folder);

    [[nodiscard]] std::string autosave_name() const override { return autosave_name_; }
    [[nodiscard]] bool owns_autosave() const override { return lock_ != nullptr || autosave_name_ != working_scene; }
    void move_autosave(const std::string& name) override { autosave_name_ = name; }
    [[nodiscard]] std::vector<Entry> list() const override;
    [[nodiscard]] bool has(const std::string& name) const override;
    [[nodiscard]] Request read(const std::string& name) override;
    [[nodiscard]] Request write(const std::string& name, std::function<Contents()> make, IfTaken if_taken) override;
    [[nodiscard]] Request remove(const std::string& name) override;

    /// Throws Error if the save has none.
    [[nodiscard]] app::Image thumbnail(const std::string& name) const;
    /// Throws Error if the name cannot be used.
    [[nodiscard]] std::filesystem::path file(const std::string& name, const char* extension = ".json") const;

private:
    std::filesystem::path folder_;
    File lock_;
    std::string autosave_name_ = working_scene;
};

}  // namespace sandglyph::player
