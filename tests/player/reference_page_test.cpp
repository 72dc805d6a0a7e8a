#include "cli/word_flags.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <regex>

using namespace test;
using namespace sandglyph;

TEST_CASE("docs/options.md lists every option as it is") {
    std::string table;
    for (const detail::OptionRow& row : detail::option_table()) {
        const std::string values = std::regex_replace(player::accepted_values(row), std::regex{"\\|"}, ", ");
        for (const std::string& cell :
             {player::flag_of(row), values, std::string{row.unit}, player::format_option(row, preset(Preset::dune)),
              player::format_option(row, preset(Preset::classic)), std::string{row.help}}) {
            table.append("| ").append(cell.starts_with("--") ? "`" + cell + "`" : cell).append(" ");
        }
        table += "|\n";
    }
    INFO("The rows should be:\n" << table);
    CHECK(mentions(read_text(PROJECT_FOLDER "/docs/options.md"), "|---|\n" + table));
}
