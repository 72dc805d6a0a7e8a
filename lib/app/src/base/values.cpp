#include "app/base/values.hpp"

#include "base/limits.hpp"

namespace sandglyph::player {

Size parse_size(std::string_view flag, std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t split = text.find(times);
        if (split == std::string_view::npos) continue;
        const Size size{parse_number<int>(flag, text.substr(0, split)),
                        parse_number<int>(flag, text.substr(split + times.size()))};
        try {
            detail::check_canvas(size);
        } catch (const Error& error) {
            throw Error{std::string{flag} + ": " + error.what()};
        }
        return size;
    }
    refuse(flag, text, "is not a size such as 1920x1080");
}

}  // namespace sandglyph::player
