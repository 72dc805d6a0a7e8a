#include <sandglyph/options.hpp>

#include "options/option_table.hpp"
#include "options/option_text.hpp"

namespace sandglyph {

void set_option(Options& options, std::string_view name, std::string_view value) {
    const detail::OptionRow* const row = detail::find_option(name);
    if (row == nullptr) {
        const auto spelling = [](const detail::OptionRow& option) { return std::string{option.name}; };
        detail::throw_invalid("option", name, "is unknown" + detail::suggest_option(name, spelling));
    }
    detail::set_option(*row, options, name, value);
}

}  // namespace sandglyph
