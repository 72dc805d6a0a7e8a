#include "app/image/scene_renderer.hpp"
#include "app/options/settings.hpp"
#include "app/panels/keys.hpp"
#include "app/sandbox/check_runner.hpp"
#include "app/sandbox/examples.hpp"
#include "app/word/starting_points.hpp"
#include "base/limits.hpp"
#include "page_screen.hpp"

#include <sandglyph/scene_json.hpp>

#include <emscripten/bind.h>

// The page's functions that keep no state. It calls the slow ones in a worker.
namespace sandglyph::web {
namespace {

std::string run_checks(const std::string& scene) {
    nlohmann::json reports = nlohmann::json::array();
    app::run_checks(scene_from_json(scene), [&](const app::CheckReport& report) {
        reports.push_back({{"passed", report.passed}, {"finding", report.finding}});
    });
    return dump(reports);
}

val example_picture(unsigned index) {
    return to_image_data(app::thumbnail(app::examples()[index].scene_in_action()));
}

val tile_picture(const std::string& name) {
    return to_image_data(app::tile_picture(name, {240, 160}));
}

void check_file_size(double bytes, bool is_mesh) {
    detail::check_file_size(static_cast<std::uintmax_t>(bytes),
                            is_mesh ? detail::max_mesh_mebibytes : detail::max_json_mebibytes);
}

bool holds_settings(const std::string& json) {
    return app::holds_settings(json);
}

/// Whether a name of the address is a setting's, or so like one that it is misspelt.
bool may_be_setting(const std::string& name) {
    std::string complaint;
    const std::vector<detail::NamedValue> values{{name, ""}};
    static_cast<void>(detail::settings_from_values(values, [&](const std::string& line) { complaint = line; }));
    return !complaint.starts_with("there is no setting") || !detail::suggest_option(name).empty();
}

val address_of_settings(const std::string& json) {
    return to_pairs(detail::values_of(settings_from_json(json)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(page_functions) {
    emscripten::value_object<app::KeyPress>("KeyPress")
        .field("name", &app::KeyPress::name)
        .field("control", &app::KeyPress::control)
        .field("shift", &app::KeyPress::shift)
        .field("repeat", &app::KeyPress::repeat);
    emscripten::function("runChecks", run_checks);
    emscripten::function("examplePicture", example_picture);
    emscripten::function("tilePicture", tile_picture);
    emscripten::function("checkFileSize", check_file_size);
    emscripten::function("holdsSettings", holds_settings);
    emscripten::function("mayBeSetting", may_be_setting);
    emscripten::function("addressOfSettings", address_of_settings);
}

}  // namespace sandglyph::web
