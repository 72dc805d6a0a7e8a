#pragma once

#include "app/base/task.hpp"
#include "app/image/image.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <functional>
#include <map>
#include <string>

namespace sandglyph::player {

/// Small pictures for the panels. They are made in the background, one at a time, as they come into view.
class Thumbnails {
public:
    using Make = std::function<app::Image()>;

    /// Returns the picture with a key, or null while there is none. `make` runs on another thread, and may throw.
    [[nodiscard]] const sf::Texture* get(const std::string& key, const Make& make);
    /// Is to be called between frames. Returns whether a picture has been finished.
    bool update();

private:
    std::map<std::string, sf::Texture> textures_;  ///< A picture that could not be made has an empty one.
    std::string making_;
    std::future<app::Image> task_;
};

}  // namespace sandglyph::player
