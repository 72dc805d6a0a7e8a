#include "storage/scene_file.hpp"

#include "app/base/limits.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

#include <sandglyph/scene_json.hpp>

namespace sandglyph::player {

app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed) {
    return with_file_in_errors(file,
                               [&] { return app::recording_from_json(read_file(file, app::check_json_size), seed); });
}

void save_recording(const std::filesystem::path& file, const app::Recording& recording) {
    write_file(file, with_file_in_errors(file, [&] { return app::recording_to_json(recording); }));
}

Scene load_scene(const std::filesystem::path& file) {
    return load_recording(file).start();
}

void save_scene(const std::filesystem::path& file, const Scene& scene) {
    write_file(file, with_file_in_errors(file, [&] { return scene_to_json(scene); }));
}

}  // namespace sandglyph::player
