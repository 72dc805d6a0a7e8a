#pragma once

#include "app/panels/keys.hpp"
#include "app/panels/sandbox_bars.hpp"
#include "app/panels/sandbox_panels.hpp"
#include "app/sandbox/overlay.hpp"
#include "browser_store.hpp"
#include "canvas.hpp"
#include "page_form.hpp"

#include <sandglyph/scene_painter.hpp>

namespace sandglyph::web {

/// The page's sandbox. demos/web/src/page-module.ts declares its functions, and the host that it calls in turn.
/// Positions are in the pixels of the canvas of marks.
class SandboxPage {
public:
    SandboxPage(const val& host, bool reduced_motion);

    /// Plays on and draws. `em` is the height of the page's font.
    void update(double seconds, int width, int height, float em);
    /// Returns the JSON of the notice and the counts.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string spoken_status() const { return app::spoken_status(model_, cursor_.cell()); }
    /// Returns the JSON of a panel's controls.
    [[nodiscard]] std::string describe(const std::string& panel);
    void use(const std::string& panel, const std::string& control, const std::string& value);
    void notify(const std::string& text, bool is_warning);

    void press(int button, int x, int y);
    void move(int x, int y);
    void release(int button, int x, int y);
    /// Ends any stroke, and forgets the pointer.
    void cancel();
    /// Forgets a pointer that has left the grid, unless it is painting.
    void lose_pointer();
    void turn_wheel(int x, int y, float notches, bool shift);
    /// Zooms about a point that has moved, as the middle between two fingers does.
    void pinch(float factor, float x, float y, float moved_x, float moved_y);
    /// Returns whether the key does anything.
    bool press_key(const app::KeyPress& key);
    void release_key();
    void take_keyboard();

    // These throw Error if the file cannot be used.
    void open(const std::string& json, const std::string& name);
    void use_image(const val& image_data, const std::string& name);
    void use_mesh(const std::string& obj);

    /// Takes what `runChecks` returned.
    void show_checks(const std::string& json);
    /// Starts to save the working scene, if it has changed.
    void save_now() { saves_.flush(); }
    [[nodiscard]] bool has_unsaved_work() const { return model_.editor.modified() && !saves_.failure().empty(); }

private:
    [[nodiscard]] app::KeyTable keys();
    void draw(int width, int height);
    [[nodiscard]] app::GridCursor& cursor();
    [[nodiscard]] float reach() const { return app::OverlayCanvas::Style{.em = em_}.source_radius(); }

    void lay_out(PageForm& form, const std::string& panel);
    void lay_out_files(PageForm& form);
    void choose_file(const char* accepted) { host_.call<void>("chooseFile", val{accepted}); }

    val host_;
    app::SandboxModel model_;
    app::GridCursor cursor_{model_};
    BrowserStore store_;
    app::Saves saves_;
    app::SandboxPanel pages_;
    ScenePainter painter_;
    Canvas canvas_;
    float em_ = 16;
    bool marks_changed_ = true;
    Seconds marks_age_{};
};

}  // namespace sandglyph::web
