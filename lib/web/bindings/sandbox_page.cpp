#include "app/panels/keys.hpp"
#include "app/panels/sandbox_panels.hpp"
#include "canvas.hpp"
#include "canvas_overlay.hpp"
#include "page_screen.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

#include <emscripten/bind.h>

#include <random>

namespace sandglyph::web {
namespace {

/// `button` is as a PointerEvent numbers it.
app::GridCursor::Button role_of(int button) {
    using enum app::GridCursor::Button;
    return button == 0 ? paint : (button == 1 ? pan : (button == 2 ? erase : other));
}

/// Passes requests on to demos/web/src/scene-store.ts.
class BrowserStore final : public app::SceneStore {
public:
    explicit BrowserStore(val store) : store_{std::move(store)} {}

    [[nodiscard]] std::string autosave_name() const override { return store_["autosaveName"].as<std::string>(); }
    [[nodiscard]] bool owns_autosave() const override { return store_.call<bool>("ownsAutosave"); }
    void move_autosave(const std::string& name) override { store_.call<void>("moveAutosave", name); }

    [[nodiscard]] std::vector<Entry> list() const override {
        std::vector<Entry> entries;
        for (const val& entry : emscripten::vecFromJSArray<val>(store_["entries"]))
            entries.push_back({entry["name"].as<std::string>(), static_cast<std::int64_t>(entry["time"].as<double>())});
        return entries;
    }

    Request read(const std::string& name) override { return follow(store_.call<val>("read", name)); }
    Request remove(const std::string& name) override { return follow(store_.call<val>("remove", name)); }

    Request write(const std::string& name, std::function<Contents()> make, IfTaken if_taken) override {
        try {
            const auto [json, thumbnail] = make();
            const val picture = thumbnail ? to_image_data(*thumbnail) : val{};
            return follow(store_.call<val>("write", name, json, picture, if_taken == IfTaken::replace));
        } catch (const Error& error) {
            return [error](bool /*wait*/) { return Reply{.failure = error.what()}; };
        }
    }

private:
    static Request follow(const val& reply) {
        return [reply](bool /*wait*/) {
            const val json = reply["json"];
            return Reply{reply["done"].as<bool>(), reply["failure"].as<std::string>(),
                         json.isString() ? std::optional{json.as<std::string>()} : std::nullopt,
                         static_cast<std::int64_t>(reply["time"].as<double>())};
        };
    }

    val store_;
};

/// The page's sandbox. Positions are in the pixels of the canvas of marks.
class SandboxPage final : public PageScreen {
public:
    // The page makes no film of a scene, so the last tab is left out.
    SandboxPage(const val& host, bool reduced_motion)
        : PageScreen{host, std::span{app::SandboxPanel::tabs}.first(app::SandboxPanel::tabs.size() - 1)},
          model_{reduced_motion} {}

    /// Plays on and draws. `em` is the height of the page's font.
    void update(double seconds, int width, int height, float em) {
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

    /// Returns the JSON of the step and the counts.
    [[nodiscard]] std::string counts() const {
        const Scene& scene = model_.editor.scene();
        nlohmann::json counts = nlohmann::json::array({{{"text", "Step " + std::to_string(scene.step_number())}}});
        for (const auto& [name, count, colour, material] : app::material_counts(scene))
            counts.push_back({{"text", name + " " + std::to_string(count)}, {"swatch", to_css(colour)}});
        return dump(counts);
    }

    [[nodiscard]] std::string spoken_status() const { return app::spoken_status(model_, cursor_.cell()); }

    void press(int button, int x, int y) { cursor().press(role_of(button), {x, y}, reach()); }
    void move(int x, int y) { cursor().move_pointer({x, y}); }
    void release(int button, int x, int y) { cursor().release(role_of(button), {x, y}); }
    void turn_wheel(int x, int y, float notches, bool shift) { cursor().turn_wheel({x, y}, notches, shift); }
    void release_key() { cursor().release_key(); }
    void take_keyboard() { cursor().take_keyboard(); }
    /// Forgets a pointer that has left the grid, unless it is painting.
    void lose_pointer() { cursor().lose_pointer(); }

    /// Ends any stroke, and forgets the pointer.
    void cancel() {
        cursor().cancel();
        lose_pointer();
    }

    /// Zooms about a point that has moved, as the middle between two fingers does.
    void pinch(float factor, float x, float y, float moved_x, float moved_y) {
        cancel();
        model_.pan_by({moved_x, moved_y});
        model_.zoom_by(factor, Vec2{x, y});
    }

    /// Returns whether the key does anything.
    bool press_key(const app::KeyPress& key) {
        marks_changed_ = true;
        return app::press_key(keys(), key);
    }

    // These three throw Error if the file cannot be used.
    void open(const std::string& json, const std::string& name) {
        saves_.open_file(json, name);
        marks_changed_ = true;
    }

    void use_image(const val& image_data, const std::string& name) {
        model_.toolbox.choice().use_image(to_logo(image_data, name));
    }

    void use_mesh(const std::string& obj) {
        model_.toolbox.choice().mesh = std::make_shared<app::Mesh>(app::mesh_from_obj(obj));
    }

    /// Takes what `runChecks` returned.
    void show_checks(const std::string& json) {
        std::vector<app::CheckReport> reports;
        for (const nlohmann::json& report : nlohmann::json::parse(json))
            reports.push_back(
                {.passed = report.at("passed").get<bool>(), .finding = report.at("finding").get<std::string>()});
        pages_.show_checks(std::move(reports));
    }

    /// Starts to write what is not stored yet.
    void save_now() { saves_.flush(); }
    [[nodiscard]] bool has_unsaved_work() const { return saves_.has_unsaved_work(); }

private:
    app::Notices& notices() override { return model_.notices; }
    void after_use(bool /*let_go*/) override { marks_changed_ = true; }
    [[nodiscard]] float reach() const { return app::OverlayCanvas::Style{.em = em_}.source_radius(); }

    [[nodiscard]] app::GridCursor& cursor() {
        marks_changed_ = true;
        return cursor_;
    }

    [[nodiscard]] app::KeyTable keys() {
        const auto ask_for_name = [this] {
            pages_.ask_for_name();
            host().call<void>("showPanel", val{"scenes"});
        };
        return app::sandbox_keys(model_, cursor_, reach(),
                                 {.save = ask_for_name,
                                  .open = [this] { choose_file(".json"); },
                                  .speak = [this] { host().call<void>("speak"); },
                                  .help = [this] { host().call<void>("showPanel", val{"files"}); }});
    }

    void draw(int width, int height) {
        const Scene& scene = model_.editor.scene();
        if (model_.in_box()) painter_.set_view(model_.orbit.view());
        painter_.set_heat_view(model_.heat_view);
        canvas_.show(painter_.draw(scene), true);

        // A replay can move the sources, so the marks are also drawn again now and then.
        const bool is_stale = model_.editor.running() && marks_age_ > Seconds{0.5};
        if (!marks_changed_ && !is_stale && !(model_.in_box() && model_.orbit.turntable())) return;
        marks_changed_ = false;
        marks_age_ = {};
        // A box is painted at the size of its area, and a flat scene at a pixel to a cell.
        const Vec2 corner = model_.in_box() ? Vec2{} : model_.camera.to_window({});
        const Vec2 size = model_.in_box()
                              ? to_vec2(width, height)
                              : to_vec2(scene.size().width, scene.size().height) * model_.camera.cell_size();
        host().call<void>("placePicture", corner.x, corner.y, size.x, size.y);
        CanvasOverlay overlay{host()["marks"], em_};
        app::draw_overlay(overlay, model_, cursor_.cell(), cursor_.by_keyboard());
    }

    void lay_out_bar(app::Form& form) override {
        app::lay_out_transport(form, model_);
        app::lay_out_history(form, model_);
        app::lay_out_timeline(form, model_);
    }

    void lay_out_page(app::Form& form, std::size_t tab) override {
        using Page = app::SandboxPanel::Page;
        const auto page = static_cast<Page>(tab);
        if (page == Page::scenes) saves_.refresh();
        // A phone's bar has no space for the speed.
        if (page == Page::world) {
            form.heading("Speed");
            form.row({1, 1});
            app::lay_out_speed(form, model_.editor.speed());
        }
        const auto lay_out_shape_file = [&](app::ShapeKind kind) {
            const bool is_image = kind == app::ShapeKind::image;
            if (form.button({is_image ? "Choose an image" : "Choose an OBJ mesh"}))
                choose_file(is_image ? "image/*" : ".obj");
        };
        pages_.lay_out(form, model_, saves_, page,
                       {.largest_grid = {1920, 1080},
                        .random_seed = [] { return std::random_device{}(); },
                        .start_checks = [&](const Scene& scene) { host().call<void>("check", scene_to_json(scene)); },
                        .saves_heading = "Your scenes, in this browser",
                        .lay_out_shape_file = lay_out_shape_file,
                        .lay_out_files = [&] { lay_out_files(form); }});
    }

    void lay_out_files(app::Form& form) {
        const std::string name = saves_.name.empty() ? "scene" : saves_.name;
        const auto write_json = [&](const auto& make, bool is_run) {
            host().call<void>("downloadJson", name + (is_run ? " run.json" : ".json"), make());
        };
        const auto write_png = [&](const auto& make) {
            host().call<void>("downloadPng", name + ".png", to_image_data(make()));
        };
        form.heading("Files, which the desktop player opens too");
        app::lay_out_file_buttons(form, model_,
                                  {.verb = "Download",
                                   .open = [&] { choose_file(".json"); },
                                   .write_json = write_json,
                                   .write_png = write_png});
        form.heading("Keys");
        for (const app::KeyRow& row : keys()) {
            form.row({2, 3});
            form.text(row.label, app::Form::Tone::changed);
            form.text(row.help, app::Form::Tone::plain);
        }
    }

    app::SandboxModel model_;
    app::GridCursor cursor_{model_};
    BrowserStore store_{host()["store"]};
    app::Saves saves_{model_, store_, [] { return std::time(nullptr); }, std::random_device{}()};
    app::SandboxPanel pages_;
    ScenePainter painter_;
    Canvas canvas_{host()["picture"]};
    float em_ = 16;
    bool marks_changed_ = true;
    Seconds marks_age_{};
};

}  // namespace

EMSCRIPTEN_BINDINGS(sandbox_page) {
    emscripten::class_<SandboxPage, emscripten::base<PageScreen>>("SandboxPage")
        .constructor<const val&, bool>()
        .function("update", &SandboxPage::update)
        .function("counts", &SandboxPage::counts)
        .function("spokenStatus", &SandboxPage::spoken_status)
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
