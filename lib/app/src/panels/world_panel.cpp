#include "app/sandbox/rescale.hpp"
#include "base/values.hpp"
#include "palette.hpp"

#include <array>
#include <cmath>

namespace sandglyph::app {
namespace {

constexpr Size smallest_grid{160, 100};

void lay_out_rules(Form& form, SandboxModel& model) {
    form.heading("Rules");
    const Scene& scene = model.editor.scene();
    const bool running = model.editor.running();
    constexpr auto rules = detail::names_of(Rules{});
    std::vector<std::string_view> names{rules.begin(), rules.end()};
    names.emplace_back("3D box");
    const std::size_t box = names.size() - 1;
    const std::size_t now = model.in_box() ? box : static_cast<std::size_t>(scene.rules());
    const auto chosen = form.choice(names, now);
    if (!chosen || chosen == now) return;
    if (chosen == box) {
        model.open(Scene::box(), running,
                   "A new box: Undo brings your scene back. Height, or Page Up and Page Down, moves the brush, and a "
                   "drag beside the box turns it");
    } else if (model.in_box() && static_cast<Rules>(*chosen) >= Rules::elements) {
        Scene flat{model.grid_for_window(), scene.seed(), static_cast<Rules>(*chosen)};
        flat.set_physics(true);
        model.open(flat, running, "A new flat scene: Undo brings your box back");
    } else {
        const auto [converted, left_out] = under_rules(scene, static_cast<Rules>(*chosen));
        model.convert(converted,
                      left_out.empty() ? "" : "These rules have no " + left_out + ". Undo brings it all back");
    }
}

void lay_out_edges(Form& form, Editor& editor) {
    form.heading("Edges");
    const Edges now = editor.scene().edges();
    const auto chosen = form.buttons(
        {{.label = "Closed", .selected = now == Edges::closed, .tip = "The outside is wall"},
         {.label = "Open", .selected = now == Edges::open, .tip = "What passes the bottom or a side is gone"}},
        2);
    if (chosen && static_cast<Edges>(*chosen) != now)
        editor.act([edges = static_cast<Edges>(*chosen)](Scene& scene) { scene.set_edges(edges); });
}

std::string per_cent(float fraction) {
    return std::to_string(std::lround(fraction * 100)) + "%";
}

void lay_out_view(Form& form, SandboxModel& model) {
    BoxView& view = model.orbit.view();
    form.heading("Zoom " + per_cent(model.in_box() ? view.zoom : model.camera.zoom()));
    form.row({1, 1, 1});
    if (form.button({.label = "Out", .tip = "Key -, or the wheel"})) model.zoom_by(1 / FlatCamera::zoom_step);
    if (form.button({.label = "Fit", .tip = "Key 0"})) model.fit();
    if (form.button({.label = "In", .tip = "Key +, or the wheel; the middle button pans"}))
        model.zoom_by(FlatCamera::zoom_step);
    if (!model.in_box()) return;
    form.bar({"Cut away", "Cut away " + per_cent(view.cut), per_cent(view.cut)}, view.cut);
    form.toggle("Turntable, also for export", model.orbit.turntable(), Form::Tone::plain);
}

void lay_out_box_size(Form& form, SandboxModel& model) {
    form.heading("Box size");
    const Scene& scene = model.editor.scene();
    for (int index = 0; const int side : {64, 96, 128, 256}) {
        if (index++ % 2 == 0) form.row({1, 1});
        const Size size{side, side * 3 / 4};
        const bool chosen = scene.size() == size && scene.depth() == side;
        if (form.button({caption_of(size, side), chosen}) && !chosen) model.convert(stretched(scene, size, side));
    }
}

void resize_grid(SandboxModel& model, Size size, Size largest) {
    if (size.width < smallest_grid.width || size.height < smallest_grid.height || size.width > largest.width ||
        size.height > largest.height) {
        throw Error{"The grid can be from " + caption_of(smallest_grid) + " to " + caption_of(largest)};
    }
    const Scene& scene = model.editor.scene();
    if (size != scene.size()) model.convert(rescaled(scene, size));
}

void lay_out_grid_size(Form& form, SandboxModel& model, Size largest) {
    form.heading("Grid size");
    const Scene& scene = model.editor.scene();
    const auto sizes =
        std::to_array<std::pair<const char*, Size>>({{"The rules' own", describe(scene.rules()).default_size},
                                                     {"Small", {240, 160}},
                                                     {"The window's", model.grid_for_window()},
                                                     {"The screen's", largest}});
    for (int index = 0; const auto& offer : sizes) {
        if (index++ % 2 == 0) form.row({1, 1});
        const Size size = offer.second;
        if (form.button({.label = caption_of(size), .selected = scene.size() == size, .name = offer.first}))
            model.notices.attempt([&] { resize_grid(model, size, largest); });
    }
    if (const auto typed = form.field("Or type one, such as 400x300", ""))
        model.notices.attempt([&] { resize_grid(model, detail::parse_size("Grid size", *typed), largest); });
}

void lay_out_seed(Form& form, SandboxModel& model, const std::function<std::uint64_t()>& random_seed) {
    Editor& editor = model.editor;
    form.heading("Seed");
    form.row({2, 1});
    if (const auto typed = form.field("Seed", std::to_string(editor.scene().seed()))) {
        model.notices.attempt([&] {
            const auto seed = detail::parse_number<std::uint64_t>("Seed", *typed);
            if (seed != editor.scene().seed()) editor.set_seed(seed);
        });
    }
    if (form.button({"New seed"})) editor.set_seed(random_seed());
}

}  // namespace

void lay_out_world_page(Form& form, SandboxModel& model, const SandboxPanel::Host& host) {
    lay_out_rules(form, model);
    if (bool on = model.editor.scene().physics();
        !model.in_box() && form.toggle("Physics: momentum and pressure", on, Form::Tone::plain))
        model.editor.act([on](Scene& scene) { scene.set_physics(on); });
    lay_out_edges(form, model.editor);
    model.in_box() ? lay_out_box_size(form, model) : lay_out_grid_size(form, model, host.largest_grid);
    lay_out_view(form, model);
    lay_out_seed(form, model, host.random_seed);
}

void SandboxPanel::lay_out_checks(Form& form, const Editor& editor, const Host& host) {
    const bool done = !checking_ && !reports_.empty() && action_checked_ == editor.action_number();
    form.heading(done ? "Checks, at step " + std::to_string(step_checked_) : "Checks");
    if (form.button({.label = checking_ ? "Checking…" : "Check this scene", .enabled = !checking_, .name = "Checks"})) {
        host.start_checks(editor.scene());
        checking_ = true;
        step_checked_ = editor.scene().step_number();
        action_checked_ = editor.action_number();
    }
    if (!done) return;
    for (const CheckReport& report : reports_) {
        form.row({1, 5.5F});
        form.text(report.passed ? "Pass" : "Fail", report.passed ? Form::Tone::good : Form::Tone::bad);
        form.text(report.finding, Form::Tone::plain);
    }
}

void SandboxPanel::show_checks(std::vector<CheckReport> reports) {
    reports_ = std::move(reports);
    checking_ = false;
}

}  // namespace sandglyph::app
