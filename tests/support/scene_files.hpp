#pragma once

#include "platform/atomic_file.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/scene_json.hpp>

namespace sandglyph::player {

inline Scene load_scene(const std::filesystem::path& file) {
    return load_recording(file).start();
}

inline void save_scene(const std::filesystem::path& file, const Scene& scene) {
    write_file(file, scene_to_json(scene));
}

}  // namespace sandglyph::player
