#include "sandbox/toolbox.hpp"

#include "base/rects.hpp"
#include "world/materials.hpp"

#include <sandglyph/text.hpp>

#include <algorithm>
#include <cstdlib>

namespace player {

using namespace sandglyph;

void Toolbox::press(Point cell, bool erasing, int reach) {
    cancel();
    Brush brush = choice_.brush;
    if (erasing) brush.material = Material::empty;

    switch (choice_.tool) {
        case Tool::brush:
            stroke_ = Stroke{Tool::brush, brush, cell, cell};
            paint(cell, cell);
            break;
        case Tool::line: stroke_ = Stroke{Tool::line, brush, cell, cell}; break;
        case Tool::fill: apply([=](Scene& scene) { scene.fill(cell, brush.material); }); break;
        case Tool::source:
            if (detail::contains(detail::rect_of(editor_.scene().size()), cell))
                toggle_source(cell, brush.material, reach);
            break;
        case Tool::word: apply([=, shape = word_shape()](Scene& scene) { scene.stamp(*shape, cell, brush); }); break;
        case Tool::living_word: erasing ? remove_word() : place_word(cell); break;
    }
    if (!stroke_) cancel();
}

void Toolbox::drag(Point cell) {
    if (!stroke_ || stroke_->end == cell) return;
    if (stroke_->tool == Tool::brush) paint(stroke_->end, cell);
    stroke_->end = cell;
}

void Toolbox::hold() {
    if (stroke_ && stroke_->tool == Tool::brush && painted_at_step_ != editor_.scene().step_number()) {
        paint(stroke_->end, stroke_->end);
    }
}

void Toolbox::release() {
    if (stroke_ && stroke_->tool == Tool::line) paint(stroke_->start, stroke_->end);
    cancel();
}

void Toolbox::cancel() {
    if (std::exchange(acting_, false)) editor_.end_action();
    stroke_.reset();
}

// An action starts at the first change, so that a click that paints nothing does not wipe out what can be redone.
void Toolbox::apply(Edit painting) {
    if (!acting_) {
        Scene trial = editor_.scene();
        painting(trial);
        const auto same_count = [&](const auto& row) {
            return trial.count(row.material) == editor_.scene().count(row.material);
        };
        if (std::ranges::all_of(detail::materials, same_count)) return;
        editor_.begin_action();
        acting_ = true;
    }
    editor_.apply(std::move(painting));
}

void Toolbox::paint(Point from, Point to) {
    apply([=, brush = stroke_->brush](Scene& scene) { scene.paint(from, to, brush); });
    painted_at_step_ = editor_.scene().step_number();
}

void Toolbox::place_word(Point cell) {
    if (detail::contains(detail::rect_of(editor_.scene().size()), cell))
        editor_.act([cell, shape = word_shape()](Scene& scene) { scene.place_word(*shape, cell); });
}

void Toolbox::remove_word() {
    if (editor_.scene().word_phase()) editor_.act(&Scene::remove_word);
}

void Toolbox::toggle_source(Point cell, Material material, int reach) {
    std::vector<Source> sources = editor_.scene().sources();
    const auto distance = [&](const Source& source) {
        return std::max(std::abs(source.cell.x - cell.x), std::abs(source.cell.y - cell.y));
    };
    const auto nearest = std::ranges::min_element(sources, {}, distance);
    if (nearest != sources.end() && distance(*nearest) <= reach) {
        sources.erase(nearest);
    } else if (!detail::row_of(material).pours) {
        throw Error{"A source pours sand or water: choose one of them first"};
    } else if (sources.size() == Scene::max_sources) {
        throw Error{"A scene holds at most " + std::to_string(Scene::max_sources) + " sources"};
    } else {
        sources.push_back({cell, material});
    }
    editor_.act([sources](Scene& scene) { scene.set_sources(sources); });
}

std::shared_ptr<const Stencil> Toolbox::word_shape() {
    const Size grid = editor_.scene().size();
    if (shape_.word != choice_.word || shape_.word_size != choice_.word_size || shape_.grid != grid) {
        const float em = std::max(1.0F, static_cast<float>(grid.height * choice_.word_size) / 100);
        // A living word keeps these colours, by which its grains can be followed among the scene's own.
        const Options options{.text_size = em,
                              .grain = 1,
                              .threshold = 127,
                              .smooth_edges = false,
                              .top_colour = {255, 96, 128},
                              .bottom_colour = {150, 128, 255},
                              .gradient_angle = -90};
        shape_ = {choice_.word, choice_.word_size, grid,
                  std::make_shared<Stencil>(text_stencil(choice_.word, grid, options))};
    }
    return shape_.stencil;
}

}  // namespace player
