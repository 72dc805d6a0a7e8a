#include "scene/flat_painter.hpp"

#include "paint/heat_view.hpp"
#include "paint/projectile_painter.hpp"
#include "scene/internals.hpp"

#include <cassert>

namespace sandglyph::detail {
namespace {

/// Heat can change with no step, when it is added by hand.
std::uint32_t hash_of_heat(const World& world, Rect view) {
    std::uint32_t hash = 0;
    for (int y = view.top; y < view.bottom && world.any_warm(); ++y) {
        std::uint32_t sum = 0;
        for (const Heat heat : world.heat().row(y, view.left, view.right)) sum += static_cast<std::uint32_t>(heat);
        hash = hash32(hash + sum);
    }
    return hash;
}

}  // namespace

FlatPainter::FlatPainter(const Scene& scene, std::optional<Colour> background)
    : pack_{SceneInternals::world(scene).shared_pack()},
      cells_{scene.size(), pack_, background},
      glow_{scene.size()},
      pixels_{rect_of(scene.size())},
      overlay_damage_{scene.size()} {
    changed_.reserve(overlay_damage_.bands().size());
}

bool FlatPainter::fits(const Scene& scene) const {
    return pixels_.bounds() == rect_of(scene.size()) && pack_ == SceneInternals::world(scene).shared_pack();
}

bool FlatPainter::shows(const Scene& scene, bool heat_view) const {
    const World& world = SceneInternals::world(scene);
    if (!fits(scene) || scene.word_phase() || moving_shown_ || heat_view != heat_view_shown_) return false;
    if (!SceneInternals::physics(scene).projectiles.all().empty()) return false;
    const bool glows = !glow_.sources_for(view_, world).empty();
    if (heat_shown_ != (glows || heat_view ? hash_of_heat(world, view_) : 0)) return false;
    return glow_shown_ == (glows ? flicker_step(world) : std::nullopt) && cells_.shows(world, view_);
}

Picture FlatPainter::paint(const Scene& scene, Rect view, bool heat_view) {
    const World& world = SceneInternals::world(scene);
    const SceneWord* const word = SceneInternals::word(scene);
    assert(fits(scene) && encloses(pixels_.bounds(), view));
    view_ = view;
    const Rect last_overlay = under_overlay_.bounds();
    pixels_.copy(under_overlay_, last_overlay);
    changed_.clear();
    cells_.paint(pixels_, changed_, world, view);

    const Rect sources = glow_.sources_for(view, world);
    const Rect word_reach = word != nullptr ? reach_of(*word) : Rect{};
    const Projectiles& projectiles = SceneInternals::physics(scene).projectiles;
    const Rect in_flight = reach_of_projectiles(projectiles, view);
    const Rect sparks = glow_.sources_for(view, projectiles, *pack_);
    const Rect lit = glow_.reach_of(joined(sources, sparks));
    const Rect overlay = overlap(joined(joined(word_reach, in_flight), heat_view ? view : lit), pixels_.bounds());
    under_overlay_.reshape(overlay);
    under_overlay_.copy(pixels_, overlay);
    if (!word_reach.empty()) paint_word(*word);
    if (!in_flight.empty()) paint_projectiles(pixels_, in_flight, projectiles, *pack_);
    if (heat_view) {
        paint_heat_view(pixels_, world, view);
    } else if (!lit.empty()) {
        if (!sparks.empty()) glow_.gather(projectiles, *pack_, sparks);
        glow_.paint(pixels_, overlay_damage_, world, sources);
    }
    heat_view_shown_ = heat_view;
    heat_shown_ = heat_view || !sources.empty() ? hash_of_heat(world, view) : 0;
    moving_shown_ = word != nullptr || !projectiles.all().empty();
    glow_shown_ = sources.empty() ? std::nullopt : flicker_step(world);

    if (const Rect overlaid = joined(last_overlay, overlay); !overlaid.empty()) {
        std::erase_if(changed_, [&](Rect area) { return encloses(overlaid, area); });
        changed_.push_back(overlaid);
    }
    return {scene.size(), pixels_.values(), changed_};
}

Rect FlatPainter::reach_of(const SceneWord& word) const {
    const Rect sand =
        joined(word.shape().bounds(), joined(word.sand().falling().bounds(), word.sand().flying().bounds()));
    // The bounds hold each grain's last move, and it is smeared both ways along that.
    const double smear = std::max(sand.width(), sand.height()) * word.options()->streak.count() * ticks_per_second / 2;
    const Rect reach = grown(sand, SandPainter::reach(Grid{size_of(pixels_.bounds())}) + static_cast<int>(smear));
    return overlap(reach, view_).empty() ? Rect{} : reach;
}

void FlatPainter::paint_word(const SceneWord& word) {
    if (word_options_ != word.options()) {
        word_options_ = word.options();
        sand_painter_.emplace(Grid{size_of(pixels_.bounds())}, *word_options_, Rect{}, 0, ThreadPool{});
    }
    sand_painter_->paint(pixels_, overlay_damage_, pixels_, word.sand().view());
}

}  // namespace sandglyph::detail
