#pragma once

#include "playback/playlist.hpp"
#include "simulation/prepared_word.hpp"

#include <optional>

namespace sandglyph::detail {

/// Plans one shape of a playlist and its flights a stage at a time, so that no frame takes long.
class WordPreparer {
public:
    /// The shape whose sand the flights take, if that is known ahead.
    struct Origin {
        std::size_t shape = 0;
        SharedPlan plan;
        bool morphs = false;  ///< whether the flights take it as it stands, and not from its pile
    };

    /// With no origin, the flights are on demand.
    WordPreparer(SharedPlaylist playlist, std::size_t shape, std::optional<Origin> origin = {})
        : playlist_{std::move(playlist)}, shape_{shape}, origin_{std::move(origin)} {}

    [[nodiscard]] const SharedPlaylist& playlist() const { return playlist_; }
    [[nodiscard]] std::size_t shape() const { return shape_; }
    [[nodiscard]] const std::optional<Origin>& origin() const { return origin_; }
    /// Whether `advance` has nothing left to do.
    [[nodiscard]] bool done() const { return word_ || failed_; }
    [[nodiscard]] bool failed() const { return failed_; }

    /// Does one stage, if any is left. It never throws: `finish` meets the same error again.
    void advance();
    /// Does the stages that are left. Throws what `Playlist::plan` does.
    [[nodiscard]] PreparedWord& finish();

private:
    void do_stage();

    SharedPlaylist playlist_;
    std::size_t shape_;
    std::optional<Origin> origin_;
    std::optional<WordPlanner> planner_;
    SharedPlan plan_;
    std::optional<PreparedWord> word_;
    bool failed_ = false;
};

}  // namespace sandglyph::detail
