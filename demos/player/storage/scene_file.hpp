#pragma once

#include "app/sandbox/mesh.hpp"
#include "app/sandbox/recording.hpp"

#include <filesystem>
#include <optional>

// Each function throws Error, naming the file and the cause. `warn` is told of unknown keys.
namespace sandglyph::player {

/// Loads a baked run, or a plain scene as a recording of no steps. If a seed is given, it replaces the file's.
[[nodiscard]] app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed = {},
                                            const Warn& warn = {});

/// Returns a `warn` that names the file first.
[[nodiscard]] Warn with_file_in_warnings(const std::filesystem::path& file, const Warn& warn);

/// Reads a Wavefront OBJ file.
[[nodiscard]] app::Mesh load_mesh(const std::filesystem::path& file);

}  // namespace sandglyph::player
