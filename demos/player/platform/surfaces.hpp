#pragma once

#include <sandglyph/picture.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace sandglyph::player {

/// Where a show is put on.
struct DisplayTarget {
    enum class Kind {
        monitors,      ///< over all of them, until the user stirs
        root,          ///< on each monitor's part of the desktop
        given_window,  ///< in another program's, until that is destroyed
        own_window,    ///< until it is closed
    };

    Kind kind = Kind::monitors;
    std::uint32_t window = 0;  ///< the given one
    Size size{};               ///< of an own window, as are the rest
    bool transparent = false;
    bool full_screen = false;
};

/// The areas of a venue that each show a picture. They need no OpenGL, and waiting on them costs nothing.
class Surfaces {
public:
    enum class Event { none, rearranged, ended };

    /// Throws Error if there is no display, or no such window.
    explicit Surfaces(const DisplayTarget& target);
    Surfaces(const Surfaces&) = delete;
    Surfaces& operator=(const Surfaces&) = delete;
    ~Surfaces();

    [[nodiscard]] std::vector<Size> sizes() const;
    /// Must be given every picture that is drawn, since the last rearrangement.
    void show(std::size_t surface, const Picture& picture);
    /// Sleeps until there is an event or a signal, or at most for a time.
    [[nodiscard]] Event wait(Seconds longest);

private:
    class Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace sandglyph::player
