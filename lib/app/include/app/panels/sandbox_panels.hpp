#pragma once

#include "app/panels/form.hpp"
#include "app/sandbox/check_runner.hpp"
#include "app/sandbox/saves.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// The pages beside the sandbox's grid.
namespace sandglyph::app {

/// Makes one drag of a slider one step of undo.
class SliderUndo {
public:
    /// Applies an edit, which may be empty. `slid` says that a slider made it. It must follow every laying out.
    void apply(const Form& form, Editor& editor, const Edit& edit, bool slid);

private:
    std::optional<std::uint64_t> action_;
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

/// All the pages, each of which has a tab.
class SandboxPanel {
public:
    enum class Page { paint, shapes, world, scenes, files, film };
    static constexpr std::array tabs{"Paint", "Shapes", "World", "Scenes", "Files", "Export"};

    /// What differs between front ends.
    struct Host {
        const char* saves_heading = "Your scenes";
        std::function<Image(const std::string& save_name)> read_thumbnail{};  ///< runs as a Form::Thumbnail's `make`
        std::function<void(ShapeKind)> lay_out_shape_file;
        std::function<void()> lay_out_files;  ///< is to call `lay_out_file_buttons`
        std::function<void()> lay_out_export{};
    };

    explicit SandboxPanel(WorldPanel::Services services) : world_{std::move(services)} {}

    void lay_out(Form& form, SandboxModel& model, Saves& saves, Page page, const Host& host);
    /// Gives the keyboard to the name of the save, when the page of scenes is next laid out.
    void ask_for_name() { wants_focus_ = true; }
    void show_checks(std::vector<CheckReport> reports) { world_.show_checks(std::move(reports)); }

private:
    void lay_out_name(Form& form, Saves& saves);

    SliderUndo slider_undo_;
    WorldPanel world_;
    bool wants_focus_ = false;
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

}  // namespace sandglyph::app
