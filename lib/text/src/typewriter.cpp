#include "typewriter.hpp"

#include "base/rects.hpp"
#include "grains/stencil_internals.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>
#include <numeric>

namespace sandglyph::detail {
namespace {

/// How long the last text takes to leave its cells. All at once, that would hold up a frame.
constexpr Seconds erasing_time{0.15};

/// Cuts the rows of a line into a column for each letter. Ink that reaches past its own letter comes with the next.
void add_letters(std::vector<TextPart>& parts, const Page::Line& line, Rect rows, float em, Grid grid) {
    const auto grain = static_cast<float>(grid.grain);
    // The sand comes from above the part of the line that is still empty, and leaves the same way.
    const Vec2 away = Vec2{line.direction == Direction::right_to_left ? -1.0F : 1.0F, -0.45F} * (1.3F * em / grain);
    std::vector<std::size_t> from_left(line.letters.size());
    std::iota(from_left.begin(), from_left.end(), 0);
    std::ranges::stable_sort(from_left, {}, [&](std::size_t letter) { return line.letters[letter]; });
    const std::size_t first = parts.size();
    parts.resize(first + from_left.size());
    int left = rows.left;
    for (std::size_t place = 0; place < from_left.size(); ++place) {
        const bool is_last = place + 1 == from_left.size();
        const int edge = is_last ? rows.right : round_to_int(line.letters[from_left[place + 1]] / grain);
        const int right = std::clamp(edge, left, rows.right);
        parts[first + from_left[place]] = {{left, rows.top, right, rows.bottom}, away};
        left = right;
    }
}

std::vector<TextPart> letters_of_page(const Page& page, Grid grid) {
    const Size cells = grid.cells();
    const auto top_of = [&](std::size_t line) {
        if (line == page.lines.size()) return cells.height;
        const int top = (round_to_int(page.lines[line].top) + grid.overhang()) / grid.grain;
        return line == 0 ? 0 : std::clamp(top, 0, cells.height);
    };
    std::vector<TextPart> parts;
    for (std::size_t line = 0; line < page.lines.size(); ++line)
        add_letters(parts, page.lines[line], {0, top_of(line), cells.width, top_of(line + 1)}, page.em, grid);
    return parts;
}

}  // namespace

Typewriter::Typewriter(PageSetter set_page, Size canvas, const Options& options)
    : set_page_{std::move(set_page)}, canvas_{canvas}, options_{with_label_motion(options)} {
    // No artwork is ever whole here, so a clean finish is given to the sand itself.
    if (options.finish != ShapeFinish::clean) return;
    options_ = with_exact_pixels(options_);
    options_.finish = ShapeFinish::sand;
    options_.thickness = 0;
}

std::optional<Stencil> Typewriter::stencil_of(const Page& page, Rect area) const {
    area = overlap(area, page.ink);
    if (area.empty()) return std::nullopt;
    return lettering_if_any(canvas_, page.pixels(area), options_);
}

Effect Typewriter::start() {
    const Page sample = set_page_("H");
    const int to_stay_readable = std::max(1, static_cast<int>(sample.em / options_.min_grains_per_em));
    options_.grain = options_.grain.value_or(std::min(grain_for(canvas_, options_), to_stay_readable));
    const Stencil stencil = stencil_of(sample, sample.ink).value_or(unseen_stencil(canvas_, grid().grain));
    Effect effect = EffectInternals::for_changing_text(stencil, options_);
    // Only a change of the whole text grows the standing grains to the grid, as the parts need.
    EffectInternals::change_text(effect, {.at_once = true});
    return effect;
}

void Typewriter::set_text(Effect& effect, std::string_view text, bool at_once) {
    Page next = set_page_(text);
    const Rect inked = grid().cells_of(page_.ink);
    // Grains that were still on their way would land after their letter had left, so the first part ends their flights.
    for (const TextPart& letter : std::span{letters_}.first(written_))
        stale_.push_back({.cells = overlap(letter.cells, inked), .away = letter.away, .ends_flights = stale_.empty()});
    stale_per_second_ = static_cast<double>(stale_.size()) / erasing_time.count();
    page_ = std::move(next);
    letters_ = letters_of_page(page_, grid());
    written_ = at_once ? letters_.size() : 0;
    due_ = 0;
    if (!at_once) return;
    stale_.clear();
    EffectInternals::change_text(effect, {.next = stencil_of(page_, page_.ink), .at_once = true});
}

void Typewriter::skip_to(Effect& effect, double letters_due) {
    due_ = letters_due;
    write(effect, {}, 0);
    EffectInternals::change_text(effect, {.part = TextPart{.cells = {}, .away = {}, .ends_flights = true}});
}

void Typewriter::write(Effect& effect, Seconds elapsed, float letters_per_second) {
    for (double left = stale_per_second_ * elapsed.count(); left > 0 && !stale_.empty(); --left) {
        EffectInternals::change_text(effect, {.part = stale_.front()});
        stale_.pop_front();
    }
    due_ += elapsed.count() * letters_per_second;
    for (; stale_.empty() && is_writing() && static_cast<double>(written_) < due_; ++written_) {
        const TextPart& letter = letters_[written_];
        // Its light depends on the strokes round it.
        const int reach = divide_up(round_to_int(page_.em / 4), grid().grain) + 2;
        if (auto stencil = stencil_of(page_, grid().pixels_of(grown(letter.cells, reach))))
            EffectInternals::change_text(effect, {.next = std::move(stencil), .part = letter});
    }
}

}  // namespace sandglyph::detail
