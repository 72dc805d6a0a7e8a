#include "app/sandbox/flat_camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandglyph::player {
namespace {

sf::Vector2f to_vector(int x, int y) {
    return sf::Vector2f{sf::Vector2i{x, y}};
}

}  // namespace

void FlatCamera::frame(Rect area, Size grid) {
    area_ = {area.left, area.top, std::max(area.right, area.left + 1), std::max(area.bottom, area.top + 1)};
    if (std::exchange(grid_, grid) != grid) fit();
    pan_by({});
}

float FlatCamera::cell_size() const {
    const sf::Vector2f area = to_vector(area_.width(), area_.height());
    const sf::Vector2f grid = to_vector(grid_.width, grid_.height);
    const float fitted = std::min(area.x / grid.x, area.y / grid.y);
    // Whole pixels make every cell the same size, which is worth a small margin.
    return zoom_ * (std::floor(fitted) > 0.9F * fitted ? std::floor(fitted) : fitted);
}

sf::Vector2f FlatCamera::middle() const {
    return to_vector(area_.left + area_.right, area_.top + area_.bottom) / 2.0F;
}

sf::Vector2f FlatCamera::to_window(sf::Vector2f position) const {
    const sf::Vector2f origin = middle() - centre_ * cell_size();
    return sf::Vector2f{std::round(origin.x), std::round(origin.y)} + position * cell_size();
}

sf::Vector2f FlatCamera::centre_of(Point cell) const {
    return to_window(to_vector(cell.x, cell.y) + sf::Vector2f{0.5F, 0.5F});
}

void FlatCamera::fit() {
    zoom_ = 1;
    pan_by({});
}

void FlatCamera::zoom_by(float factor, sf::Vector2f pixel) {
    constexpr float largest_cell = 96;
    const float before = cell_size();
    zoom_ = std::max(1.0F, zoom_ * std::min(factor, largest_cell / before));
    pan_by((pixel - middle()) * (1 - cell_size() / before));
}

void FlatCamera::pan_by(sf::Vector2f pixels) {
    const auto kept_in_view = [&](float centre, int cells, int area) {
        const float half_view = std::min(static_cast<float>(area) / cell_size(), static_cast<float>(cells)) / 2;
        return std::clamp(centre, half_view, static_cast<float>(cells) - half_view);
    };
    centre_ -= pixels / cell_size();
    centre_ = {kept_in_view(centre_.x, grid_.width, area_.width()),
               kept_in_view(centre_.y, grid_.height, area_.height())};
}

void FlatCamera::reveal(Point cell) {
    const sf::Vector2f offset = centre_of(cell) - middle();
    const sf::Vector2f room = to_vector(area_.width(), area_.height()) * 0.44F;
    pan_by({std::clamp(offset.x, -room.x, room.x) - offset.x, std::clamp(offset.y, -room.y, room.y) - offset.y});
}

}  // namespace sandglyph::player
