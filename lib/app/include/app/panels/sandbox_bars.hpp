#pragma once

#include "app/panels/form.hpp"
#include "app/sandbox/sandbox_model.hpp"

// The bars above and below the sandbox's grid. The front end chooses the rows, since they depend on its width.
namespace sandglyph::app {

/// Lays out Run, Step and Replay.
void lay_out_transport(Form& form, SandboxModel& model);
/// Lays out two sliders.
void lay_out_speed(Form& form, Editor::Speed& speed);
/// Lays out Undo, Redo and Clear.
void lay_out_history(Form& form, SandboxModel& model);
void lay_out_timeline(Form& form, SandboxModel& model);

struct MaterialCount {
    std::string name;
    std::size_t count;
    Colour colour;
};

/// Returns the counts that a status bar shows.
[[nodiscard]] std::vector<MaterialCount> material_counts(const Scene& scene);
/// Returns the coordinates of a cell, or nothing if it is off the grid.
[[nodiscard]] std::string caption_of(const SandboxModel& model, std::optional<Voxel> cell);
/// Tells of the cursor, the chosen material, the step and the counts, for a screen reader.
[[nodiscard]] std::string spoken_status(const SandboxModel& model, std::optional<Voxel> cursor);

}  // namespace sandglyph::app
