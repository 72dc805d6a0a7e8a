#pragma once

#include <sandglyph/picture.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace sandglyph::player {

/// Where a show is displayed.
struct DisplayTarget {
    enum class Kind {
        monitors,      ///< Covers every monitor until there is keyboard or pointer input.
        root,          ///< Draws on each monitor's part of the desktop.
        given_window,  ///< Draws in another program's window, until that is destroyed.
        own_window,    ///< Draws in a window of its own, until that is closed.
    };

    Kind kind = Kind::monitors;
    std::uint32_t window = 0;  ///< the id of a given window
    // The size, the transparency and the full screen are for an own window.
    Size size{};
    bool transparent = false;
    bool full_screen = false;
};

/// The areas of a target that each show a picture. They need no OpenGL, and waiting on them costs nothing.
class Surfaces {
public:
    enum class Event { none, rearranged, ended };

    virtual ~Surfaces() = default;

    [[nodiscard]] virtual std::vector<Size> sizes() const = 0;
    /// Copies only what changed, so every picture that is drawn since the last rearrangement must be passed in turn.
    virtual void show(std::size_t surface, const Picture& picture) = 0;
    /// Sleeps until there is an event or a signal, or at most for a time.
    [[nodiscard]] virtual Event wait(Seconds longest) = 0;
};

/// Throws Error if there is no display, or no such window.
[[nodiscard]] std::unique_ptr<Surfaces> open_surfaces(const DisplayTarget& target);

}  // namespace sandglyph::player
