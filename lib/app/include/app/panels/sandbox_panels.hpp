#pragma once

#include "app/panels/form.hpp"
#include "app/sandbox/check_runner.hpp"
#include "app/sandbox/sandbox_model.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

// The pages beside the sandbox's grid that are the same in every front end.
namespace sandglyph::app {

/// Makes one drag of a slider one step of undo.
class SliderUndo {
public:
    /// Applies an edit, which may be empty. `slid` says that a slider made it. It must follow every laying out.
    void apply(const Form& form, Editor& editor, const Edit& edit, bool slid);

private:
    std::optional<std::uint64_t> action_;
};

/// Materials, tools and sources.
class PaintPanel {
public:
    void lay_out(Form& form, SandboxModel& model);

private:
    void lay_out_sources(Form& form, Editor& editor);

    SliderUndo slider_undo_;
};

/// Shapes to stamp or to make emitters of, and the list of emitters.
class ShapesPanel {
public:
    /// `lay_out_file(kind)` lays out the front end's way to choose an image or a mesh.
    void lay_out(Form& form, SandboxModel& model, const std::function<void(ShapeKind)>& lay_out_file);

private:
    void lay_out_emitters(Form& form, SandboxModel& model);

    SliderUndo slider_undo_;
};

/// The rules, edges, grid size, view and seed, and the scene checks.
class WorldPanel {
public:
    /// What the front end does for the panel.
    struct Services {
        Size largest_grid;
        std::function<std::uint64_t()> random_seed;
        /// Starts the checks in the background. Their reports are to be given to `show_checks`.
        std::function<void(const Scene&)> start_checks;
    };

    explicit WorldPanel(Services services) : services_{std::move(services)} {}

    void lay_out(Form& form, SandboxModel& model);
    void show_checks(std::vector<CheckReport> reports);

private:
    void lay_out_size(Form& form, SandboxModel& model) const;
    void lay_out_seed(Form& form, SandboxModel& model) const;
    void lay_out_checks(Form& form, const Editor& editor);
    void resize(SandboxModel& model, Size size) const;

    Services services_;
    bool checking_ = false;
    std::vector<CheckReport> reports_;
    std::uint64_t step_checked_ = 0;
    std::uint64_t action_checked_ = 0;
};

/// The label of a material's button.
[[nodiscard]] std::string caption_of(const MaterialInfo& material);

/// The materials whose counts a status bar shows.
[[nodiscard]] std::vector<Material> materials_to_count(const Scene& scene);

}  // namespace sandglyph::app
