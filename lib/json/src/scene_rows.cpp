#include "scene_rows.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <charconv>
#include <vector>

namespace sandglyph::detail {
namespace {

Material material_of(char letter, std::size_t position) {
    const auto* found = std::ranges::find(materials, letter, &MaterialRow::letter);
    if (found != materials.end()) return found->material;
    const std::string shown = letter >= ' ' && letter <= '~' ? std::string{" ('"} + letter + "')" : "";
    throw Error{"character " + std::to_string(position + 1) + shown +
                " is no material of the classic rules, which have . # s w"};
}

std::vector<Material> expand(std::string_view letters, std::size_t width) {
    std::vector<Material> row;
    const char* const end = letters.data() + letters.size();
    for (const char* next = letters.data(); next != end;) {
        std::size_t run = 1;
        const auto [letter, error] = std::from_chars(next, end, run);
        if (letter == end) throw Error{"ends with a number, and no letter to repeat"};
        if (run == 0) throw Error{"repeats a letter 0 times"};
        const Material material = material_of(*letter, static_cast<std::size_t>(letter - letters.data()));
        if (error == std::errc::result_out_of_range || run > width - row.size()) {
            throw Error{"has more cells than the width, " + std::to_string(width)};
        }
        row.insert(row.end(), run, material);
        next = letter + 1;
    }
    if (row.size() < width)
        throw Error{"has " + std::to_string(row.size()) + " cells, but the width is " + std::to_string(width)};
    return row;
}

}  // namespace

void read_row(World& world, int y, std::string_view letters, std::string_view shades) {
    const std::vector<Material> row = expand(letters, static_cast<std::size_t>(world.size().width));
    const bool shaded = std::ranges::count(row, Material::sand) == std::ssize(shades);
    const Chance chance = world.chance();
    std::size_t grain = 0;
    for (Point cell{0, y}; const Material material : row) {
        if (material == Material::sand && shaded) {
            world.set(cell, Cell{material, static_cast<unsigned>(shades[grain++] - '0')});
        } else if (material != Material::empty) {
            world.set(cell, chance.particle(material, cell));
        }
        ++cell.x;
    }
}

std::string row_letters(const World& world, int y) {
    const auto row = world.cells().row(y, 0, world.size().width);
    std::string letters;
    for (auto start = row.begin(); start != row.end();) {
        const auto end = std::find_if(start, row.end(), [&](Cell cell) { return !cell.is(start->material()); });
        if (end - start > 1) letters += std::to_string(end - start);
        letters += row_of(start->material()).letter;
        start = end;
    }
    return letters;
}

std::string row_shades(const World& world, int y) {
    std::string shades;
    for (const Cell cell : world.cells().row(y, 0, world.size().width)) {
        if (cell.is(Material::sand)) shades += static_cast<char>('0' + cell.shade());
    }
    return shades;
}

}  // namespace sandglyph::detail
