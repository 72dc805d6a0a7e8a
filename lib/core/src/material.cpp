#include <sandglyph/material.hpp>

#include "base/strings.hpp"
#include "world/materials.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph {
namespace {

/// Describes the materials up to `Last`, with a name for the wall.
template <Material Last>
constexpr auto describe_materials(std::string_view wall_name) {
    std::array<MaterialInfo, static_cast<std::size_t>(Last) + 1> infos{};
    for (std::size_t i = 0; i < infos.size(); ++i) {
        const detail::MaterialRow& row = detail::materials[i];
        const std::string_view name = row.material == Material::wall ? wall_name : row.name;
        infos[i] = {row.material, name, row.letter, row.look.lit, row.material != Material::empty && !row.fixed()};
    }
    return infos;
}

constexpr auto classic_materials = describe_materials<Material::water>("wall");
constexpr auto lab_materials = describe_materials<Material::plant>("stone");
constexpr auto elements_materials = describe_materials<Material::seed>("stone");

constexpr auto rule_sets = std::to_array<RulesInfo>({
    {.materials = MaterialTable{classic_materials}, .default_size = {160, 120}, .steps_per_second = 60},
    {.materials = MaterialTable{lab_materials}, .default_size = {160, 100}, .steps_per_second = 30},
    {.materials = MaterialTable{elements_materials}, .default_size = {256, 144}, .steps_per_second = 60},
});

}  // namespace

const MaterialInfo& MaterialTable::operator[](Material material) const {
    if (!has(material)) throw Error{"the rules have no such material"};
    return rows_[static_cast<std::size_t>(material)];
}

const MaterialInfo* MaterialTable::find(std::string_view name) const {
    const std::string wanted = detail::folded(name);
    if (wanted == "wall" || wanted == "stone") return &(*this)[Material::wall];
    const auto found =
        std::ranges::find(rows_, wanted, [](const MaterialInfo& row) { return detail::folded(row.name); });
    return found == rows_.end() ? nullptr : &*found;
}

const RulesInfo& describe(Rules rules) {
    return rule_sets.at(static_cast<std::size_t>(rules));
}

}  // namespace sandglyph
