#pragma once

#include "paint/painter.hpp"
#include "playback/playhead.hpp"

#include <optional>

namespace sandglyph::detail {

/// Paints whatever moment a Playhead is on, and works out what differs from the last.
class FilmPainter {
public:
    FilmPainter(const Stencil& stencil, const Playlist& playlist)
        : painter_{stencil, playlist.options(), playlist.pool()} {}

    /// Whether the picture is up to date.
    [[nodiscard]] bool shows(const Playhead& playhead) const { return shown_ == view_of(playhead); }
    Picture paint(const Playhead& playhead);
    /// Before it is given another Playhead, whose moments cannot be compared with the last one's.
    void forget() {
        if (std::exchange(shown_, std::nullopt)) painter_.invalidate_all();
    }
    /// For painting something else, after which the film is painted afresh.
    [[nodiscard]] Painter& lend() {
        forget();
        return painter_;
    }

private:
    /// Enough to tell which parts of two pictures differ.
    struct View {
        std::uint64_t generation = 0;
        std::size_t shape = 0;
        Tick word_tick = 0;  ///< 0 while the word is whole and -1 while it is gone, since it then never differs
        Rect word_area;
        std::uint64_t pile_revision = 0;
        Rect pile_area;
        double air_time = -1;  ///< in ticks; -1 while the air is empty
        Weight opacity = full_weight;

        friend bool operator==(const View&, const View&) = default;
    };

    [[nodiscard]] static View view_of(const Playhead& playhead);

    Painter painter_;
    std::optional<View> shown_;
};

}  // namespace sandglyph::detail
