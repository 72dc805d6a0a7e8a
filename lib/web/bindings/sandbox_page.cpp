#include "sandbox_page.hpp"

#include "app/image/scene_renderer.hpp"
#include "app/panels/shortcuts.hpp"
#include "canvas_overlay.hpp"

#include <sandglyph/scene_json.hpp>

#include <emscripten/bind.h>

#include <map>
#include <random>

namespace sandglyph::web {
namespace {

/// `button` is as a PointerEvent numbers it.
app::GridCursor::Button role_of(int button) {
    using enum app::GridCursor::Button;
    return button == 0 ? paint : (button == 1 ? pan : (button == 2 ? erase : other));
}

std::optional<Point> direction_of(const std::string& key) {
    static const std::map<std::string, Point> arrows{
        {"arrowleft", {-1, 0}}, {"arrowright", {1, 0}}, {"arrowup", {0, -1}}, {"arrowdown", {0, 1}}};
    return arrows.contains(key) ? std::optional{arrows.at(key)} : std::nullopt;
}

}  // namespace

SandboxPage::SandboxPage(const val& host, const std::string& restored, bool reduced_motion)
    : host_{host},
      model_{restored.empty() ? std::nullopt : std::optional{scene_from_json(restored)}, reduced_motion,
             [this](const Scene& scene) { return keep(scene); }},
      world_{{.largest_grid = {1920, 1080},
              .random_seed = [] { return std::random_device{}(); },
              .start_checks = [this](const Scene& scene) { host_.call<void>("check", scene_to_json(scene)); }}},
      canvas_{host["picture"]} {}

void SandboxPage::update(double seconds, int width, int height, float em) {
    em_ = em;
    const Rect area{0, 0, width, height};
    marks_changed_ |= area != model_.camera.area();
    model_.notices.attempt([&] {
        model_.update(Seconds{seconds});
        model_.frame(area);
        marks_age_ += Seconds{seconds};
        draw(width, height);
    });
    try {
        autosave_.update(Seconds{seconds});
    } catch (const Error& error) {
        host_.call<void>("reportUnsaved", val{error.what()});
    }
}

void SandboxPage::draw(int width, int height) {
    const Scene& scene = model_.editor.scene();
    if (model_.in_box()) painter_.set_view(model_.orbit.view());
    canvas_.show(painter_.draw(scene), true);

    // A replay can move the sources, so the marks are also drawn again now and then.
    const bool is_stale = model_.editor.running() && marks_age_ > Seconds{0.5};
    if (!std::exchange(marks_changed_, false) && !is_stale && !(model_.in_box() && model_.orbit.turntable())) return;
    marks_age_ = {};
    // A box is painted at the size of its area, and a flat scene at a pixel to a cell.
    const Vec2 corner = model_.in_box() ? Vec2{} : model_.camera.to_window({});
    const Vec2 size = model_.in_box() ? to_vec2(width, height)
                                      : to_vec2(scene.size().width, scene.size().height) * model_.camera.cell_size();
    host_.call<void>("placePicture", corner.x, corner.y, size.x, size.y);
    CanvasOverlay overlay{host_["marks"], em_};
    if (model_.in_box()) {
        app::draw_box_overlay(overlay, model_, cursor_.cell());
    } else {
        app::draw_flat_overlay(overlay, model_, cursor_.cell(), cursor_.by_keyboard());
    }
}

std::string SandboxPage::status() const {
    const Scene& scene = model_.editor.scene();
    nlohmann::json counts = nlohmann::json::array();
    for (const Material material : app::materials_to_count(scene)) {
        counts.push_back({{"name", app::caption_of(scene.materials()[material])},
                          {"count", scene.count(material)},
                          {"swatch", to_css(scene.materials()[material].colour)}});
    }
    std::string cursor;
    if (const auto cell = cursor_.cell(); cell && model_.on_grid(*cell)) {
        cursor = std::to_string(cell->x) + ", " + std::to_string(cell->y) +
                 (model_.in_box() ? ", " + std::to_string(cell->z) : "") + ": " +
                 std::string{scene.materials()[scene.at({cell->x, cell->y}, cell->z)].name};
    }
    app::ToolChoice choice = model_.toolbox.choice();
    choice.restrict_to(scene);  // The rules may have changed since the last update.
    return dump({{"notice", to_json(model_.notices)},
                 {"step", scene.step_number()},
                 {"running", model_.editor.running()},
                 {"counts", counts},
                 {"material", app::caption_of(scene.materials()[choice.brush.material])},
                 {"cursor", cursor}});
}

std::string SandboxPage::describe(const std::string& panel) {
    PageForm form;
    lay_out(form, panel);
    return form.to_json();
}

void SandboxPage::use(const std::string& panel, const std::string& control, const std::string& value) {
    PageForm form{{{control, value}}};
    model_.notices.attempt([&] { lay_out(form, panel); });
    marks_changed_ = true;
}

void SandboxPage::notify(const std::string& text, bool is_warning) {
    is_warning ? model_.notices.warn(text) : model_.notices.inform(text);
}

app::GridCursor& SandboxPage::cursor() {
    marks_changed_ = true;
    return cursor_;
}

void SandboxPage::press(int button, int x, int y) {
    cursor().press(role_of(button), {x, y}, reach());
}

void SandboxPage::move(int x, int y) {
    cursor().move_pointer({x, y});
}

void SandboxPage::release(int button, int x, int y) {
    cursor().release(role_of(button), {x, y});
}

void SandboxPage::cancel() {
    cursor().cancel();
    lose_pointer();
}

void SandboxPage::lose_pointer() {
    cursor().lose_pointer();
}

void SandboxPage::turn_wheel(int x, int y, float notches, bool shift) {
    cursor().turn_wheel({x, y}, notches, shift);
}

void SandboxPage::pinch(float factor, float x, float y, float moved_x, float moved_y) {
    cancel();
    model_.pan_by({moved_x, moved_y});
    model_.zoom_by(factor, Vec2{x, y});
}

bool SandboxPage::press_key(const std::string& key, bool shift, bool control, bool repeat) {
    marks_changed_ = true;
    if (const auto direction = direction_of(key)) {
        control ? cursor_.pan_by_key(*direction) : cursor_.move_by_key(*direction, shift);
    } else if (control) {
        if (key != "z" && key != "y") return false;
        key == "y" || shift ? model_.redo() : model_.undo();
    } else if (key == " " || key == "enter") {
        if (!repeat) cursor_.press_key(reach());
    } else if (key == "pageup" || key == "pagedown") {
        cursor_.raise_by_key(key == "pageup" ? 1 : -1, shift);
    } else if (key == "escape") {
        model_.toolbox.forget_corners();
        cursor_.cancel();
    } else if (key == "delete") {
        if (!repeat) model_.clear();
    } else if (key == "backspace") {
        return app::run_shortcut(model_, U'\b', shift, repeat);
    } else {
        return key.size() == 1 && app::run_shortcut(model_, static_cast<char32_t>(key[0]), shift, repeat);
    }
    return true;
}

void SandboxPage::release_key() {
    cursor().release_key();
}

void SandboxPage::take_keyboard() {
    cursor().take_keyboard();
}

void SandboxPage::open(const std::string& json, const std::string& name) {
    std::string warnings;
    app::Recording recording =
        app::recording_from_json(json, {}, [&](const std::string& line) { warnings += "\n" + line; });
    if (!model_.open(std::move(recording), false, "Opened '" + name + "'")) return;
    if (!warnings.empty()) model_.notices.warn(model_.notices.text() + warnings);
    save_name_ = name.ends_with(".json") ? name.substr(0, name.rfind('.')) : name;
    marks_changed_ = true;
}

void SandboxPage::use_image(const val& image_data, const std::string& name) {
    model_.toolbox.choice().use_image(to_logo(image_data, name));
}

void SandboxPage::use_mesh(const std::string& obj) {
    model_.toolbox.choice().mesh = std::make_shared<app::Mesh>(app::mesh_from_obj(obj));
}

void SandboxPage::show_checks(const std::string& json) {
    std::vector<app::CheckReport> reports;
    for (const nlohmann::json& report : nlohmann::json::parse(json))
        reports.push_back(
            {.passed = report.at("passed").get<bool>(), .finding = report.at("finding").get<std::string>()});
    world_.show_checks(std::move(reports));
}

void SandboxPage::save_now() {
    try {
        autosave_.flush();
    } catch (const Error& error) {
        host_.call<void>("reportUnsaved", val{error.what()});
    }
}

void SandboxPage::start_saving(Scene scene) {
    host_.call<void>("saveWorking", scene_to_json(scene));
}

bool SandboxPage::busy() const {
    return host_["isSaving"].as<bool>();
}

void SandboxPage::finish_saving() {
    if (const auto failure = host_["storageFailure"].as<std::string>(); !failure.empty()) throw Error{failure};
}

std::string SandboxPage::keep(const Scene& scene) {
    finish_saving();
    return host_.call<std::string>("keep", scene_to_json(scene), to_image_data(app::thumbnail(scene)));
}

EMSCRIPTEN_BINDINGS(sandbox_page) {
    emscripten::class_<SandboxPage>("SandboxPage")
        .constructor<const val&, const std::string&, bool>()
        .function("update", &SandboxPage::update)
        .function("status", &SandboxPage::status)
        .function("describe", &SandboxPage::describe)
        .function("use", &SandboxPage::use)
        .function("notify", &SandboxPage::notify)
        .function("press", &SandboxPage::press)
        .function("move", &SandboxPage::move)
        .function("release", &SandboxPage::release)
        .function("cancel", &SandboxPage::cancel)
        .function("losePointer", &SandboxPage::lose_pointer)
        .function("turnWheel", &SandboxPage::turn_wheel)
        .function("pinch", &SandboxPage::pinch)
        .function("pressKey", &SandboxPage::press_key)
        .function("releaseKey", &SandboxPage::release_key)
        .function("takeKeyboard", &SandboxPage::take_keyboard)
        .function("open", &SandboxPage::open)
        .function("useImage", &SandboxPage::use_image)
        .function("useMesh", &SandboxPage::use_mesh)
        .function("showChecks", &SandboxPage::show_checks)
        .function("saveNow", &SandboxPage::save_now)
        .function("confirmSaved", &SandboxPage::confirm_saved)
        .function("isModified", &SandboxPage::is_modified);
}

}  // namespace sandglyph::web
