#pragma once

#include <sandglyph/types.hpp>

#include <SFML/Window/WindowHandle.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace sandglyph::player {

/// What the player needs of the window system that SFML does not offer.
class Desktop {
public:
    virtual ~Desktop() = default;

    /// Returns how much larger than at 96 dots an inch the user wants text to be.
    [[nodiscard]] virtual float text_scale() const = 0;

    /// Returns the size of all the monitors together. SFML tells only of one.
    [[nodiscard]] virtual Size size() const = 0;

    /// Makes a new window the watched one, and a part of the desktop.
    virtual void watch(sf::WindowHandle window) = 0;
    /// Whether any of the watched window has been uncovered since the last call, and so must be drawn again.
    [[nodiscard]] virtual bool was_exposed() = 0;
    /// Returns the files that have been dropped on the watched window, as far as `was_exposed` has heard.
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped_files() { return std::exchange(dropped_, {}); }

    /// What to do if the display goes away or the user logs off. The program ends straight after, with no destructor
    /// run, and the action must not use the window. It is called on the thread that was using the display.
    static inline std::function<void()> on_lost;

protected:
    void add_dropped(const std::vector<std::filesystem::path>& files) {
        dropped_.insert(dropped_.end(), files.begin(), files.end());
    }

private:
    std::vector<std::filesystem::path> dropped_;
};

/// Throws Error if there is no display that can show a window, in which case SFML would abort.
[[nodiscard]] std::unique_ptr<Desktop> open_desktop();

}  // namespace sandglyph::player
