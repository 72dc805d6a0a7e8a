#pragma once

#include "playback/playlist.hpp"

#include <optional>

namespace sandglyph::detail {

/// Plans one shape of a playlist and its flights on demand a little at a time, so that no frame takes long.
class WordPreparer {
public:
    explicit WordPreparer(std::size_t shape) : shape_{shape} {}

    [[nodiscard]] std::size_t shape() const { return shape_; }
    [[nodiscard]] bool done() const { return word_.has_value(); }

    /// Whether the grid is so large that one frame has no time for all the stages.
    [[nodiscard]] static bool is_slow(const Playlist& playlist) {
        constexpr std::size_t max_cells_at_once = 65'536;
        return area_of(rect_of(playlist.grid())) > max_cells_at_once;
    }

    /// Does one stage of the planning for a large grid, and all of them for a small one. Throws what `Playlist::plan`
    /// does.
    void advance(Playlist& playlist) {
        for (bool first = true; !done() && (first || !is_slow(playlist)); first = false) {
            if (plan_) {
                word_.emplace(plan_, playlist.grid(), playlist.options());
            } else {
                plan_ = playlist.plan_in_stages(shape_, planner_);
            }
        }
    }

    // The word exists only once the preparer is `done`.
    [[nodiscard]] const PreparedWord& word() const { return *word_; }
    [[nodiscard]] PreparedWord take() { return std::move(*word_); }

private:
    std::size_t shape_;
    std::optional<WordPlanner> planner_;
    SharedPlan plan_;
    std::optional<PreparedWord> word_;
};

}  // namespace sandglyph::detail
