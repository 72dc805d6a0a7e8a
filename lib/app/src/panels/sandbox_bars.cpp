#include "palette.hpp"

#include <cmath>

namespace sandglyph::app {

void lay_out_transport(Form& form, SandboxModel& model) {
    Editor& editor = model.editor;
    const bool running = editor.running();
    if (form.button(
            {.label = running ? "Pause" : "Run", .tip = "Key P", .name = "Run or pause", .stands_out = !running}))
        editor.set_running(!running);
    if (form.button({.label = "Step", .tip = "One step (N)"})) editor.step();
    if (form.button({.label = "Replay", .tip = "From the start, with your edits (R)"})) model.replay();
}

void lay_out_speed(Form& form, Editor::Speed& speed) {
    form.slider({"Frames a second", 1, Editor::Speed::fastest}, speed.frames_per_second);
    form.slider({"Steps a frame", 1, Editor::Speed::max_steps}, speed.steps_per_frame);
}

void lay_out_history(Form& form, SandboxModel& model) {
    if (form.button({.label = "Undo", .enabled = model.editor.can_undo(), .tip = "Ctrl+Z"})) model.undo();
    if (form.button({.label = "Redo", .enabled = model.editor.can_redo(), .tip = "Ctrl+Y"})) model.redo();
    if (form.button({.label = "Clear", .tip = "Empty the scene (Delete)"})) model.clear();
}

void lay_out_timeline(Form& form, SandboxModel& model) {
    const Recording& recording = model.editor.recording();
    const std::uint64_t step = recording.step_of(model.editor.scene());
    const auto length = static_cast<double>(recording.length());
    const auto before = static_cast<float>(length > 0 ? static_cast<double>(step) / length : 1);
    const std::string value = std::to_string(step) + " of " + std::to_string(recording.length());
    float fraction = before;
    if (!form.bar({"Timeline", "Timeline " + value, value}, fraction)) return;
    // Rounding away from the old position makes a key move the timeline by at least one step.
    const double wanted = static_cast<double>(fraction) * length;
    model.scrub(static_cast<std::uint64_t>(fraction > before ? std::ceil(wanted) : wanted));
}

std::vector<MaterialCount> material_counts(const Scene& scene) {
    std::vector<MaterialCount> counts;
    for (const Material material : palette_materials(scene)) {
        const std::size_t count = scene.count(material);
        if (material != Material::empty && (count > 0 || scene.rules() == Rules::classic))
            counts.push_back(
                {caption_of(scene.materials()[material]), count, scene.materials()[material].colour, material});
    }
    return counts;
}

std::string caption_of(const SandboxModel& model, std::optional<Voxel> cell) {
    if (!cell || !model.on_grid(*cell)) return {};
    const Scene& scene = model.editor.scene();
    const std::string degrees = std::to_string(std::lround(scene.temperature({cell->x, cell->y}))) + " °C at ";
    return (scene.rules() == Rules::nature ? degrees : "") + std::to_string(cell->x) + ", " + std::to_string(cell->y) +
           (model.in_box() ? ", " + std::to_string(cell->z) : "");
}

std::string spoken_status(const SandboxModel& model, std::optional<Voxel> cursor) {
    const Scene& scene = model.editor.scene();
    std::string text = caption_of(model, cursor);
    if (!text.empty()) {
        const Material material = scene.at({cursor->x, cursor->y}, cursor->z);
        text = (scene.rules() == Rules::nature ? "" : "At ") + text + ": " +
               std::string{scene.materials()[material].name} + ". ";
    }
    ToolChoice choice = model.toolbox.choice();
    choice.restrict_to(scene);  // The rules may have changed since the last frame.
    text += caption_of(scene.materials()[choice.brush.material]) + " chosen. ";
    text += (model.editor.running() ? "Running" : "Paused") + (" at step " + std::to_string(scene.step_number()));
    std::string amounts;
    for (const MaterialCount& material : material_counts(scene))
        amounts += (amounts.empty() ? "" : ", ") + material.name + " " + std::to_string(material.count);
    return text + ". " + (amounts.empty() ? "Empty" : amounts);
}

}  // namespace sandglyph::app
