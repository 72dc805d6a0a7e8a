#pragma once

#include "cli/arguments.hpp"
#include "scene/run.hpp"
#include "ui/word/word_job.hpp"

#include <cstdint>
#include <optional>

namespace sandglyph::player {

/// The command's one SCENE. Throws Error if there is not exactly one.
[[nodiscard]] std::filesystem::path scene_argument(const Arguments& arguments);

/// A scene or a baked run, with any `--seed` in place of its own.
[[nodiscard]] detail::Run read_run(const std::filesystem::path& file, const Arguments& arguments);

[[nodiscard]] std::optional<std::uint64_t> read_steps(const Arguments& arguments);

void add_material_flags(Arguments& arguments);
/// The side in pixels of a cell of a word that is made of a material.
[[nodiscard]] int material_cell(const WordJob& job, Size canvas);
/// That word's scene, if `--material` asks for one.
[[nodiscard]] std::optional<detail::Run> read_material_flags(const Arguments& arguments, const WordJob& job,
                                                             Size canvas);

}  // namespace sandglyph::player
