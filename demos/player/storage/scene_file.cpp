#include "storage/scene_file.hpp"

#include "base/limits.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "run_json.hpp"

#include <sandglyph/scene_json.hpp>

namespace sandglyph::player {

detail::Run load_run(const std::filesystem::path& file) {
    using namespace detail;
    return with_file_in_errors(file, [&] { return run_from_json(read_file(file, check_json_size)); });
}

void save_run(const std::filesystem::path& file, const detail::Run& run) {
    write_file(file, with_file_in_errors(file, [&] { return run_to_json(run); }));
}

Scene load_scene(const std::filesystem::path& file) {
    return load_run(file).start;
}

void save_scene(const std::filesystem::path& file, const Scene& scene) {
    write_file(file, with_file_in_errors(file, [&] { return scene_to_json(scene); }));
}

}  // namespace sandglyph::player
