#pragma once

#include "app/panels/material_editor.hpp"
#include "app/sandbox/check_runner.hpp"
#include "app/sandbox/saves.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// The pages beside the sandbox's grid, and the bars above and below it.
namespace sandglyph::app {

/// Makes one drag of a slider one step of undo.
class SliderUndo {
public:
    /// Applies an edit, which may be empty. `slid` says that a slider made it. It must follow every laying out.
    void apply(const Form& form, Editor& editor, const Edit& edit, bool slid);

private:
    std::optional<std::uint64_t> action_;
};

/// All the pages, each of which has a tab.
class SandboxPanel {
public:
    enum class Page { paint, shapes, world, scenes, files, film };
    static constexpr std::array tabs{"Paint", "Shapes", "World", "Scenes", "Files", "Export"};

    /// What differs between front ends.
    struct Host {
        Size largest_grid;
        std::function<std::uint64_t()> random_seed;
        /// Starts the checks in the background. Their reports are to be given to `show_checks`.
        std::function<void(const Scene&)> start_checks;
        const char* saves_heading = "Your scenes";
        std::function<Image(const std::string& save_name)> read_thumbnail{};  ///< runs as a Form::Thumbnail's `make`
        std::function<void(ShapeKind)> lay_out_shape_file;
        std::function<void()> lay_out_files;  ///< is to call `lay_out_file_buttons`
        std::function<void()> lay_out_export{};
    };

    void lay_out(Form& form, SandboxModel& model, Saves& saves, Page page, const Host& host);
    /// Gives the keyboard to the name of the save, when the page of scenes is next laid out.
    void ask_for_name() { wants_focus_ = true; }
    void show_checks(std::vector<CheckReport> reports);

private:
    void lay_out_name(Form& form, Saves& saves);
    void lay_out_checks(Form& form, const Editor& editor, const Host& host);

    SliderUndo slider_undo_;
    MaterialEditor material_editor_;
    bool wants_focus_ = false;
    bool checking_ = false;
    std::vector<CheckReport> reports_;
    std::uint64_t step_checked_ = 0;
    std::uint64_t action_checked_ = 0;
};

/// How a front end opens and writes files. What makes a file holds its own copy, and may run on another thread.
struct FileActions {
    std::string verb;  ///< such as "Download"
    bool can_write = true;
    std::function<void()> open;
    std::function<void(const std::function<std::string()>& make, bool is_run)> write_json;
    std::function<void(const std::function<Image()>& make)> write_png;
};

void lay_out_file_buttons(Form& form, SandboxModel& model, const FileActions& files);

// The front end chooses the rows of the bars, since they depend on its width.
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
    Material material;
};

/// Returns the counts that a status bar shows.
[[nodiscard]] std::vector<MaterialCount> material_counts(const Scene& scene);
/// Returns the coordinates of a cell, or nothing if it is off the grid.
[[nodiscard]] std::string caption_of(const SandboxModel& model, std::optional<Voxel> cell);
/// Tells of the cursor, the chosen material, the step and the counts, for a screen reader.
[[nodiscard]] std::string spoken_status(const SandboxModel& model, std::optional<Voxel> cursor);

}  // namespace sandglyph::app
