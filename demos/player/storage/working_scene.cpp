#include "storage/working_scene.hpp"

#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "platform/threads.hpp"
#include "storage/scene_file.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <chrono>
#include <ctime>
#include <random>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

/// Returns the date with a random number, so that two stamps of the same minute differ.
std::string unique_stamp() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d %H.%M", std::localtime(&now));
    return date.data() + (" (" + std::to_string(std::random_device{}() % 1'000'000) + ")");
}

}  // namespace

WorkingScene::WorkingScene(const fs::path& data_folder)
    : file_{data_folder / "working.json"}, saves_{data_folder / "saves"}, lock_{data_folder / "working.lock"} {
    if (lock_.held()) {
        remove_temporary_files(data_folder);
        remove_temporary_files(saves_.folder());
    } else {
        use_own_save("The working scene is locked, as by another player");
    }
}

std::optional<Scene> WorkingScene::restore() {
    std::error_code failure;
    if (fs::status(file_, failure).type() == fs::file_type::not_found) return std::nullopt;
    try {
        return load_scene(file_);
    } catch (const Error& error) {
        if (!lock_.held()) return std::nullopt;
        const fs::path aside = file_.parent_path() / ("unreadable " + unique_stamp() + ".json");
        fs::rename(file_, aside, failure);
        if (failure) {
            use_own_save(error.what());
        } else {
            notice_ = error.what() + (". It is set aside as '" + aside.filename().string() + "'");
        }
        return std::nullopt;
    }
}

std::string WorkingScene::keep(const Scene& scene) const {
    std::string name = "Previous " + unique_stamp();
    saves_.save(name, scene);
    return name;
}

bool WorkingScene::keep_previous() {
    if (!own_save_.empty() || !fs::exists(file_)) return false;
    try {
        static_cast<void>(keep(load_scene(file_)));
        return true;
    } catch (const Error& error) {
        use_own_save(error.what());
        return false;
    }
}

void WorkingScene::use_own_save(const std::string& reason) {
    own_save_ = "Autosave " + unique_stamp();
    notice_ = reason + ". This window saves to '" + own_save_ + "', under Scenes";
}

void WorkingScene::start_saving(Scene scene) {
    writing_ = std::async(std::launch::async, [this, scene = std::move(scene)] {
        if (!own_save_.empty()) return saves_.save(own_save_, scene);
        make_folder(file_.parent_path());
        save_scene(file_, scene);
    });
}

bool WorkingScene::busy() const {
    return writing_.valid() && !is_ready(writing_);
}

void WorkingScene::finish_saving() {
    if (writing_.valid()) writing_.get();
}

}  // namespace sandglyph::player
