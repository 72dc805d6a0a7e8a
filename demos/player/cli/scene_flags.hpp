#pragma once

#include "app/sandbox/recording.hpp"
#include "cli/arguments.hpp"
#include "export/word_job.hpp"

#include <cstdint>
#include <optional>

namespace sandglyph::player {

/// Returns the command's SCENE argument. Throws Error if there is not exactly one.
[[nodiscard]] std::filesystem::path scene_argument(const Arguments& arguments);

[[nodiscard]] std::optional<std::uint64_t> read_seed(const Arguments& arguments);

/// Loads a scene or a baked run, with any `--seed` in place of its own.
[[nodiscard]] app::Recording read_recording(const std::filesystem::path& file, const Arguments& arguments);

[[nodiscard]] std::optional<std::uint64_t> read_steps(const Arguments& arguments);

void add_material_flags(Arguments& arguments);
/// Makes the scene of a word of a material, if `--material` asks for one.
[[nodiscard]] std::optional<app::Recording> read_material_flags(const Arguments& arguments, const WordJob& job,
                                                                Size canvas);

/// Makes a scene whose living word is the job's first text or logo.
[[nodiscard]] app::Recording living_word_of(const WordJob& job, Size canvas);

}  // namespace sandglyph::player
