#include "base/limits.hpp"
#include "base/names.hpp"
#include "palette.hpp"

#include <cmath>

namespace sandglyph::app {
namespace {

void lay_out_kinds(Form& form, SandboxModel& model) {
    using enum ShapeKind;
    using Labels = std::array<std::string_view, 6>;
    const Labels names = model.in_box() ? Labels{"sphere", "box", "mesh", "tube", "text", "image"}
                                        : Labels{"disc", "rectangle", "polygon", "stroke", "text", "image"};
    const std::array kinds{disc, rectangle, model.in_box() ? mesh : polygon, stroke, text, image};
    ToolChoice& choice = model.toolbox.choice();
    const auto selected =
        std::ranges::find_if(kinds, [&](ShapeKind kind) { return choice.draws(kind); }) - kinds.begin();
    if (const auto chosen = form.choice(names, static_cast<std::size_t>(selected))) {
        choice.tool = Tool::shape;
        choice.kind = kinds.at(*chosen);
    }
}

const char* hint_for(const ToolChoice& choice) {
    if (choice.tool == Tool::move) return "Drag an emitter. The right button removes it.";
    if (choice.draws(ShapeKind::polygon)) return "Click each corner, and the first again.";
    if ((choice.draws(ShapeKind::image) && !choice.image) || (choice.draws(ShapeKind::mesh) && !choice.mesh))
        return "Choose a file below.";
    return choice.kind < ShapeKind::text ? "Drag on the grid." : "Click on the grid.";
}

/// Most of this slider's length is for the low rates, at which a large shape rains.
bool rate_slider(Form& form, int& rate) {
    constexpr float full = Emitter::full_rate;
    float fraction = std::sqrt(static_cast<float>(rate) / full);
    const float before = fraction;
    const std::string caption = detail::format_number(rate / 10.0) + "% a step";
    if (!form.bar({"Rate", caption, caption}, fraction)) return false;
    const auto wanted = static_cast<int>(std::lround(full * fraction * fraction));
    // A key moves the slider by a hundredth, which must not be rounded away.
    const bool is_lost = wanted == rate && std::abs(fraction - before) > 0.009F;
    rate = std::clamp(is_lost ? rate + (fraction > before ? 1 : -1) : wanted, 1, Emitter::full_rate);
    return true;
}

/// Lays out an emitter's speed and direction. Returns whether either slider has moved.
bool aim_sliders(Form& form, int& speed, int& direction) {
    form.row({1, 1});
    const bool slid = form.slider({"Speed", 0, Force::max_speed}, speed);
    return form.slider({"Direction", -180, 180, "°"}, direction) || slid;
}

void lay_out_use(Form& form, ToolChoice& choice, bool has_physics) {
    form.heading("Use");
    const std::vector<Form::Button> uses{
        {.label = "Level", .selected = !choice.emits, .tip = "Stamp the shape once"},
        {.label = "Emitter", .selected = choice.emits, .tip = "Let it act on every step"}};
    if (const auto use = form.buttons(uses, 2)) choice.emits = use == 1;
    if (const auto mode = form.choice(detail::names_of(Emitter::Mode{}), static_cast<std::size_t>(choice.mode)))
        choice.mode = static_cast<Emitter::Mode>(*mode);
    if (choice.emits) rate_slider(form, choice.rate);
    if (choice.emits && has_physics) aim_sliders(form, choice.speed, choice.direction);
}

/// Adds to `edited` what becomes of the emitter: nothing, itself, or a copy too. Returns whether a slider has moved.
bool lay_out_emitter(Form& form, SandboxModel& model, std::size_t number, Emitter emitter,
                     std::vector<Emitter>& edited) {
    const Scene& scene = model.editor.scene();
    form.row({1.1F, 7, 7, 2});
    lay_out_numbered_material(form, number, scene, emitter.material, /*must_move=*/false);
    const std::string mode = caption_from(detail::name_of(emitter.mode));
    if (form.button({.label = mode, .tip = "Change the mode", .name = "Mode"}))
        emitter.mode = static_cast<Emitter::Mode>((static_cast<int>(emitter.mode) + 1) % 3);
    const bool removed = form.button({.label = "×", .tip = "Remove", .name = "Remove"});
    form.row({2, 1});
    bool slid = rate_slider(form, emitter.rate);
    const bool copied = form.button({.label = "Duplicate", .enabled = scene.emitters().size() < Scene::max_emitters});
    if (scene.physics() && emitter.mode != Emitter::Mode::erase && scene.materials()[emitter.material].moves)
        slid |= aim_sliders(form, emitter.speed, emitter.direction);
    if (!removed) edited.push_back(emitter);
    if (!copied) return slid;
    model.notices.attempt([&] { emitter.shape = emitter.shape.moved_by({scene.size().width / 20 + 1, 0, 0}); });
    edited.push_back(emitter);
    model.toolbox.choice().tool = Tool::move;
    return slid;
}

void lay_out_emitters(Form& form, SandboxModel& model, SliderUndo& undo) {
    const Scene& scene = model.editor.scene();
    form.heading("Emitters, " + std::to_string(scene.emitters().size()) + " of " + std::to_string(Scene::max_emitters));
    std::vector<Emitter> emitters;
    bool slid = false;
    for (std::size_t number = 0; const Emitter& emitter : scene.emitters()) {
        form.group("Emitter " + std::to_string(++number), {},
                   [&] { slid |= lay_out_emitter(form, model, number, emitter, emitters); });
    }
    const bool changed = emitters != scene.emitters();
    undo.apply(form, model.editor, changed ? [emitters](Scene& edited) { edited.set_emitters(emitters); } : Edit{},
               slid);
}

}  // namespace

void lay_out_shapes_page(Form& form, SandboxModel& model, SliderUndo& undo, const SandboxPanel::Host& host) {
    ToolChoice& choice = model.toolbox.choice();
    form.heading("Shape");
    lay_out_kinds(form, model);
    if (form.button({.label = "Move emitters", .selected = choice.tool == Tool::move, .tip = "Key V"}))
        choice.tool = Tool::move;
    if (choice.tool == Tool::shape || choice.tool == Tool::move) form.text(hint_for(choice), Form::Tone::quiet);
    if (choice.draws(ShapeKind::image) || choice.draws(ShapeKind::mesh)) host.lay_out_shape_file(choice.kind);
    if (choice.tool == Tool::shape && (choice.kind >= ShapeKind::stroke || model.in_box()))
        lay_out_tool_size(form, model);
    lay_out_use(form, choice, model.editor.scene().physics());
    lay_out_materials(form, model.editor.scene(), choice);
    lay_out_emitters(form, model, undo);
}

}  // namespace sandglyph::app
