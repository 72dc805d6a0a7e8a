#pragma once

#include <sandglyph/scene.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Scenes saved by name: NAME.json, with a thumbnail NAME.png beside it, in one folder.
/// Each function that takes a name throws Error if the name is not a plain file name.
class Saves {
public:
    explicit Saves(std::filesystem::path folder) : folder_{std::move(folder)} {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Lists the saves, the newest first.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::filesystem::path scene_file(const std::string& name) const { return file(name, ".json"); }
    [[nodiscard]] std::filesystem::path thumbnail_file(const std::string& name) const { return file(name, ".png"); }

    void save(const std::string& name, const Scene& scene) const;
    void remove(const std::string& name) const;

private:
    [[nodiscard]] std::filesystem::path file(const std::string& name, const char* extension) const;

    std::filesystem::path folder_;
};

}  // namespace sandglyph::player
