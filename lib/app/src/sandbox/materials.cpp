#include "app/sandbox/materials.hpp"

#include "base/values.hpp"
#include "scene/run.hpp"
#include "world/materials.hpp"

#include <algorithm>

namespace sandglyph::app {

std::vector<Material> all_materials(Rules rules) {
    std::vector<Material> all(detail::materials_of(rules).size());
    std::ranges::transform(detail::materials_of(rules), all.begin(), &detail::MaterialRow::material);
    return all;
}

std::vector<Material> counted_materials(const Scene& first, const Scene& last) {
    std::vector<Material> counted = all_materials(last.rules());
    if (!detail::needs_version_2(first) && !detail::needs_version_2(last))
        std::erase_if(counted, [](Material material) { return detail::needs_version_2(material); });
    return counted;
}

std::vector<Material> palette_materials(Rules rules) {
    std::vector palette{Material::sand, Material::water, Material::wall, Material::empty};
    for (const detail::MaterialRow& row : detail::materials_of(rules).subspan(palette.size()))
        palette.push_back(row.material);
    // Its name is the longest, and the last button has a row to itself.
    std::stable_partition(palette.begin(), palette.end(),
                          [](Material material) { return material != Material::gunpowder; });
    return palette;
}

bool has_material(Rules rules, Material material) {
    return detail::has(rules, material);
}

bool is_pourable(Rules rules, Material material) {
    return detail::pours(rules, material);
}

Material next_material(Rules rules, Material material, MaterialFilter allowed) {
    do {
        material = static_cast<Material>(static_cast<std::size_t>(material) % (detail::materials.size() - 1) + 1);
    } while (!allowed(rules, material));
    return material;
}

std::string_view material_name(Rules rules, Material material) {
    return detail::name_under(rules, material);
}

Material parse_material(std::string_view label, std::string_view text) {
    std::string names;
    for (const detail::MaterialRow& row : detail::materials) {
        if (row.name == detail::folded(text)) return row.material;
        names.append(names.empty() ? "" : "|").append(row.name);
    }
    if (detail::folded(text) == "stone") return Material::wall;
    detail::throw_invalid(label, text, "is not one of " + names);
}

Colour material_colour(Material material) {
    return detail::row_of(material).look.lit;
}

Size default_grid_size(Rules rules) {
    return detail::row_of(rules).default_size;
}

int default_steps_per_second(Rules rules) {
    return detail::row_of(rules).steps_per_second;
}

}  // namespace sandglyph::app
