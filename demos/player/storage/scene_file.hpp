#pragma once

#include "app/sandbox/mesh.hpp"
#include "app/sandbox/recording.hpp"

#include <filesystem>
#include <optional>

// Each function throws Error, naming the file and the cause. `warn` is told of unknown keys.
namespace sandglyph::player {

/// From a baked run, loads the scene that it starts with.
[[nodiscard]] Scene load_scene(const std::filesystem::path& file, const Warn& warn = {});
void save_scene(const std::filesystem::path& file, const Scene& scene);

/// Loads a baked run, or a plain scene as a recording of no steps. If a seed is given, it replaces the file's.
[[nodiscard]] app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed = {},
                                            const Warn& warn = {});

/// A scene or a baked run that has been played for some steps.
struct SteppedScene {
    Scene scene;
    std::string json;  ///< the scene, with the rest of its run if there is any; empty unless it was asked for
};

[[nodiscard]] SteppedScene load_and_step(const std::filesystem::path& file, std::optional<std::uint64_t> seed,
                                         std::uint64_t steps, bool with_json, const Warn& warn);

/// Reads a Wavefront OBJ file. Throws Error, naming the file and the cause.
[[nodiscard]] app::Mesh load_mesh(const std::filesystem::path& file);

}  // namespace sandglyph::player
