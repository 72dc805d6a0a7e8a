#include "sandbox/examples.hpp"

#include "run_json.hpp"

#include <array>
#include <string>

namespace player {

// Compiled in by the build.
std::span<const unsigned char> welcome_scene();
std::span<const unsigned char> hourglass_scene();
std::span<const unsigned char> galton_board_scene();
std::span<const unsigned char> fountain_scene();
std::span<const unsigned char> dam_break_scene();
std::span<const unsigned char> living_word_scene();
std::span<const unsigned char> garden_scene();
std::span<const unsigned char> volcano_scene();
std::span<const unsigned char> acid_bath_scene();
std::span<const unsigned char> burning_word_scene();
std::span<const unsigned char> volcano_box_scene();
std::span<const unsigned char> hourglass_box_scene();
std::span<const unsigned char> word_box_scene();

sandglyph::detail::Run Example::run() const {
    return sandglyph::detail::run_from_json(std::string{json().begin(), json().end()});
}

std::span<const Example> examples() {
    static constexpr auto all = std::to_array<Example>({
        {"Welcome", welcome_scene},
        {"Hourglass", hourglass_scene},
        {"Galton board", galton_board_scene},
        {"Fountain", fountain_scene},
        {"Dam break", dam_break_scene},
        {"Living word", living_word_scene},
        {"Garden", garden_scene},
        {"Volcano", volcano_scene},
        {"Acid bath", acid_bath_scene},
        {"Burning word", burning_word_scene},
        {"Volcano in 3D", volcano_box_scene},
        {"Hourglass in 3D", hourglass_box_scene},
        {"Word in 3D", word_box_scene},
    });
    return all;
}

}  // namespace player
