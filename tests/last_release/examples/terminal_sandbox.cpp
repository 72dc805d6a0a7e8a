// A scene with no window: sand and water pour onto a shelf, and the cells are printed as text.
#include <sandglyph/scene.hpp>

#include <iostream>
#include <string_view>
#include <vector>

int main() {
    using namespace sandglyph;
    constexpr Size size{48, 16};
    Scene scene{size};
    scene.paint({10, 8}, {26, 8}, {.material = Material::wall});
    scene.set_sources({{.cell = {18, 0}, .material = Material::sand}, {.cell = {38, 0}, .material = Material::water}});
    for (int step = 0; step < 120; ++step) scene.step();

    std::vector<Material> cells(std::size_t{size.width} * size.height);
    scene.copy_cells(cells, {0, 0, size.width, size.height});

    constexpr std::string_view letters = " #:~";  // for empty, wall, sand and water
    for (std::size_t i = 0; i < cells.size(); ++i)
        std::cout << letters[static_cast<std::size_t>(cells[i])] << ((i + 1) % size.width == 0 ? "\n" : "");
}
