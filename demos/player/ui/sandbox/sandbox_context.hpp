#pragma once

#include "app/sandbox/saves.hpp"
#include "storage/scene_folder.hpp"
#include "ui/widgets/panel_form.hpp"

#include <random>

namespace sandglyph::player {

/// What the sandbox's panels and its grid share.
struct SandboxContext : app::SandboxModel {
    SandboxContext(const std::filesystem::path& data_folder, bool reduced_motion)
        : app::SandboxModel{reduced_motion}, store{data_folder} {}

    SceneFolder store;
    app::Saves saves{*this, store, [] { return std::time(nullptr); }, std::random_device{}()};
    PanelForm form;
};

}  // namespace sandglyph::player
