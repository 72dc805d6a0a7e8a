#include <sandglyph/material.hpp>

#include "base/strings.hpp"
#include "packs/packs.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph {
namespace {

template <Rules Wanted>
const detail::SharedPack& built_in_pack() {
    static const detail::SharedPack pack = Wanted == Rules::nature
                                               ? detail::nature_pack_with({})
                                               : std::make_shared<detail::Pack>(Wanted, detail::rows_of(Wanted));
    return pack;
}

}  // namespace

std::string detail::material_name_key(std::string_view name) {
    const std::string key = folded(name);
    return key == "wall" ? "stone" : key;
}

const detail::SharedPack& detail::pack_of(Rules rules) {
    switch (rules) {
        case Rules::classic: return classic_pack();
        case Rules::lab: return built_in_pack<Rules::lab>();
        case Rules::elements: return built_in_pack<Rules::elements>();
        case Rules::nature: return built_in_pack<Rules::nature>();
    }
    throw Error{"there are no such rules"};
}

const MaterialInfo& MaterialTable::operator[](Material material) const {
    if (!has(material)) throw Error{"the rules have no such material"};
    return rows_[static_cast<std::size_t>(material)];
}

const MaterialInfo* MaterialTable::find(std::string_view name) const {
    const auto key_of = [](const MaterialInfo& row) { return detail::material_name_key(row.name); };
    const auto found = std::ranges::find(rows_, detail::material_name_key(name), key_of);
    return found == rows_.end() ? nullptr : &*found;
}

RulesInfo describe(Rules rules) {
    constexpr auto default_sizes = std::to_array<Size>({{160, 120}, {160, 100}, {256, 144}, {480, 270}});
    return {.materials = detail::pack_of(rules)->table(),
            .default_size = default_sizes.at(static_cast<std::size_t>(rules)),
            .steps_per_second = detail::pack_of(rules)->steps_per_second()};
}

}  // namespace sandglyph
