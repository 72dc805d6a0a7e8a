#include "app/base/names.hpp"

#include "options/names.hpp"
#include "options/option_text.hpp"

namespace sandglyph::app {

template <typename Enum>
std::span<const std::string_view> Names<Enum>::all() {
    static constexpr auto names = detail::names_of(Enum{});
    return names;
}

template <typename Enum>
std::string_view Names<Enum>::of(Enum value) {
    return detail::name_of(value);
}

template <typename Enum>
std::string Names<Enum>::joined() {
    return detail::choices<Enum>();
}

template <typename Enum>
std::optional<Enum> Names<Enum>::find(std::string_view name) {
    return detail::to_choice<Enum>(name);
}

template <typename Enum>
Enum Names<Enum>::parse(std::string_view label, std::string_view text) {
    return detail::parse_choice<Enum>(label, text);
}

template struct Names<Mode>;
template struct Names<Preset>;
template struct Names<Phase>;
template struct Names<Rules>;
template struct Names<Emitter::Mode>;

}  // namespace sandglyph::app
