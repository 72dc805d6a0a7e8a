#include "scene/flat_painter.hpp"

#include "scene/internals.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>

namespace sandglyph::detail {
namespace {

bool same(std::span<const Cell> a, std::span<const Cell> b) {
    return std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
}

}  // namespace

FlatPainter::FlatPainter(const Scene& scene, std::optional<Colour> background)
    : rules_{scene.rules()},
      shading_{scene.size(), rules_, background},
      glow_{scene.size()},
      shown_{grown(rect_of(scene.size()), 1)},
      cover_{shown_.bounds()},
      pixels_{rect_of(scene.size())},
      damage_{scene.size()} {
    changed_.reserve(damage_.bands().size());
}

bool FlatPainter::fits(const Scene& scene) const {
    return pixels_.bounds() == rect_of(scene.size()) && rules_ == scene.rules();
}

bool FlatPainter::shows(const Scene& scene) const {
    const World& world = SceneInternals::world(scene);
    if (blank_ || !fits(scene) || scene.word_phase() || word_shown_ || glow_shown_ != flicker_step(world)) return false;
    const Rect grid = pixels_.bounds();
    for (int y = 0; y < grid.bottom; ++y) {
        if (!same(shown_.row(y, 0, grid.right), world.cells().row(y, 0, grid.right))) return false;
    }
    return true;
}

Picture FlatPainter::paint(const Scene& scene) {
    const Rect grid = pixels_.bounds();
    const bool blank = std::exchange(blank_, false);

    // A cell's colour depends on the cells beside it and on the three above, so changes spread down and outward.
    damage_.clear();
    Rect from_above;
    for (int y = 0; y < grid.bottom; ++y) {
        const Rect differing = update_row(SceneInternals::world(scene).cells(), y);
        const Rect causes = blank ? grid : joined(differing, from_above);
        if (causes.empty()) continue;
        const Rect run = overlap({causes.left - 1, y, causes.right + 1, y + 1}, grid);
        from_above = joined(differing, repaint(run));
        damage_.add(run);
    }
    word_shown_ = scene.word_phase().has_value();
    glow_shown_ = flicker_step(SceneInternals::world(scene));
    if (word_shown_ || glow_shown_ || !overlaid_.bounds().empty()) damage_.add(grid);
    changed_.clear();
    std::ranges::remove_copy_if(damage_.bands(), std::back_inserter(changed_), &Rect::empty);
    if (!word_shown_ && !glow_shown_) {
        overlaid_ = {};
        return {scene.size(), pixels_.values(), changed_};
    }
    overlaid_ = pixels_;
    if (word_shown_) paint_word(SceneInternals::word(scene)->word(), SceneInternals::world(scene));
    if (glow_shown_) glow_.paint(overlaid_, damage_, shown_, *glow_shown_);
    return {scene.size(), overlaid_.values(), changed_};
}

void FlatPainter::paint_word(const WordSimulation& word, const World& world) {
    world.for_each_coloured(
        [&](Point cell) { overlaid_[cell] = SceneShading::shaded(world.colours()[cell], cover_[cell]); });
    if (!word_painter_) word_painter_.emplace(Grid{world.size()}, SceneWord::options(), Rect{}, 0, ThreadPool{});
    word_painter_->paint(overlaid_, damage_, overlaid_, word.view());
}

Rect FlatPainter::update_row(const Array2D<Cell>& cells, int y) {
    const auto now = cells.row(y, 0, pixels_.bounds().right);
    const auto before = shown_.row(y, 0, pixels_.bounds().right);
    if (same(now, before)) return {};
    const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
    const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
    std::copy(now.begin(), now.end(), before.begin());
    return {static_cast<int>(left), y, static_cast<int>(right), y + 1};
}

Rect FlatPainter::repaint(Rect run) {
    Rect cover_changed;
    for_each_point(run, [&](Point cell) {
        const Cover cover = shading_.cover_at(cell, shown_, cover_);
        if (cover != cover_[cell]) cover_changed = joined(cover_changed, rect_of(cell));
        cover_[cell] = cover;
        pixels_[cell] = shading_.colour_at(cell, shown_, cover);
    });
    return cover_changed;
}

}  // namespace sandglyph::detail
