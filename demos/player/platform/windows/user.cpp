#include "platform/user.hpp"

#include "platform/windows/win32.hpp"

#include <sandglyph/error.hpp>

#include <shlobj.h>

namespace sandglyph::player {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> path{found, CoTaskMemFree};
    if (FAILED(result)) throw Error{"this user has no profile folder"};
    return path.get();
}

BOOL WINAPI request_stop(DWORD event) {
    asked_to_stop = true;
    // When its console is closed, the program ends as soon as this returns, so this leaves it time to tidy up.
    if (event == CTRL_CLOSE_EVENT) Sleep(4000);
    return TRUE;
}

}  // namespace

std::chrono::nanoseconds uptime() {
    return std::chrono::milliseconds{GetTickCount64()};
}

std::chrono::nanoseconds processor_time() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) { return std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime; };
    return std::chrono::nanoseconds{100} * (ticks(kernel) + ticks(user));
}

// Explorer's "Copy as path" puts quotes round a path.
std::filesystem::path typed_path(const std::string& typed) {
    if (typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"')) return typed.substr(1, typed.size() - 2);
    if (typed == "~") return known_folder(FOLDERID_Profile);
    if (typed.starts_with("~/") || typed.starts_with("~\\")) return known_folder(FOLDERID_Profile) / typed.substr(2);
    return typed;
}

std::filesystem::path data_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Sandglyph";
}

void play_samples(std::span<const std::int16_t> /*samples*/, std::chrono::duration<double> /*from*/, bool /*loops*/) {
    throw Error{"On Windows the preview has no sound: export the film to hear it"};
}

// Windows' heap does this by itself.
void return_freed_memory() {}

void catch_stop_requests() {
    SetConsoleCtrlHandler(request_stop, TRUE);
}

}  // namespace sandglyph::player
