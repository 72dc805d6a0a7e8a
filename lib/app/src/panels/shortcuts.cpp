#include "app/panels/shortcuts.hpp"

#include "palette.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

bool choose_material(SandboxModel& model, char32_t key) {
    const std::vector offered = palette_materials(model.editor.scene());
    Material& material = model.toolbox.choice().brush.material;
    if (key == U',' || key == U'.') {
        const auto next = std::ranges::find(offered, material) - offered.begin() + (key == U'.' ? 1 : -1);
        material = offered[static_cast<std::size_t>((next + std::ssize(offered)) % std::ssize(offered))];
        return true;
    }
    if (key < U'1' || key > U'9' || key - U'1' >= offered.size()) return false;
    material = offered[key - U'1'];
    return true;
}

bool run_repeating_key(SandboxModel& model, char32_t key, bool shift) {
    ToolChoice& choice = model.toolbox.choice();
    int& size = is_force(choice.tool) ? choice.reach : choice.brush.size;
    const int largest = is_force(choice.tool) ? ToolChoice::largest_reach : ToolChoice::largest_brush;
    const std::uint64_t step = model.editor.recording().step_of(model.editor.scene());
    switch (key) {
        case U'[': size = std::max(1, size - 1 - size / 10); return true;
        case U']': size = std::min(largest, size + 1 + size / 10); return true;
        case U'+':
        case U'=': model.zoom_by(FlatCamera::zoom_step); return true;
        case U'-': model.zoom_by(1 / FlatCamera::zoom_step); return true;
        case U'0': model.fit(); return true;
        case U'n': model.editor.step(); return true;
        case U'\b': model.scrub(step - std::min<std::uint64_t>(step, shift ? 60 : 1)); return true;
        default: return choose_material(model, key);
    }
}

bool run_single_key(SandboxModel& model, char32_t key) {
    Editor& editor = model.editor;
    ToolChoice& choice = model.toolbox.choice();
    switch (key) {
        case U'p': editor.set_running(!editor.running()); return true;
        case U'd': editor.speed().steps_per_frame = editor.speed().steps_per_frame == 1 ? 2 : 1; return true;
        case U'e': choice.tool = Tool::shape; return true;
        case U'v': choice.tool = Tool::move; return true;
        case U'r': model.replay(); return true;
        case U'o': choice.brush.paint_over = !choice.brush.paint_over; return true;
        default: break;
    }
    for (const ToolButton& button : tool_buttons) {
        if (button.key != key) continue;
        choice.tool = button.tool;
        return true;
    }
    return false;
}

}  // namespace

bool run_shortcut(SandboxModel& model, char32_t key, bool shift, bool repeat) {
    return run_repeating_key(model, key, shift) || (!repeat && run_single_key(model, key));
}

std::span<const KeyHelp> sandbox_key_help() {
    static constexpr auto keys = std::to_array<KeyHelp>({
        {"1  2  3  4", "Sand, water, wall, eraser (or the right button)"},
        {"5 to 9  ,  .", "Further materials; the one before, the next"},
        {"B  L  G  S  T  W", "Brush, line, fill, source, stamp, living word"},
        {"X  A  C", "Blast, blow, drag"},
        {"E  V", "Draw a shape, move emitters"},
        {"[  ]  O", "Smaller brush, larger brush, paint over"},
        {"Arrows", "Move the cursor; with Shift, by 10 or 5"},
        {"Page Up, Down", "Raise or lower it in a box, as Shift+wheel does"},
        {"Space, Enter", "Paint; hold it and move to draw a line"},
        {"Esc", "End the stroke, or go back to the grid"},
        {"Tab", "Next control; with Shift, the one before"},
        {"P  N  D  R", "Run or pause, one step, double speed, replay"},
        {"Backspace", "One step back; with Shift, 60"},
        {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
        {"Delete", "Clear"},
        {"Ctrl+S, Ctrl+O", "Save by name, open a file"},
        {"+  -  0, wheel", "Zoom in, out, to fit"},
        {"Ctrl+arrows", "Pan, or turn a box, as the middle button does"},
    });
    return keys;
}

}  // namespace sandglyph::app
