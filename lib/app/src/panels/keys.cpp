#include "app/panels/keys.hpp"

#include "app/panels/word_panels.hpp"
#include "palette.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

using Bindings = std::vector<KeyBinding>;

constexpr bool repeating = true;

/// Adds the keys that every screen has, drops those that the front end does not offer, and labels the rows.
KeyTable completed(KeyTable table, const FrontEndActions& front_end) {
    table.push_back({"Switch between word and sandbox", {{"M", front_end.switch_screen}}});
    table.push_back({"Full screen", {{"F", front_end.full_screen}, {"F11", front_end.full_screen}}});
    table.push_back({"Help", {{"H", front_end.help}, {"F1", front_end.help}}});
    table.push_back({"Quit", {{"Q", front_end.quit}, {"Ctrl+Q", front_end.quit}}});
    std::erase_if(table, [](const KeyRow& row) { return !row.bindings.empty() && !row.bindings.front().action; });
    for (KeyRow& row : table) {
        if (!row.label.empty()) continue;
        for (const KeyBinding& binding : row.bindings) row.label += (row.label.empty() ? "" : ", ") + binding.key;
    }
    return table;
}

KeyRow undo_row(auto& model) {
    const auto redo = [&] { model.redo(); };
    return {
        "Undo, redo",
        {{"Ctrl+Z", [&] { model.undo(); }, repeating}, {"Ctrl+Y", redo, repeating}, {"Ctrl+Shift+Z", redo, repeating}},
        "Ctrl+Z, Ctrl+Y"};
}

/// Binds the four arrows with and without Shift, which `action(direction, shift)` is told of.
Bindings arrow_keys(const std::string& modifier, const std::function<void(Point, bool)>& action) {
    constexpr auto arrows = std::to_array<std::pair<const char*, Point>>(
        {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}});
    Bindings bindings;
    for (const auto& [name, direction] : arrows) {
        bindings.push_back({modifier + name, std::bind_front(action, direction, false), repeating});
        bindings.push_back({modifier + "Shift+" + name, std::bind_front(action, direction, true), repeating});
    }
    return bindings;
}

Bindings palette_keys(SandboxModel& model) {
    Bindings bindings;
    for (const Material material : palette_materials(model.editor.scene())) {
        bindings.push_back(
            {std::to_string(bindings.size() + 1), [&model, material] { model.toolbox.choice().choose(material); }});
        if (bindings.size() == 9) break;
    }
    return bindings;
}

void skip_materials(SandboxModel& model, int count) {
    const std::vector offered = palette_materials(model.editor.scene());
    ToolChoice& choice = model.toolbox.choice();
    const auto next = std::ranges::find(offered, choice.brush.material) - offered.begin() + count;
    choice.choose(offered[static_cast<std::size_t>((next + std::ssize(offered)) % std::ssize(offered))]);
}

/// Makes the brush, or a force's reach, a tenth larger or smaller.
void resize_tool(ToolChoice& choice, int direction) {
    int& size = is_force(choice.tool) ? choice.reach : choice.brush.size;
    const int largest = is_force(choice.tool) ? ToolChoice::largest_reach : ToolChoice::largest_brush;
    size = std::clamp(size + direction * (1 + size / 10), 1, largest);
}

void step_back(SandboxModel& model, std::uint64_t steps) {
    const std::uint64_t step = model.editor.recording().step_of(model.editor.scene());
    model.scrub(step - std::min(step, steps));
}

void toggle_double_speed(Editor::Speed& speed) {
    speed.steps_per_frame = speed.steps_per_frame == 1 ? 2 : 1;
}

void end_stroke(SandboxModel& model, GridCursor& cursor, const KeyAction& otherwise) {
    const bool was_painting = model.toolbox.forget_corners() || model.toolbox.stroke();
    cursor.cancel();
    if (!was_painting && otherwise) otherwise();
}

}  // namespace

KeyTable word_keys(WordModel& model, const FrontEndActions& front_end) {
    const auto pause = [&] { model.paused = !model.paused; };
    const auto skip = [&](double seconds) { return [&model, seconds] { model.preview.skip(Seconds{seconds}); }; };
    const auto step = [&](int count) { return [&model, count] { step_frames(model, count); }; };
    const auto skip_slides = [&](int count) { return [&model, count] { model.skip_slides(count); }; };
    KeyTable table{
        {"Blast or push the sand; in Tune, place it", {}, "Click, drag"},
        {"Tune the text, logo and style", {{"T", front_end.tune}}},
        {"Use it as the logo, font or settings", {}, "Drop a file"},
        undo_row(model),
        {"Save the settings", {{"Ctrl+S", front_end.save}}},
        {"Export a video or GIF", {{"E", front_end.export_film}}},
        {"The panel's next control", {}, "Tab"},
        {"Pause or play", {{"Space", pause}, {"P", pause}}},
        {"Sound on or off", {{"S", [&] { model.toggle_sound(); }}}},
        {"Restart", {{"R", [&] { model.preview.restart(); }}}},
        {"Half a second back or forward", {{"Left", skip(-0.5), repeating}, {"Right", skip(0.5), repeating}}},
        {"A frame back or forward", {{",", step(-1), repeating}, {".", step(1), repeating}}, "Comma, full stop"},
        {"The previous or the next slide", {{"Up", skip_slides(-1), repeating}, {"Down", skip_slides(1), repeating}}},
        {"Close the panel, leave the full screen, or quit", {{"Esc", front_end.back_out}}},
    };
    return completed(std::move(table), front_end);
}

KeyTable sandbox_keys(SandboxModel& model, GridCursor& cursor, float reach, const FrontEndActions& front_end) {
    using enum Tool;
    Editor& editor = model.editor;
    ToolChoice& choice = model.toolbox.choice();
    const auto tool = [&](const char* key, Tool chosen) {
        return KeyBinding{key, [&choice, chosen] { choice.tool = chosen; }};
    };
    const auto raise = [&](const char* key, int direction, bool fast) {
        return KeyBinding{key, [&cursor, direction, fast] { cursor.raise_by_key(direction, fast); }, repeating};
    };
    const auto zoom = [&](const char* key, float factor) {
        return KeyBinding{key, [&model, factor] { model.zoom_by(factor); }, repeating};
    };
    const auto paint = [&cursor, reach] { cursor.press_key(reach); };
    constexpr float zoom_step = FlatCamera::zoom_step;
    KeyTable table{
        {"Sand, water, wall, eraser (or the right button), and more", palette_keys(model), "1 to 9"},
        {"The previous or the next material",
         {{",", [&] { skip_materials(model, -1); }, repeating}, {".", [&] { skip_materials(model, 1); }, repeating}},
         "Comma, full stop"},
        {"Brush, line, fill, source, stamp, living word",
         {tool("B", brush), tool("L", line), tool("G", fill), tool("S", source), tool("T", word),
          tool("W", living_word)}},
        {"Blast, blow, drag", {tool("X", blast), tool("A", blow), tool("C", drag)}},
        {"Heat, cool, show the heat",
         {tool("U", heat), tool("J", cool), {"K", [&] { model.heat_view = !model.heat_view; }}}},
        {"Draw a shape, move emitters", {tool("E", shape), tool("V", move)}},
        {"Smaller brush or reach, larger one, paint over",
         {{"[", [&] { resize_tool(choice, -1); }, repeating},
          {"]", [&] { resize_tool(choice, 1); }, repeating},
          {"O", [&] { choice.brush.paint_over = !choice.brush.paint_over; }}}},
        {"Move the cursor; with Shift, by 10 or 5",
         arrow_keys("", [&](Point direction, bool fast) { cursor.move_by_key(direction, fast); }), "Arrows"},
        {"Raise or lower it in a box, as Shift+wheel does",
         {raise("PageUp", 1, false), raise("PageDown", -1, false), raise("Shift+PageUp", 1, true),
          raise("Shift+PageDown", -1, true)},
         "Page Up, Down"},
        {"Paint; hold it and move to draw a line", {{"Space", paint}, {"Enter", paint}}},
        {"End the stroke, or go back to the grid",
         {{"Esc", [&, back_out = front_end.back_out] { end_stroke(model, cursor, back_out); }}}},
        {"Next control; with Shift, the one before", {}, "Tab"},
        {"Run or pause, one step, double speed, replay",
         {{"P", [&] { editor.set_running(!editor.running()); }},
          {"N", [&] { editor.step(); }, repeating},
          {"D", [&] { toggle_double_speed(editor.speed()); }},
          {"R", [&] { model.replay(); }}}},
        {"One step back; with Shift, 60",
         {{"Backspace", [&] { step_back(model, 1); }, repeating},
          {"Shift+Backspace", [&] { step_back(model, 60); }, repeating}},
         "Backspace"},
        undo_row(model),
        {"Clear", {{"Delete", [&] { model.clear(); }}}},
        {"Save by name, open a file", {{"Ctrl+S", front_end.save}, {"Ctrl+O", front_end.open}}},
        {"Zoom in, out, to fit",
         {zoom("+", zoom_step), zoom("=", zoom_step), zoom("-", 1 / zoom_step), {"0", [&] { model.fit(); }}},
         "+, -, 0, wheel"},
        {"Pan, or turn a box, as the middle button does",
         arrow_keys("Ctrl+", [&](Point direction, bool /*fast*/) { cursor.pan_by_key(direction); }), "Ctrl+arrows"},
        {"Have a screen reader say the counts", {{"I", front_end.speak}}},
    };
    return completed(std::move(table), front_end);
}

bool press_key(const KeyTable& table, const KeyPress& key) {
    const std::string control = key.control ? "Ctrl+" : "";
    for (const std::string& name : {control + (key.shift ? "Shift+" : "") + key.name, control + key.name}) {
        for (const KeyRow& row : table) {
            const auto found = std::ranges::find(row.bindings, name, &KeyBinding::key);
            if (found == row.bindings.end() || !found->action) continue;
            if (found->repeats || !key.repeat) found->action();
            return true;
        }
    }
    return false;
}

}  // namespace sandglyph::app
