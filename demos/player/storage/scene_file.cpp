#include "storage/scene_file.hpp"

#include "base/limits.hpp"
#include "platform/draft.hpp"
#include "platform/files.hpp"

#include <sandglyph/scene_json.hpp>

namespace player {

sandglyph::Scene load_scene(const std::filesystem::path& file) {
    return naming_file(file,
                       [&] { return sandglyph::scene_from_json(read_file(file, sandglyph::detail::check_json_size)); });
}

void save_scene(const std::filesystem::path& file, const sandglyph::Scene& scene) {
    write_file(file, scene_to_json(scene));
}

}  // namespace player
