#include <sandglyph/options.hpp>

#include "options/option_table.hpp"
#include "options/option_text.hpp"

#include <algorithm>

namespace sandglyph {

void set_option(Options& options, std::string_view name, std::string_view value) {
    const auto table = detail::option_table();
    const auto row = std::ranges::find(table, name, &detail::OptionRow::name);
    if (row == table.end()) {
        const auto spelling = [](const detail::OptionRow& option) { return std::string{option.name}; };
        detail::refuse("option", name, "is unknown" + detail::suggest_option(name, spelling));
    }
    detail::set_option(*row, options, name, value);
}

}  // namespace sandglyph
