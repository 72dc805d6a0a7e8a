#include "ui/widgets/thumbnails.hpp"

#include "export/png.hpp"

namespace sandglyph::player {

const sf::Texture* Thumbnails::get(const std::string& key, const Make& make) {
    if (const auto found = textures_.find(key); found != textures_.end())
        return found->second.getSize().x > 0 ? &found->second : nullptr;
    if (!task_.valid()) {
        making_ = key;
        task_ = app::in_background(make);
    }
    return nullptr;
}

bool Thumbnails::update() {
    constexpr std::size_t max_kept = 400;
    if (!app::is_ready(task_)) return false;
    if (textures_.size() >= max_kept) textures_.clear();
    sf::Texture& texture = textures_[making_];
    try {
        // Every version of SFML loads a PNG in the same way, which is not so for bare pixels.
        const std::string png = encode_png(task_.get());
        texture.setSmooth(texture.loadFromMemory(png.data(), png.size()));
    } catch (const std::exception&) {
        // The cause is shown if the thing itself is chosen. The next picture must still be asked for.
    }
    return true;
}

}  // namespace sandglyph::player
