#include "base/values.hpp"
#include "packs/material_keys.hpp"
#include "packs/packs.hpp"
#include "scene_document.hpp"
#include "settings/named_values.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace test;
using namespace sandglyph;

namespace {

std::string table_row(const Words& cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += "| ";
        for (const char letter : cell) row += letter == '|' ? ", " : std::string{letter};
        row += " ";
    }
    return row + "|\n";
}

/// A letter for each use but the film, in the order of OptionUse.
std::string uses_of(const OptionInfo& option) {
    std::string letters;
    for (int use = static_cast<int>(OptionUse::slide); const char letter : std::string_view{"PFLCWMS"}) {
        if (option.applies_to.contains(static_cast<OptionUse>(use))) letters += letter;
        ++use;
    }
    const bool only_by_the_pile =
        option.applies_to.contains(OptionUse::feed) && !option.applies_to.contains(OptionUse::morphing_feed);
    if (only_by_the_pile) letters[letters.find('F')] = 'f';
    return letters;
}

std::string option_tables() {
    std::string tables;
    std::optional<OptionGroup> group;
    for (const OptionInfo& row : option_table()) {
        if (std::exchange(group, row.group) != row.group) {
            tables += "\n## " + std::string{detail::name_of(row.group)} + "\n\n" +
                      table_row({"Flag", "Values", "Unit", "Default", "Also for", "Meaning"}) +
                      "|---|---|---|---|---|---|\n";
        }
        tables += table_row({"`" + detail::flag_of(row.name) + "`", row.accepted_values(), std::string{row.unit},
                             row.format(default_settings().options), uses_of(row), std::string{row.help}});
    }
    return tables;
}

std::string preset_table() {
    const auto names = detail::names_of(Preset{});
    Words heading{"Option"};
    heading.insert(heading.end(), names.begin(), names.end());
    std::string table = table_row(heading) + "|";
    for (std::size_t column = 0; column < heading.size(); ++column) table += "---|";
    table += "\n";
    for (const OptionInfo& row : option_table()) {
        Words cells{"`" + std::string{row.name} + "`", row.format({})};
        for (std::size_t i = 1; i < names.size(); ++i) {
            const Options options = preset(static_cast<Preset>(i));
            cells.push_back(row.differs(options, {}) ? row.format(options) : "");
        }
        if (std::ranges::count(cells, "") + 2 < std::ssize(cells)) table += table_row(cells);
    }
    return table;
}

std::string names_in(const detail::MaterialSet& set, const detail::Pack& pack) {
    std::string text;
    for (const detail::MaterialRow& row : pack.rows()) {
        if (set.has(row.material, true))
            text += (text.empty() ? "" : ", ") + std::string{set.has(row.material) ? "" : "held "} + row.name;
    }
    return text;
}

std::string changes_of(const detail::MaterialRow& row, const detail::Pack& pack) {
    const auto per_cent = [](detail::Chance chance) {
        return std::to_string((chance * 100 + detail::certain / 2) / detail::certain) + "%";
    };
    std::string text;
    for (const detail::ReactionRow& reaction : row.reactions) {
        text += "; to " + pack[reaction.becomes.value_or(row.material)].name + " by " + names_in(reaction.with, pack) +
                " (" + per_cent(reaction.chance) + ")";
    }
    if (row.ages > 0) text += "; is gone after about " + std::to_string(8 * detail::certain / row.ages) + " steps";
    if (row.leaves_chance > 0) text += ", and " + per_cent(row.leaves_chance) + " leaves " + pack[row.leaves].name;
    return text.empty() ? text : text.substr(2);
}

std::string material_table() {
    const detail::Pack& pack = *detail::pack_of(Rules::elements);
    std::string table = "| Material | Letter | Moves | Changes |\n|---|---|---|---|\n";
    for (const detail::MaterialRow& row : pack.rows()) {
        constexpr std::array moves{"", "rises", "flows", "falls and heaps", ""};
        table += table_row({row.name, std::string{'`', row.letter, '`'},
                            moves.at(static_cast<std::size_t>(row.motion.matter)), changes_of(row, pack)});
    }
    return table;
}

std::string nature_table() {
    std::string table = "| Material | What it does |\n|---|---|\n";
    for (const MaterialInfo& row : describe(Rules::nature).materials)
        table += table_row({"`" + std::string{row.name} + "`", std::string{row.description}});
    return table;
}

std::string key_table() {
    const auto defaults = nlohmann::json(detail::definitions_to_json(std::array{detail::default_definition()})).front();
    std::string table = "| Key | Default | Range | Meaning |\n|---|---|---|---|\n";
    for (const detail::MaterialKey& key : detail::material_keys()) {
        const nlohmann::json& value = defaults.at(std::string{key.name});
        const std::string shown = value.is_number() ? detail::format_number(value)
                                                    : (value.dump().size() == 2 ? "none" : "`" + value.dump() + "`");
        table += table_row({"`" + std::string{key.name} + "`", shown,
                            key.range.bounded() ? detail::format_range(key.range) : "", std::string{key.help}});
    }
    return table;
}

}  // namespace

TEST_CASE("The reference pages list every option, preset and material as it is") {
    for (const auto& [name, expected] : {std::pair{"options.md", option_tables()},
                                         {"options.md", preset_table()},
                                         {"rules.md", material_table()},
                                         {"nature.md", nature_table()},
                                         {"materials.md", key_table()}}) {
        const std::string page = read_text(PROJECT_FOLDER "/docs/" + std::string{name});
        if (!mentions(page, expected)) std::printf("%s should have:\n%s\n", name, expected.c_str());
        CHECK(mentions(page, expected));
    }
}
