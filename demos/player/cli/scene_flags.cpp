#include "cli/scene_flags.hpp"

#include "cli/values.hpp"
#include "storage/scene_file.hpp"

namespace player {

sandglyph::Scene read_scene_argument(const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.words();
    if (words.empty()) throw sandglyph::Error{"SCENE is missing: name a scene file"};
    if (words.size() > 1) refuse("SCENE", words[1], "is one too many");
    return load_scene(words.front());
}

std::optional<std::uint64_t> read_steps(const Arguments& arguments) {
    const auto steps = arguments.value("--steps");
    return steps ? std::optional{parse_number<std::uint64_t>("--steps", *steps, {0, 1e9})} : std::nullopt;
}

}  // namespace player
