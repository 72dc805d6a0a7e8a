#include "storage/scene_file.hpp"

#include "base/limits.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"

#include <sandglyph/scene_json.hpp>

namespace sandglyph::player {

namespace {

Warn with_file_in_warnings(const std::filesystem::path& file, const Warn& warn) {
    if (!warn) return {};
    return [=](const std::string& warning) { warn("'" + file.string() + "': " + warning); };
}

}  // namespace

app::Recording load_recording(const std::filesystem::path& file, std::optional<std::uint64_t> seed, const Warn& warn) {
    return with_file_in_errors(file, [&] {
        return app::recording_from_json(read_file(file, detail::max_json_mebibytes), seed,
                                        with_file_in_warnings(file, warn));
    });
}

SteppedScene load_and_step(const std::filesystem::path& file, std::optional<std::uint64_t> seed, std::uint64_t steps,
                           bool with_json, const Warn& warn) {
    return with_file_in_errors(file, [&] {
        const std::string json = read_file(file, detail::max_json_mebibytes);
        app::Recording recording = app::recording_from_json(json, seed, with_file_in_warnings(file, warn));
        const bool run_goes_on = steps < recording.length();
        SteppedScene stepped{recording.begin(), {}};
        for (std::uint64_t taken = 0; taken < steps; ++taken) recording.step(stepped.scene);
        if (with_json)
            stepped.json =
                run_goes_on ? app::rest_of_run_to_json(stepped.scene, json, seed) : scene_to_json(stepped.scene);
        return stepped;
    });
}

Scene load_scene(const std::filesystem::path& file, const Warn& warn) {
    return load_recording(file, {}, warn).start();
}

void save_scene(const std::filesystem::path& file, const Scene& scene) {
    write_file(file, with_file_in_errors(file, [&] { return scene_to_json(scene); }));
}

app::Mesh load_mesh(const std::filesystem::path& file) {
    return with_file_in_errors(file, [&] { return app::mesh_from_obj(read_file(file, detail::max_mesh_mebibytes)); });
}

}  // namespace sandglyph::player
