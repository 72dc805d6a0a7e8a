#include "base/values.hpp"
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

std::string causes_in(detail::Causes sum) {
    std::string text;
    for (unsigned i = 0; const char* name : {"heat", "water", "acid", "lava", "dissolvable", "embers", "cold"}) {
        if (count_of(sum, static_cast<detail::Cause>(i++)) > 0) text += (text.empty() ? "" : ", ") + std::string{name};
    }
    return text;
}

std::string changes_of(const detail::MaterialRow& row) {
    const auto per_cent = [](unsigned chance) { return std::to_string((chance * 100 + 512) / 1024) + "%"; };
    const auto name = [](Material material) { return std::string{describe(Rules::elements).materials[material].name}; };
    std::string text;
    for (const detail::Reaction& reaction : row.reactions) {
        if (reaction.chance == 0) continue;
        text += "; by " + causes_in(causes(reaction.cause)) + " to " + name(reaction.becomes.material()) + ", " +
                per_cent(reaction.chance);
    }
    if (row.free.ages > 0) text += "; is gone after about " + std::to_string(8 * 1024 / row.free.ages) + " steps";
    if (row.leaves_chance > 0) text += ", and " + per_cent(row.leaves_chance) + " leaves " + name(row.leaves);
    return text.empty() ? text : text.substr(2);
}

std::string material_table() {
    std::string table = "| Material | Letter | Moves | Counts as | Changes |\n|---|---|---|---|---|\n";
    for (const detail::MaterialRow& row : detail::materials) {
        const int weight = row.motion.weight - detail::row_of(Material::empty).motion.weight;
        const char* const loose = row.rolls() ? "falls and heaps" : "flows";
        const char* const moves = weight < 0 ? "rises" : loose;
        const std::string held = causes_in(row.held.is - row.free.is);
        table += table_row({std::string{describe(Rules::elements).materials[row.material].name},
                            std::string{'`', row.letter, '`'}, row.fixed() || weight == 0 ? "" : moves,
                            causes_in(row.free.is) + (held.empty() ? "" : " (while held or hot: " + held + ")"),
                            changes_of(row)});
    }
    return table;
}

}  // namespace

TEST_CASE("The reference pages list every option, preset and material as it is") {
    for (const auto& [name, expected] :
         {std::pair{"options.md", option_tables()}, {"options.md", preset_table()}, {"rules.md", material_table()}}) {
        const std::string page = read_text(PROJECT_FOLDER "/docs/" + std::string{name});
        if (!mentions(page, expected)) std::printf("%s should have:\n%s\n", name, expected.c_str());
        CHECK(mentions(page, expected));
    }
}
