#include "cli/word_flags.hpp"
#include "options/option_text.hpp"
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

std::string option_tables() {
    std::string tables;
    std::optional<detail::OptionGroup> group;
    for (const detail::OptionRow& row : detail::option_table()) {
        if (std::exchange(group, row.group) != row.group) {
            tables += "\n## " + std::string{name_of(row.group)} + "\n\n" +
                      table_row({"Flag", "Values", "Unit", "Default", "Meaning"}) + "|---|---|---|---|---|\n";
        }
        tables += table_row({"`" + player::flag_of(row) + "`", player::accepted_values(row), std::string{row.unit},
                             format_option(row, {}), std::string{row.help}});
    }
    return tables;
}

std::string preset_table() {
    const auto names = detail::names_of(Preset{});
    Words heading{"Option"};
    heading.insert(heading.end(), names.begin(), names.end());
    std::string table = table_row(heading) + "|---|---|---|---|---|---|---|\n";
    for (const detail::OptionRow& row : detail::option_table()) {
        Words cells{"`" + std::string{row.name} + "`", format_option(row, {})};
        for (std::size_t i = 1; i < names.size(); ++i) {
            const Options options = preset(static_cast<Preset>(i));
            cells.push_back(differs(row, options, {}) ? format_option(row, options) : "");
        }
        if (std::ranges::count(cells, "") + 2 < std::ssize(cells)) table += table_row(cells);
    }
    return table;
}

}  // namespace

TEST_CASE("docs/options.md lists every option and preset as it is") {
    const std::string page = read_text(PROJECT_FOLDER "/docs/options.md");
    for (const std::string& expected : {option_tables(), preset_table()}) {
        if (!mentions(page, expected)) std::printf("The page should have:\n%s\n", expected.c_str());
        CHECK(mentions(page, expected));
    }
}
