#include "storage/scene_file.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"

namespace sandglyph::player {

Warn with_file_in_warnings(const std::filesystem::path& file, const Warn& warn) {
    if (!warn) return {};
    return [=](const std::string& warning) { warn("'" + file.string() + "': " + warning); };
}

app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed, const Warn& warn) {
    return with_file_in_errors(file, [&] {
        return app::recording_from_json(read_file(file, detail::max_json_mebibytes), seed,
                                        with_file_in_warnings(file, warn));
    });
}

app::Mesh load_mesh(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] { return app::mesh_from_obj(read_file(file, detail::max_mesh_mebibytes)); });
}

}  // namespace sandglyph::player
