#pragma once

#include <filesystem>

namespace player {

/// Throws Error if the user has none.
[[nodiscard]] std::filesystem::path home_folder();
/// Where the player keeps scenes, by the XDG convention. It may not exist yet.
[[nodiscard]] std::filesystem::path data_folder();

/// From now on Ctrl-C, a hang-up or a request to terminate only makes `asked_to_stop` true.
void catch_stop_requests();
[[nodiscard]] bool asked_to_stop();

}  // namespace player
