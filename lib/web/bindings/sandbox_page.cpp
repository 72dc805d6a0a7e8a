#include "sandbox_page.hpp"

#include "canvas_overlay.hpp"

#include <sandglyph/scene_json.hpp>

#include <emscripten/bind.h>

#include <random>

namespace sandglyph::web {
namespace {

/// `button` is as a PointerEvent numbers it.
app::GridCursor::Button role_of(int button) {
    using enum app::GridCursor::Button;
    return button == 0 ? paint : (button == 1 ? pan : (button == 2 ? erase : other));
}

}  // namespace

SandboxPage::SandboxPage(const val& host, bool reduced_motion)
    : host_{host},
      model_{reduced_motion},
      store_{host["store"]},
      saves_{model_, store_, [] { return std::time(nullptr); }, std::random_device{}()},
      pages_{{.largest_grid = {1920, 1080},
              .random_seed = [] { return std::random_device{}(); },
              .start_checks = [this](const Scene& scene) { host_.call<void>("check", scene_to_json(scene)); }}},
      canvas_{host["picture"]} {}

void SandboxPage::update(double seconds, int width, int height, float em) {
    em_ = em;
    const Rect area{0, 0, width, height};
    marks_changed_ |= area != model_.camera.area();
    marks_changed_ |= saves_.update(Seconds{seconds});
    model_.notices.attempt([&] {
        model_.update(Seconds{seconds});
        model_.frame(area);
        marks_age_ += Seconds{seconds};
        draw(width, height);
    });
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
    nlohmann::json counts = nlohmann::json::array({{{"text", "Step " + std::to_string(scene.step_number())}}});
    for (const auto& [name, count, colour] : app::material_counts(scene))
        counts.push_back({{"text", name + " " + std::to_string(count)}, {"swatch", to_css(colour)}});
    return dump({{"notice", to_json(model_.notices)}, {"counts", counts}});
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

app::KeyTable SandboxPage::keys() {
    const auto ask_for_name = [this] {
        pages_.ask_for_name();
        host_.call<void>("showPanel", val{"scenes"});
    };
    return app::sandbox_keys(model_, cursor_, reach(),
                             {.save = ask_for_name,
                              .open = [this] { choose_file(".json"); },
                              .speak = [this] { host_.call<void>("speak"); },
                              .help = [this] { host_.call<void>("showPanel", val{"files"}); }});
}

bool SandboxPage::press_key(const app::KeyPress& key) {
    marks_changed_ = true;
    return app::press_key(keys(), key);
}

void SandboxPage::release_key() {
    cursor().release_key();
}

void SandboxPage::take_keyboard() {
    cursor().take_keyboard();
}

void SandboxPage::open(const std::string& json, const std::string& name) {
    saves_.open_file(json, name);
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
    pages_.show_checks(std::move(reports));
}

EMSCRIPTEN_BINDINGS(sandbox_page) {
    emscripten::function(
        "sandboxTabs", +[] { return dump(app::SandboxPanel::tabs); });
    emscripten::class_<SandboxPage>("SandboxPage")
        .constructor<const val&, bool>()
        .function("update", &SandboxPage::update)
        .function("status", &SandboxPage::status)
        .function("spokenStatus", &SandboxPage::spoken_status)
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
        .function("hasUnsavedWork", &SandboxPage::has_unsaved_work);
}

}  // namespace sandglyph::web
